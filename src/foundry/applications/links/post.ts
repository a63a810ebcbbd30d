import { getFighter } from "../../../engine/fight/fight.ts";
import type { Command } from "../../../engine/moves/command.ts";
import { findSheetMove } from "../../../engine/moves/registry.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import { loadAlone, SELF } from "../../data/alone.ts";
import { render } from "../../system.ts";
import { narratorFor, text } from "../../words.ts";
import { ask } from "../dialogs/confirm.ts";
import { MoveForm } from "../dialogs/move-form.ts";
import type { FieldView } from "../field-view.ts";
import { linkName } from "./name.ts";
import { writeLink } from "./syntax.ts";

/** A target, a tick and a check's `choices` are left to whoever clicks. */
function isAskedOfGm({ name, kind }: FieldView): boolean {
  return !/^(target$|choices\.)/.test(name) && ["number", "select", "text"].includes(kind);
}

/** Posts a sheet's roll that is no check as a link in the chat, with whatever the GM changes among its questions. */
export async function postRollLink(actor: Actor, command: Command, label: string): Promise<void> {
  const ruleSet = ruleSetOfType(actor.type);
  const move = findSheetMove(ruleSet, command.type);
  if (!ruleSet || !move) return;
  const loaded = loadAlone(ruleSet, actor);
  const narrator = narratorFor(loaded);
  const rows = new MoveForm(loaded, getFighter(loaded.fight, SELF), move, command.args)
    .view(narrator, "pda-link")
    .map((row) => row.filter(isAskedOfGm))
    .filter((row) => row.length > 0);
  const answers = await ask({
    title: text("links.request", { label }),
    template: "dialogs/move-fields",
    context: { rows, game: ruleSet.id },
    yes: text("links.post"),
  });
  if (!answers) return;
  const args = { ...command.args };
  for (const { name, kind, value = "" } of rows.flat()) {
    const answer = answers.get(name);
    if (answer !== String(value)) args[name] = kind === "number" ? Number(answer) : answer;
  }
  const asked = { ...command, args };
  // The button's label is out of date if it named a weapon that the GM has taken away.
  const plain = linkName(narrator, command, actor) ? narrator.text(`moves.${command.type}`) : label;
  const link = writeLink(asked, linkName(narrator, asked, actor) ?? plain, actor.items.contents);
  await ChatMessage.create({ content: await render("links/request", { link }), speaker: { alias: game.user.name } });
}
