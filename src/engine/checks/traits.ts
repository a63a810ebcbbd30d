import type { Character, Item } from "../fight/fight.ts";
import type { Option } from "../moves/form.ts";
import { compareNames } from "../names.ts";
import { phrase, refuse, type Value } from "../phrase.ts";
import type { Term } from "../rolls/spec.ts";
import { isNumeric, traitPath, type TraitDefinition } from "../traits/definition.ts";
import { numericTrait } from "../traits/values.ts";
import type { Check, KnownTraits } from "./check.ts";

// A check names its traits by text, so that a list, a link or a stored power can hold them.

const ITEM = /^item:(.+)$/s;
const TABLE = /^table:([^:]+):(.*)$/s;

/** A trade, an ability or a discipline, by its name: each roller has an item of their own for it, or none. */
export function itemTrait(name: string): string {
  return `item:${name}`;
}

/** It carries its name, since the rules read no setting. */
export function tableTrait({ id, name }: { id: string; name: string }): string {
  return `table:${id}:${name}`;
}

export function isItemTrait(trait: string | undefined): boolean {
  return ITEM.test(trait ?? "");
}

/** The name of an item or of a table's trait, in its user's own words. */
export function ownName(trait: string): string | undefined {
  return ITEM.exec(trait)?.[1] ?? TABLE.exec(trait)?.[2];
}

function traitLabel(trait: string): Value {
  return ownName(trait) ?? phrase(`terms.${trait}`);
}

/** "Perception + Vigilance". */
export function checkLabel(check: Check): Value {
  const first = traitLabel(check.trait);
  return check.with ? phrase("checks.pair", { first, second: traitLabel(check.with) }) : first;
}

/** Those of the items that a trait names, whatever the case and the accents. */
export function itemsNamed<T extends Pick<Item, "name">>(items: readonly T[], trait: string | undefined): T[] {
  const name = ITEM.exec(trait ?? "")?.[1]?.trim();
  return name ? items.filter((item) => compareNames(item.name.trim(), name) === 0) : [];
}

/** A character's rating in a trait of the table's. Nothing for any other trait. */
export function tableTerms(character: Character, trait: string | undefined): Term[] {
  const [, id, text] = TABLE.exec(trait ?? "") ?? [];
  if (!id) return [];
  const rated = numericTrait(character, traitPath({ id }));
  return [{ key: "trait", value: rated?.value ?? 0, text: rated?.label ?? text }];
}

/** A link, a macro or a request may outlive a trait of the table's, which must not then be rolled as a 0. */
export function judgeTableTraits(character: Character, check: Check): void {
  for (const trait of [check.trait, check.with]) {
    const [, id, label = ""] = TABLE.exec(trait ?? "") ?? [];
    if (id && !numericTrait(character, traitPath({ id }))) refuse("traits.lost", { label });
  }
}

export function rollableTraits(definitions: readonly TraitDefinition[] = []): KnownTraits["traits"] {
  return definitions.filter(isNumeric).map(({ id, label }) => ({ id, name: label }));
}

/** A trait that a sheet move names by a key, or by the id of one of the roller's items. */
export function traitFrom({ items }: Character, named: unknown): string | undefined {
  const item = items.find(({ id }) => id === named);
  return item ? itemTrait(item.name) : typeof named === "string" ? named : undefined;
}

export function itemTraitOptions({ items }: KnownTraits, ...types: string[]): Option[] {
  const names = items.flatMap(({ type, name }) => (types.includes(type) ? [name] : [])).sort(compareNames);
  return names
    .filter((name, index) => compareNames(name, names[index - 1] ?? "") !== 0)
    .map((name) => ({ value: itemTrait(name), label: name }));
}

export function tableTraitOptions({ traits }: KnownTraits): Option[] {
  return traits.map((trait) => ({ value: tableTrait(trait), label: trait.name }));
}

/** What is known, and what a check already names: its item or its definition may be gone since. */
export function knownWith(known: KnownTraits, check: Partial<Check>, itemTypes: readonly string[]): KnownTraits {
  const named = [check.trait ?? "", check.with ?? ""];
  const items = named.flatMap((trait) => ITEM.exec(trait)?.[1] ?? []);
  const traits = named.flatMap((trait) => {
    const [, id, name = ""] = TABLE.exec(trait) ?? [];
    return id ? [{ id, name }] : [];
  });
  return {
    items: [...items.flatMap((name) => itemTypes.map((type) => ({ type, name }))), ...known.items],
    traits: [
      ...known.traits.map((trait) => traits.find(({ id }) => id === trait.id) ?? trait),
      ...traits.filter(({ id }) => !known.traits.some((trait) => trait.id === id)),
    ],
  };
}
