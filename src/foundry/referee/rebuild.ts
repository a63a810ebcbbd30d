import type { Fight, Fighter } from "../../engine/fight/fight.ts";
import { createFight } from "../../engine/fight/roster.ts";
import type { RuleSet } from "../../engine/fight/rule-set.ts";
import { applyChanges, writeAt } from "../../engine/history/changes.ts";
import type { Entry } from "../../engine/history/journal.ts";
import { fieldsOf } from "../../rules/documents.ts";
import { RULE_SETS } from "../../rules/index.ts";

function arrivalsIn({ joined = [], changes }: Entry): Fighter[] {
  const added = changes.filter(
    ({ path, after }) => path[0] === "fighters" && path.length === 2 && !Array.isArray(after),
  );
  return [...joined, ...added.flatMap(({ after }) => (after ? [after as Fighter] : []))];
}

/** A journal does not name its rule set, but no two have the same character. */
function ruleSetOf({ character }: Fighter): RuleSet | undefined {
  const has = (ruleSet: RuleSet, key: string): boolean => key in fieldsOf(ruleSet.character);
  const telling = Object.keys(character).filter((key) => RULE_SETS.some((ruleSet) => has(ruleSet, key)));
  return RULE_SETS.find((ruleSet) => telling.length > 0 && telling.every((key) => has(ruleSet, key)));
}

/** A fight as its journal alone has it, with no house rule: those are not in it. */
export function rebuildFight(entries: Entry[]): { ruleSet: RuleSet; fight: Fight } | undefined {
  const [first] = entries.flatMap(arrivalsIn);
  const ruleSet = first?.character && ruleSetOf(first);
  if (!ruleSet) return undefined;
  const fight = createFight(ruleSet, []);
  for (const { joined = [], changes } of entries) {
    for (const fighter of joined) writeAt(fight, ["fighters", fighter.id], fighter);
    applyChanges(fight, changes);
  }
  return { ruleSet, fight };
}
