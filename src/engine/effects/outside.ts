// What an ordinary Active Effect adds to a number is added again each time that its sheet is read.
import { characterField } from "../fight/common-fields.ts";
import { findFighter, type Character, type Fight } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { readAt, writeAt } from "../history/changes.ts";
import { nearestAllowed } from "../schema.ts";
import { storedCharacter } from "./traits.ts";

function fit(ruleSet: RuleSet, character: Character, before: Character): void {
  const read = (one: Character, path: string): number => readAt(one, path.split(".")) as number;
  const write = (one: Character, path: string, value: number): void =>
    writeAt(one, path.split("."), nearestAllowed(characterField(ruleSet, path), value));
  const bonuses = new Map<string, number>();
  for (const { path, amount } of character.outside ?? [])
    if (Number.isFinite(read(character, path))) bonuses.set(path, (bonuses.get(path) ?? 0) + amount);

  const bare = structuredClone(character);
  for (const [path, bonus] of bonuses) write(bare, path, read(character, path) - bonus);
  ruleSet.bound?.(bare);
  const [was, now] = [storedCharacter(before), storedCharacter(character)];
  for (const [path, bonus] of bonuses)
    if (read(now, path) !== read(was, path)) write(character, path, read(bare, path) + bonus);
}

/**
 * Sets each number that a command has moved to what its sheet will read once it is stored. The journal would take the
 * difference for an edit by hand, and an undo would keep it.
 */
export function fitToSheets(ruleSet: RuleSet, fight: Fight, earlier: Fight): void {
  for (const { id, character } of fight.fighters) {
    const before = character.outside && findFighter(earlier, id)?.character;
    if (before) fit(ruleSet, character, before);
  }
}
