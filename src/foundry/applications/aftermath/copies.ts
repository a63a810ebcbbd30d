import { confirmMessage } from "../dialogs/confirm.ts";
import { copiesFolder } from "../../data/copies.ts";
import { byName, text } from "../../words.ts";
import { closingHint } from "./closing.ts";

/** The copies made for a fight, but for those that have since joined another. */
export function copiesOf(combat: Combat): Actor[] {
  const others = game.combats.filter((other) => other !== combat);
  const busy = others.flatMap(({ combatants }) => combatants.map(({ actor }) => actor?.id));
  return ((copiesFolder(combat)?.contents ?? []) as Actor[]).filter(({ id }) => !busy.includes(id)).sort(byName());
}

/** The fight is closed too: without its fighters, nothing in it could be undone or retold. */
export async function clearCopies(combat: Combat): Promise<void> {
  const copies = copiesOf(combat);
  const message = text("aftermath.clearWarning", { names: copies.map(({ name }) => name) });
  const context = { message, hint: closingHint(combat) };
  if (!(await confirmMessage(text("aftermath.clear"), context, text("sheet.delete")))) return;
  if (!(await combat.delete())) return;
  await Actor.deleteDocuments(copies.flatMap(({ id }) => game.actors.get(id ?? "")?.id ?? []));
  const folder = copiesFolder(combat);
  if (folder?.contents.length === 0) await folder.delete();
}
