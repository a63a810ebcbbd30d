// No change to a definition writes on a sheet. These say what it does to the values that sheets hold.
import { isNumeric, TRAIT_LIMITS, type TraitDefinition } from "./definition.ts";
import { asKind, readTrait, type TraitValue } from "./values.ts";

const entriesOf = (stored: unknown): [string, unknown][] => Object.entries(stored ?? {});

/** Stored values that no definition reads: theirs was removed, or now wants a number in place of their text. */
export function valuesSetAside(definitions: readonly TraitDefinition[], stored: unknown): [string, TraitValue][] {
  return entriesOf(stored).flatMap(([id, value]): [string, TraitValue][] => {
    if (value === "" || (typeof value !== "number" && typeof value !== "string")) return [];
    const definition = definitions.find((one) => one.id === id);
    return definition && asKind(definition, value) !== undefined ? [] : [[id, value]];
  });
}

/** Of the definitions that were once `known`, those that are not among `after`: each is kept to name its values. */
export function removedFrom(known: readonly TraitDefinition[], after: readonly TraitDefinition[]): TraitDefinition[] {
  return known.filter(({ id }) => !after.some((one) => one.id === id)).slice(0, TRAIT_LIMITS.definitions);
}

type Cause = "removed" | "notANumber" | "aboveMax" | "initial";

export interface Holder {
  name: string;
  stored: unknown;
}

export interface Consequence {
  label: string;
  cause: Cause;
  /** Each with the value that it has today. */
  holders: { name: string; value: TraitValue }[];
}

function causeOf(before: TraitDefinition, after: TraitDefinition | undefined, stored: unknown): Cause | undefined {
  const own = asKind(before, stored);
  if (own === undefined || own === "") {
    return after && isNumeric(before) && isNumeric(after) && before.initial !== after.initial ? "initial" : undefined;
  }
  if (!after) return "removed";
  const value = asKind(after, stored);
  if (value === undefined) return "notANumber";
  const isTighter = !isNumeric(before) || after.max < before.max;
  return typeof value === "number" && value > after.max && isTighter ? "aboveMax" : undefined;
}

/** What the GM must know before the definitions `before` give way to `after`. */
export function consequencesOf(
  before: readonly TraitDefinition[],
  after: readonly TraitDefinition[],
  holders: readonly Holder[],
): Consequence[] {
  const sheets = holders.map(({ name, stored }) => ({ name, values: new Map(entriesOf(stored)) }));
  return before.flatMap((old) => {
    const next = after.find(({ id }) => id === old.id);
    const byCause = new Map<Cause, Consequence["holders"]>();
    for (const { name, values } of sheets) {
      const stored = values.get(old.id);
      const cause = causeOf(old, next, stored);
      if (cause) byCause.set(cause, [...(byCause.get(cause) ?? []), { name, value: readTrait(old, stored) }]);
    }
    return [...byCause].map(([cause, concerned]) => ({ label: (next ?? old).label, cause, holders: concerned }));
  });
}
