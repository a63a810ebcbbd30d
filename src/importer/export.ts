import type { RuleSet } from "../engine/fight/rule-set.ts";
import { phrase, type Phrase } from "../engine/phrase.ts";
import { parse } from "../engine/schema.ts";
import type { ItemSource } from "../rules/documents.ts";
import type { Catalog, Field, Language, RosterEntry } from "./catalog.ts";
import { writeEffect, writeEffects } from "./effects.ts";
import { writeExperience } from "./experience.ts";
import { findKnown } from "./items/known.ts";
import { listOf, sortItems } from "./items/lists.ts";
import { writeItem } from "./items/write.ts";
import { valueAt } from "./paths.ts";
import { toPlainText } from "./html.ts";
import { writeValue } from "./values.ts";

type Column = [label: string, cell: (entry: RosterEntry) => string | number];

/** What a spreadsheet would run, and the apostrophe that stops it. */
const FORMULA = /^['=+\-@\t\r]/;

/** Quotes for every delimiter, which CSV writers do not: a spreadsheet set to another must not find a formula mid-cell. */
function writeCell(value: string | number): string {
  if (typeof value === "number") return String(value);
  const text = FORMULA.test(value) ? `'${value}` : value;
  return /^['\s]|[;,"\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The compendium's item that a name brings back. */
function modelOf(ruleSet: RuleSet, catalog: Catalog, language: Language, item: ItemSource): ItemSource | undefined {
  const list = listOf(ruleSet, catalog.vocabulary.lists, item);
  return list && findKnown(catalog, language, list.kind, item.name, true)?.source;
}

/** What a roster cannot hold of a character, for the GM to be told. */
export function leftOut(
  { source, experience }: RosterEntry,
  ruleSet: RuleSet,
  catalog: Catalog,
  language: Language,
): Phrase[] {
  const loss = (key: string, { name }: { name: string }): Phrase =>
    phrase(`export.leftOut.${key}`, { owner: source.name, name });
  const foreignEffects = ({ effects = [] }: ItemSource): Phrase[] =>
    effects.filter((effect) => !writeEffect(effect)).map((effect) => loss("effect", effect));
  const wordsOf = (item?: ItemSource): string => toPlainText(String(item?.system.description ?? ""));
  return [
    ...(writeExperience(experience) === undefined ? [loss("experience", source)] : []),
    ...foreignEffects(source),
    ...source.items.flatMap((item) => {
      if (!listOf(ruleSet, catalog.vocabulary.lists, item)) return loss("item", item);
      const isRewritten = !["", wordsOf(modelOf(ruleSet, catalog, language, item))].includes(wordsOf(item));
      return [...(isRewritten ? [loss("description", item)] : []), ...foreignEffects(item)];
    }),
  ];
}

/** A CSV file that Excel opens as it is in that language, and that `readRoster` reads back. */
export function writeRoster(entries: RosterEntry[], ruleSet: RuleSet, catalog: Catalog, language: Language): string {
  const { vocabulary } = catalog;
  const { details, traits, lists } = vocabulary;
  const column = (field: Field, value: (entry: RosterEntry) => unknown): Column => [
    field.label[language],
    (entry) => writeValue(vocabulary, language, field, value(entry)),
  ];
  const stored = (field: Field): Column => column(field, ({ source }) => valueAt(source.system, field.path));
  const prose = (field: Field): Column =>
    column(field, ({ source }) => toPlainText(String(source.system[field.path] ?? "")));

  const initial = parse(ruleSet.character, {});
  // Numbers are always written, so that the file also serves as a form; the rest only where somebody differs.
  const matters = ({ path, label, implied, common, definition }: Field): boolean =>
    common
      ? entries.some(({ source }) => valueAt(source.system, path))
      : (implied ?? definition) !== undefined ||
        (typeof valueAt(initial, path) === "number" && label[language] !== path) ||
        entries.some(({ source }) => valueAt(source.system, path) !== valueAt(initial, path));

  const ifAny = (field: Field, value: (entry: RosterEntry) => unknown): Column[] =>
    entries.some(value) ? [column(field, value)] : [];
  const effectsOf = ({ source }: RosterEntry): string => {
    const items = source.items.filter((item) => listOf(ruleSet, lists, item));
    return writeEffects(source, sortItems(ruleSet, lists, items), (item) => modelOf(ruleSet, catalog, language, item));
  };

  const columns: Column[] = [
    column(details.name, ({ source }) => source.name),
    column(details.side, ({ side }) => side),
    column(details.count, ({ count }) => count),
    ...[details.npc, details.gender, ...traits.filter(matters)].map(stored),
    ...lists.map((list): Column => [
      list.label[language],
      ({ source }) =>
        source.items
          .filter((item) => listOf(ruleSet, lists, item) === list)
          .map((item) => writeItem(ruleSet, catalog, language, list, item))
          .join(", "),
    ]),
    column(details.img, ({ source }) => source.img),
    ...[details.biography, details.notes].map(prose),
    ...ifAny(details.effects, effectsOf),
    ...ifAny(details.experience, ({ experience }) => writeExperience(experience)),
  ];
  const rows = [columns.map(([label]) => label), ...entries.map((entry) => columns.map(([, cell]) => cell(entry)))];
  return `\ufeff${rows.map((cells) => `${cells.map(writeCell).join(language === "fr" ? ";" : ",")}\r\n`).join("")}`;
}
