// One value may bound another, as a maximum does hit points. A field's own bounds cannot say so.
import type { Character } from "../../engine/fight/fight.ts";
import type { RuleSet } from "../../engine/fight/rule-set.ts";
import { diff, isSame, readAt, writeAt, type Change } from "../../engine/history/changes.ts";
import { phrase } from "../../engine/phrase.ts";
import { isNumeric } from "../../engine/traits/definition.ts";
import { ruleSetOfType } from "../../rules/documents.ts";
import { fieldLabel } from "../../words/fields.ts";
import { narratorFor, warn } from "../words.ts";
import { CharacterModel } from "./models/base.ts";
import { baseValue, sourceValue } from "./prepared.ts";
import { traitAt } from "./traits.ts";

function excessOf(ruleSet: RuleSet, character: Character): Change[] {
  const bounded = structuredClone(character);
  ruleSet.bound?.(bounded);
  return diff(character, bounded);
}

/** What the rules would read once `sent` is stored: each number keeps today's bonus. */
function withSent(actor: Actor, character: Character, sent: object): Character {
  const edited = structuredClone(character);
  for (const [field, value] of Object.entries(foundry.utils.flattenObject(sent))) {
    const path = field.split(".");
    const [prepared, stored] = [readAt(character, path), baseValue(actor, field)];
    if (typeof prepared === "string") writeAt(edited, path, value);
    // A trait of the table's may be sent a text, which is then set aside.
    if (typeof prepared !== "number" || Number.isNaN(Number(value))) continue;
    writeAt(edited, path, Number(value) + prepared - Number(stored));
  }
  return edited;
}

/** The table's traits that `sent` raises above their maximum, each with that maximum. One may come down from above it. */
function cappedTraits(actor: Actor, sent: object, isNew: boolean): Record<string, number> {
  const capped: Record<string, number> = {};
  for (const [path, value] of Object.entries(foundry.utils.flattenObject(sent))) {
    const trait = traitAt(actor.type, path);
    if (!trait || !isNumeric(trait)) continue;
    const limit = Math.max(trait.max, isNew ? 0 : Number(baseValue(actor, path)));
    if (!(Number(value) > limit)) continue;
    capped[`system.${path}`] = limit;
    warn(phrase("sheet.capped", { field: trait.label, limit }));
  }
  return capped;
}

/**
 * The values to store beside `sent`, by dotted path, so that none passes its limit. A value follows a lowered limit in
 * silence; the user is told of one that was itself set too high. An excess that an actor already stores stays until
 * its value or its limit is edited.
 */
export function withinLimits(actor: Actor, sent: object = {}, { isNew = false } = {}): Record<string, unknown> {
  const ruleSet = ruleSetOfType(actor.type);
  if (!ruleSet || !(actor.system instanceof CharacterModel)) return {};
  const character: Character = actor.system.toCharacter();
  const known = isNew ? [] : excessOf(ruleSet, character);
  const excess = excessOf(ruleSet, isNew ? character : withSent(actor, character, sent));
  const narrator = narratorFor({ ruleSet });
  const fitted: Record<string, unknown> = cappedTraits(actor, sent, isNew);
  for (const { path, after } of excess.filter((one) => !known.some((old) => isSame(old, one)))) {
    const field = path.join(".");
    fitted[`system.${field}`] = sourceValue(actor, field, after);
    if (readAt(sent, path) === undefined) continue;
    warn(phrase("sheet.capped", { field: fieldLabel(narrator, field) ?? field, limit: Number(after) }), narrator);
  }
  return fitted;
}

/** The gauges that follow their raised maximum: those that are full, both as stored and in the form. */
export function keptFull(actor: Actor, changes: object, form: object): Record<string, unknown> {
  const at = (root: object, path: string): number => Number(foundry.utils.getProperty(root, path));
  const raised = Object.keys(foundry.utils.flattenObject(changes)).filter(
    (path) => path.endsWith(".max") && at(changes, path) > at(actor._source, path),
  );
  return Object.fromEntries(
    raised.flatMap((max) => {
      const value = max.replace(/max$/, "value");
      const isFull = at(actor._source, value) === at(actor._source, max) && at(form, value) >= at(actor._source, max);
      return isFull ? [[value, at(changes, max)]] : [];
    }),
  );
}
