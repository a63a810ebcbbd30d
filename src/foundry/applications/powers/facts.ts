import { describePower } from "../../../engine/powers/describe.ts";
import { isPower, type Power } from "../../../engine/powers/power.ts";
import { readTraits } from "../../../engine/traits/values.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import { ItemModel } from "../../data/models/base.ts";
import { traitsOf } from "../../data/traits.ts";
import { narratorFor } from "../../words.ts";

export interface Fact {
  label: string;
  value: string;
}

/** An item as the rules read it, if it is a power, whether or not anyone owns it. */
export function powerIn({ system }: Item): Power | undefined {
  const item = system instanceof ItemModel ? system.toItem() : undefined;
  return item && isPower(item) ? item : undefined;
}

/** What a power does, in plain words. Nothing for another item. */
export function powerFacts(item: Item): Fact[] | undefined {
  const [power, ruleSet] = [powerIn(item), ruleSetOfType(item.type)];
  if (!power || !ruleSet) return undefined;
  const narrator = narratorFor({ ruleSet });
  const traitDefinitions = traitsOf(ruleSet);
  const anyone = { items: [], traitDefinitions, traits: readTraits(traitDefinitions, {}) };
  return describePower(ruleSet, anyone, power).map(([key, said]) => ({
    label: narrator.text(`powers.headings.${key}`),
    value: narrator.sentence(said),
  }));
}
