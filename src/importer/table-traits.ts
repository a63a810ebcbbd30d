import { traitPath, type TraitDefinition } from "../engine/traits/definition.ts";
import { fold, type Catalog, type Field } from "./catalog.ts";
import { columnFinder } from "./columns.ts";

/** The catalog, with a column for each of the table's own traits. One whose label is taken is written by its path. */
export function withTableTraits(catalog: Catalog, definitions: readonly TraitDefinition[]): Catalog {
  const { vocabulary } = catalog;
  const findColumn = columnFinder(vocabulary);
  const taken = new Set([""]);
  const fields = definitions.map((definition): Field => {
    const path = traitPath(definition);
    const name = fold(definition.label);
    const rival = findColumn(definition.label, true);
    const label = taken.has(name) || (rival && rival.is !== "figure") ? path : definition.label;
    taken.add(name);
    return { path, definition, label: { fr: label, en: label }, names: [fold(path), name].filter(Boolean) };
  });
  return { ...catalog, vocabulary: { ...vocabulary, traits: [...vocabulary.traits, ...fields] } };
}
