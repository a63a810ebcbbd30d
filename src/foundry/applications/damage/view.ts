// What `partials/damage` shows: what is damaged and, to a GM, the ways on.
import { phrase } from "../../../engine/phrase.ts";
import { nameOfFight } from "../../data/fight-name.ts";
import { journalDocument } from "../../data/journal-document.ts";
import { flawOf } from "../../data/loaded-fight.ts";
import { damagedEntries } from "../../referee/journal-store.ts";
import { SYSTEM_ID } from "../../system.ts";
import { narratorFor, text } from "../../words.ts";
import { sourceOfCard } from "./cards.ts";

export interface DamageView {
  message: string;
  hint: string;
  ways: { control: string; icon: string; label: string }[];
  /** Nothing can be played until it is mended. */
  halts?: boolean;
}

const way = (control: string, icon: string, key: string): DamageView["ways"][number] => ({
  control,
  icon,
  label: text(key),
});

/** A damaged fight, or else the damaged entries of its journal that the GM has yet to acknowledge. */
export function fightDamageView(combat: Combat): DamageView | undefined {
  const { isGM } = game.user;
  const flaw = flawOf(combat);
  if (flaw) {
    return {
      message: narratorFor().sentence(phrase("damage.fight", { fight: nameOfFight(combat), flaw })),
      hint: text(isGM ? "damage.fightHint" : "damage.awaitingGm"),
      ways: isGM ? [way("repairFight", "wrench", "damage.repair"), way("end", "door-closed", "tracker.close")] : [],
      halts: true,
    };
  }
  const noted = journalDocument(combat)?.getFlag(SYSTEM_ID, "noted") ?? [];
  const damaged = isGM ? damagedEntries(combat).filter(({ seq }) => !noted.includes(seq)) : [];
  if (damaged.length === 0) return undefined;
  const entries = damaged.map(({ seq, page }) => phrase("damage.entry", { seq, page }));
  return {
    message: text("damage.journal", { fight: nameOfFight(combat), entries }),
    hint: text("damage.journalHint"),
    ways: [way("noteDamage", "check", "damage.goOn")],
  };
}

export function cardDamageView(message: ChatMessage): DamageView {
  const { isGM } = game.user;
  const rewrite = isGM && sourceOfCard(message) ? [way("rewriteCard", "wrench", "damage.rewrite")] : [];
  return {
    message: text("damage.card", { speaker: message.alias }),
    hint: text("damage.cardHint"),
    ways: isGM ? [...rewrite, way("deleteCard", "trash", "sheet.delete")] : [],
  };
}
