// The traits that the GM has put on the party screen. The setting is JSON text: a list of paths for each rule set.
import * as v from "valibot";
import { changeableTraits } from "../../../engine/effects/describe.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { traitPath } from "../../../engine/traits/definition.ts";
import { parseStored } from "../../data/json-text.ts";
import { traitsOf } from "../../data/traits.ts";
import { SYSTEM_ID } from "../../system.ts";
import { narratorFor, text } from "../../words.ts";
import { ask } from "../dialogs/confirm.ts";

export interface Column {
  path: string;
  label: string;
}

const stored = (): Record<string, string[]> =>
  parseStored(game.settings.get(SYSTEM_ID, "partyColumns"), v.record(v.string(), v.array(v.string()))) ?? {};

/** The table's gauges are not among them: they are always shown, as resources. */
function possibleColumns(ruleSet: RuleSet): Column[] {
  const narrator = narratorFor({ ruleSet });
  const table = traitsOf(ruleSet).filter(({ kind }) => kind !== "gauge");
  return [
    ...[...changeableTraits(ruleSet)].map(([path, label]) => ({ path, label: narrator.say(label) })),
    ...table.map((trait) => ({ path: traitPath(trait), label: trait.label })),
  ];
}

export function chosenColumns(ruleSet: RuleSet): Column[] {
  const chosen = stored()[ruleSet.id] ?? [];
  return possibleColumns(ruleSet).filter(({ path }) => chosen.includes(path));
}

export async function askColumns(ruleSet: RuleSet): Promise<void> {
  const chosen = stored()[ruleSet.id] ?? [];
  const columns = possibleColumns(ruleSet).map((column) => ({ ...column, chosen: chosen.includes(column.path) }));
  const context = { game: ruleSet.id, columns };
  const answer = await ask({ title: text("party.columns"), template: "party/columns", context });
  if (!answer) return;
  await game.settings.set(
    SYSTEM_ID,
    "partyColumns",
    JSON.stringify({ ...stored(), [ruleSet.id]: answer.getAll("path") }),
  );
}
