// The traits that the GM has put on the party screen.
import * as v from "valibot";
import { changeableTraits } from "../../../engine/effects/describe.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { traitPath } from "../../../engine/traits/definition.ts";
import { listFor, saveByRuleSet } from "../../data/by-rule-set.ts";
import { traitsOf } from "../../data/traits.ts";
import { narratorFor, text } from "../../words.ts";
import { ask } from "../dialogs/confirm.ts";

export interface Column {
  path: string;
  label: string;
}

const chosenPaths = (ruleSet: RuleSet): string[] => listFor("partyColumns", ruleSet, v.string());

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
  const chosen = chosenPaths(ruleSet);
  return possibleColumns(ruleSet).filter(({ path }) => chosen.includes(path));
}

export async function askColumns(ruleSet: RuleSet): Promise<void> {
  const chosen = chosenPaths(ruleSet);
  const columns = possibleColumns(ruleSet).map((column) => ({ ...column, chosen: chosen.includes(column.path) }));
  const context = { game: ruleSet.id, columns };
  const answer = await ask({ title: text("party.columns"), template: "party/columns", context });
  if (answer) await saveByRuleSet("partyColumns", { [ruleSet.id]: answer.getAll("path") });
}
