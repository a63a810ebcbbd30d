import { characterField, itemField } from "../fight/common-fields.ts";
import type { Fight, Item } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { nearestAllowed, type Schema } from "../schema.ts";
import { isLasting, ORDER, readAt, writeAt, type Change } from "./changes.ts";

/** The field of a character, or of one of its items, at a path of the fight. */
function fieldAt(ruleSet: RuleSet, fight: Fight, path: string[]): Schema | undefined {
  if (path[3] !== "items") return characterField(ruleSet, path.slice(3).join("."));
  const item = readAt(fight, path.slice(0, 5)) as Item | undefined;
  return itemField(ruleSet, item?.type ?? "", path.slice(5).join("."));
}

function valueAfter(ruleSet: RuleSet, fight: Fight, change: Change): unknown {
  const { path, before, after } = change;
  const now = readAt(fight, path);
  const isNumeric = typeof now === "number" && typeof before === "number" && typeof after === "number";
  if (!isNumeric || now === before || !isLasting(change)) return after;
  const max = path.at(-1) === "value" ? readAt(fight, path.with(-1, "max")) : undefined;
  const ceiling = typeof max === "number" ? Math.max(max, now, after) : Infinity;
  return nearestAllowed(fieldAt(ruleSet, fight, path), Math.min(now + after - before, ceiling));
}

/**
 * Makes changes on a fight whose fields may have moved since. A sheet's number moves by as much, within its bounds and
 * its gauge; any other value is set. Who or what is added comes last.
 */
export function editAgain(ruleSet: RuleSet, fight: Fight, changes: readonly Change[]): void {
  const edited = new Set(changes.filter(isLasting).map(({ path }) => path[1]));
  for (const change of changes.filter(({ path }) => path.at(-1) !== ORDER)) {
    writeAt(fight, change.path, valueAfter(ruleSet, fight, change));
  }
  for (const { id, character } of fight.fighters) if (edited.has(id)) ruleSet.bound?.(character);
}
