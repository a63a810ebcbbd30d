import { journalDocument } from "../../data/journal-document.ts";
import { damagedEntries } from "../../referee/journal-store.ts";
import { SYSTEM_ID } from "../../system.ts";
import { notify, text } from "../../words.ts";
import { dataOf } from "../base.ts";
import { onCombat, registerControls, type Control } from "../controls.ts";
import { confirmDeletion } from "../dialogs/confirm.ts";
import { refreshViews } from "../refresh.ts";
import { rewriteCard } from "./cards.ts";
import { repairFight } from "./repair.ts";
import { fightDamageView } from "./view.ts";

function onCard(control: (message: ChatMessage) => unknown): Control {
  return (button) => {
    const message = game.messages.get(dataOf(button, "message-id"));
    return message && control(message);
  };
}

async function noteDamage(combat: Combat): Promise<void> {
  const noted = damagedEntries(combat).map(({ seq }) => seq);
  await journalDocument(combat)?.setFlag(SYSTEM_ID, "noted", noted);
  refreshViews();
}

async function deleteCard(message: ChatMessage): Promise<void> {
  if (await confirmDeletion(text("damage.deleteCard"))) await message.delete();
}

/** The tracker shows one fight, and may not be in front. */
function reportDamage(): void {
  for (const { message } of game.combats.contents.flatMap((combat) => fightDamageView(combat) ?? []))
    notify("warn", `${message} ${text("damage.seeTracker")}`);
}

export function registerDamage(): void {
  registerControls({
    repairFight: onCombat(repairFight),
    noteDamage: onCombat(noteDamage),
    rewriteCard: onCard(rewriteCard),
    deleteCard: onCard(deleteCard),
  });
  Hooks.once("ready", () => game.user.isGM && reportDamage());
}
