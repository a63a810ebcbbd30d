import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { group, parse } from "../../../engine/schema.ts";
import { temperamentFields } from "../../../engine/temperament/temperament.ts";
import type { Catalog, Field, List } from "../../../importer/catalog.ts";
import { columnsOf, isDetail, keyOf, labelOf, type Column } from "../../../importer/columns.ts";
import { writePoints } from "../../../importer/experience.ts";
import { listOf } from "../../../importer/items/lists.ts";
import { writeItem } from "../../../importer/items/write.ts";
import { valueAt } from "../../../importer/paths.ts";
import { excerpt, type Corrections } from "../../../importer/reading.ts";
import type { Roster } from "../../../importer/roster.ts";
import { writeValue } from "../../../importer/values.ts";
import { text } from "../../words.ts";
import { language } from "./catalog.ts";

export type Draft = Roster["drafts"][number];

/** The character whose editor is open, and the columns that the GM has added to it. */
export interface Editing {
  id: number;
  added: string[];
}

/** The traits in which a character differs from a blank sheet. */
export function givenTraits(ruleSet: RuleSet, { vocabulary }: Catalog, { source }: Draft): Field[] {
  const blank = { ...parse(ruleSet.character, {}), ...parse(group(temperamentFields), {}) };
  return vocabulary.traits.filter(({ path }) => {
    const value = valueAt(source.system, path);
    return value !== undefined && value !== valueAt(blank, path);
  });
}

export function itemsIn(
  ruleSet: RuleSet,
  catalog: Catalog,
  { source }: Draft,
  list: List,
  write = writeItem,
): string[] {
  return source.items
    .filter((item) => listOf(ruleSet, catalog.vocabulary.lists, item) === list)
    .map((item) => write(ruleSet, catalog, language(), list, item));
}

/** A character's values as a roster would write them, which is how a correction is read. */
export function editorOf(
  ruleSet: RuleSet,
  catalog: Catalog,
  draft: Draft,
  { values }: Corrections,
  { added }: Editing,
): object {
  const { vocabulary } = catalog;
  const lang = language();
  const { source, side, count, refused, lines = [] } = draft;
  const typed = { ...refused, ...values[draft.id] };
  const given = givenTraits(ruleSet, catalog, draft);
  const experience = draft.experience && writePoints(draft.experience);
  const stored = { ...source.system, name: source.name, img: source.img, side, count, experience };

  const columns = columnsOf(vocabulary).filter(
    (column) => !isDetail(column, "biography", "notes", "effects") && labelOf(column)[lang] !== keyOf(column),
  );
  const isShown = (column: Column): boolean =>
    column.is === "list" ||
    isDetail(column, "name", "side", "count") ||
    (isDetail(column, "experience") && !!experience) ||
    given.includes(column.field) ||
    keyOf(column) in typed ||
    added.includes(keyOf(column));
  const fieldOf = (column: Column): object => {
    const key = keyOf(column);
    const read =
      column.is === "list"
        ? itemsIn(ruleSet, catalog, draft, column.list).join(", ")
        : writeValue(vocabulary, lang, column.field, valueAt(stored, key));
    const size =
      column.is === "list" ? "is-list" : typeof read === "number" || isDetail(column, "experience") ? "" : "is-wide";
    return {
      key,
      label: labelOf(column)[lang],
      value: String(key in refused ? typed[key] : read),
      refused: key in refused,
      size,
    };
  };
  return {
    fields: columns.filter(isShown).map(fieldOf),
    others: columns
      .filter((column) => !isShown(column))
      .map((column) => ({ key: keyOf(column), label: labelOf(column)[lang] }))
      .sort((a, b) => a.label.localeCompare(b.label, lang)),
    cuts: lines.slice(1).map(({ id, row, text: line }) => ({
      id,
      label: text("import.splitLine", { row: String(row), text: excerpt(line) }),
    })),
    merges: !!draft.lines && draft.id > 0,
  };
}
