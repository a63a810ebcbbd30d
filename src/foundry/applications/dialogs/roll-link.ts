import { getFighter } from "../../../engine/fight/fight.ts";
import type { Command } from "../../../engine/moves/command.ts";
import { findSheetMove } from "../../../engine/moves/registry.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import { loadAlone, SELF } from "../../data/loaded-fight.ts";
import { render } from "../../system.ts";
import { narratorFor, text } from "../../words.ts";
import { linkName } from "../link-name.ts";
import { writeLink } from "../link-syntax.ts";
import { ask } from "./confirm.ts";
import { MoveForm } from "./move-form.ts";

/** Posts a sheet's roll in the chat as a link, with whatever the GM changes among its questions. */
export async function postRollLink(actor: Actor, command: Command, label: string): Promise<void> {
  const ruleSet = ruleSetOfType(actor.type);
  const move = findSheetMove(ruleSet, command.type);
  if (!ruleSet || !move) return;
  const loaded = loadAlone(ruleSet, actor);
  const narrator = narratorFor(loaded);
  const formOf = (args: Command["args"]): MoveForm => new MoveForm(loaded, getFighter(loaded.fight, SELF), move, args);
  const rows = formOf(command.args)
    .view(narrator, "pda-link")
    .map((row) => row.filter(({ name, kind }) => name !== "target" && ["number", "select", "text"].includes(kind)))
    .filter((row) => row.length > 0);
  const answers = await ask({
    title: text("links.request", { label }),
    template: "dialogs/move-fields",
    context: { rows, game: ruleSet.id },
    yes: text("links.post"),
  });
  if (!answers) return;
  const args = { ...command.args };
  for (const { name, value = "" } of rows.flat())
    if (answers.get(name) !== String(value)) args[name] = answers.get(name);
  // One answer may void another: Willpower is rolled with no ability.
  const { fields } = formOf(args);
  for (const { name } of rows.flat()) if (!fields.some((field) => field.name === name)) args[name] = undefined;
  const asked = {
    ...command,
    args: Object.fromEntries(Object.entries(args).filter(([, value]) => value !== undefined)),
  };
  // The button's label is out of date if it named something that the GM has taken away.
  const plain = linkName(narrator, command, actor) ? narrator.text(`moves.${command.type}`) : label;
  const link = writeLink(asked, linkName(narrator, asked, actor) ?? plain, actor.items.contents);
  await ChatMessage.create({ content: await render("links/request", { link }), speaker: { alias: game.user.name } });
}
