import { liftTraits, prepareTraits } from "../effects/traits.ts";
import { characterField, itemField } from "../fight/common-fields.ts";
import type { Character, Fight, Item } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { nearestAllowed, type Schema } from "../schema.ts";
import { diff, isLasting, ORDER, readAt, writeAt, type Change } from "./changes.ts";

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

const moveOf = ({ before = 0, after = 0 }: Partial<Change>): number => Number(after) - Number(before);

/** The same changes, as the stored traits saw them: what effects added to a trait was nobody's edit. */
function withoutShifts(changes: readonly Change[]): Change[] {
  const isShift = (change: Change): boolean => isLasting(change) && change.path[3] === "shifts";
  const byPath = new Map(changes.filter((one) => !isShift(one)).map((one) => [one.path.join("."), one]));
  const shifts = changes
    .filter(isShift)
    .flatMap((one) => (one.path[4] ? one : diff(one.before ?? {}, one.after ?? {}, one.path)));
  for (const shift of shifts) {
    const path = [...shift.path.slice(0, 3), ...(shift.path[4] as string).split(".")];
    const name = path.join(".");
    byPath.set(name, { path, before: 0, after: moveOf(byPath.get(name) ?? {}) - moveOf(shift) });
  }
  return [...byPath.values()];
}

/**
 * Makes changes on a fight whose fields may have moved since. A sheet's number moves by as much, within its bounds and
 * its gauge; any other value is set. Who or what is added comes last.
 */
export function editAgain(ruleSet: RuleSet, fight: Fight, changes: readonly Change[]): void {
  const edited = new Set(changes.filter(isLasting).map(({ path }) => path[1]));
  const characters = (): Character[] => fight.fighters.filter(({ id }) => edited.has(id)).map((one) => one.character);
  characters().forEach(liftTraits);
  const edits = withoutShifts(changes).filter(({ path }) => path.at(-1) !== ORDER);
  // A maximum first, since it bounds the value that was raised with it.
  for (const change of new Set([...edits.filter(({ path }) => path.at(-1) === "max"), ...edits])) {
    writeAt(fight, change.path, valueAfter(ruleSet, fight, change));
  }
  for (const character of characters()) {
    prepareTraits(ruleSet, character);
    ruleSet.bound?.(character);
  }
}
