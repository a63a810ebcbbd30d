import { isSame } from "../../engine/changes.ts";
import type { Command, Ruling } from "../../engine/command.ts";
import { findFighter } from "../../engine/fight.ts";
import type { Played } from "../../engine/journal.ts";
import { orRefusal } from "../../engine/judge.ts";
import { Refusal } from "../../engine/phrase.ts";
import { findMove } from "../../engine/shared-moves.ts";
import { fieldsOf } from "../../rules/documents.ts";
import type { Narrator } from "../../words/narrator.ts";
import { targetsFor, type CombatStage } from "../data/stage.ts";
import { readJournal } from "../referee/journal-store.ts";
import type { FieldView } from "../views/field-view.ts";
import { narratorFor, text, warn } from "../words.ts";
import { ask } from "./confirm.ts";
import { parseFaces } from "./real-dice.ts";
import { reviseFight } from "./revise.ts";

/** The keys of a command's rolls that show on this card. */
function rollsOn({ dice, events }: Played, exchange: string): string[] {
  const shown = events.filter((event) => event.test && event.exchange === exchange);
  return Object.keys(dice).filter((key) => shown.some(({ actor, type }) => key.startsWith(`${actor}:${type}:`)));
}

function targetOf({ ruleSet }: CombatStage, { command, events }: Played, exchange: string): string | undefined {
  if (!("target" in fieldsOf(findMove(ruleSet, command.type)?.args))) return undefined;
  return events.find((event) => event.exchange === exchange && event.actor === command.fighter && event.target)?.target;
}

function field(name: string, kind: FieldView["kind"], label: string, rest: Partial<FieldView>): FieldView {
  return { id: `pda-amend-${name}`, name, kind, label, ...rest };
}

function rowsFor(stage: CombatStage, narrator: Narrator, played: Played, exchange: string): FieldView[][] {
  const { command, dice, verdicts, exchange: id } = played;
  const target = targetOf(stage, played, exchange);
  const fighter = findFighter(stage.fight, command.fighter);
  const rows = rollsOn(played, exchange).map((key) => {
    const [roller = "", purpose] = key.split(":");
    const label = narrator.text("dialog.title", { actor: { fighter: roller }, move: { key: `rolls.${purpose}` } });
    const set = String(command.ruling?.outcomes?.[key] ?? "");
    const options = ["", "true", "false"].map((value) => ({
      value,
      label: text(`amend.outcome${value}`),
      selected: value === set,
    }));
    const outcome =
      key in verdicts ? [field(`${id}/${key}/outcome`, "select", text("amend.verdict"), { options })] : [];
    return [field(`${id}/${key}`, "text", label, { value: dice[key]?.join(" ") }), ...outcome];
  });
  if (!target || !fighter) return rows;
  const options = targetsFor(stage, fighter).map(({ id: value }) => ({
    value,
    label: narrator.say({ fighter: value }),
    selected: value === target,
  }));
  return [[field(`${id}/target`, "select", text("form.target"), { options })], ...rows];
}

function amended(stage: CombatStage, played: Played, exchange: string, answers: FormData): Command {
  const { command, dice, exchange: id } = played;
  const faces = { ...command.ruling?.faces };
  const outcomes = new Map(Object.entries(command.ruling?.outcomes ?? {}));
  for (const key of rollsOn(played, exchange)) {
    const typed = parseFaces(String(answers.get(`${id}/${key}`)));
    const outcome = answers.get(`${id}/${key}/outcome`);
    if (!isSame(typed, dice[key])) faces[key] = typed;
    if (outcome) outcomes.set(key, outcome === "true");
    else outcomes.delete(key);
  }
  const target = answers.get(`${id}/target`);
  const retargeted = target !== null && target !== targetOf(stage, played, exchange);
  const ruling: Ruling = {
    ...command.ruling,
    faces: Object.keys(faces).length > 0 ? faces : undefined,
    outcomes: outcomes.size > 0 ? Object.fromEntries(outcomes) : undefined,
    spare: answers.has("spare") || undefined,
    ...(retargeted && { retargeted }),
  };
  return { ...command, ruling, ...(retargeted && { args: { ...command.args, target } }) };
}

/** Lets the GM change a result's target, faces or outcome, or waive its harm. The other dice are kept. */
export async function amendExchange(stage: CombatStage, exchange: string): Promise<void> {
  const narrator = narratorFor(stage);
  const played = readJournal(stage.combat).resultOf(exchange);
  const spared = played.some(({ command }) => command.ruling?.spare);
  const rows = [
    ...played.flatMap((one) => rowsFor(stage, narrator, one, exchange)),
    [field("spare", "flag", text("amend.spare"), { value: spared })],
  ];
  const answers = await ask({
    title: text("amend.title"),
    template: "dialogs/move-fields",
    context: { rows },
    yes: text("revision.preview"),
  });
  const edits = answers && orRefusal(() => played.map((one) => [one, amended(stage, one, exchange, answers)] as const));
  if (edits instanceof Refusal) return warn(edits.reason, narrator);
  const changed = edits?.filter(([{ command }, edit]) => !isSame({ ruling: {}, ...command }, edit)) ?? [];
  if (changed.length === 0) return;
  await reviseFight(stage.combat, {
    kind: "edit",
    edits: Object.fromEntries(changed.map(([one, edit]) => [one.exchange, edit])),
  });
}
