import { parse } from "../engine/schema.ts";
import { actorType, fieldsOf, identityFields, type ActorSource } from "../rules/documents.ts";
import type { Detail, RosterEntry } from "./catalog.ts";
import { columnsOf, isDetail, keyOf, labelOf, type Cell, type Column, type Written } from "./columns.ts";
import { readEffects } from "./effects.ts";
import { Gathering } from "./gathering.ts";
import { sortItems } from "./items/lists.ts";
import { reject } from "./limits.ts";
import { setAt, valueAt } from "./paths.ts";
import { toHtml } from "./prose.ts";
import { excerpt, type Reading } from "./reading.ts";
import { isBlank } from "./values.ts";

/** A fighter whose side is still as the roster wrote it. */
export interface Draft extends Pick<Written, "id" | "lines">, Pick<RosterEntry, "experience"> {
  source: ActorSource;
  side?: Cell;
  npc?: boolean;
  count: number;
  /** What went to the biography for want of a field. */
  kept: string[];
  /** By the key of its column, each value that was refused. */
  refused: Record<string, string>;
}

function correctionsOf(
  { catalog, corrections, language }: Reading,
  id: number,
  row: number,
): (Cell & { column: Column })[] {
  const values = corrections.values[id];
  if (!values) return [];
  return columnsOf(catalog.vocabulary).flatMap((column) => {
    const text = values[keyOf(column)];
    return text === undefined ? [] : { row, label: labelOf(column)[language], column, text: text.trim() };
  });
}

/** Reads every cell, then the GM's corrections. Gives the cells that were refused. */
function gather(reading: Reading, into: Gathering, { id, cells, lines }: Written): Draft["refused"] {
  const refused: Draft["refused"] = {};
  const seen = new Map<Column, string>();
  const read = (cell: Cell, isSheet: boolean): void => {
    const { column, text } = cell;
    if (!text || (column && !isDetail(column, "name") && isBlank(reading.catalog.vocabulary, text))) return;
    const faults = reading.errors.length;
    reading.at(cell, () => {
      if (column && !isSheet && column.is !== "list") {
        if ((seen.get(column) ?? text) !== text) reject("twice");
        if (seen.has(column)) return;
        seen.set(column, text);
      }
      into.add(cell, isSheet);
    });
    if (column && reading.errors.length > faults) refused[keyOf(column)] = text;
  };

  const corrections = correctionsOf(reading, id, (cells[0] as Cell).row);
  const corrected = new Set(corrections.map(({ column }) => keyOf(column)));
  // A figure describes an item that a later column may name.
  const figures: Cell[] = [];
  for (const cell of cells) {
    const { column } = cell;
    // A sheet's list also gives items to the others, so it is read even when it is corrected.
    if (column && corrected.has(keyOf(column)) && !(lines && column.is === "list")) continue;
    if (column?.is === "figure" && !(lines && into.itemsOf(column.list).length > 0)) figures.push(cell);
    else read(cell, !!lines);
  }
  for (const cell of figures) read(cell, !!lines);
  for (const { column } of corrections) into.clear(column);
  for (const cell of corrections) read(cell, false);
  return refused;
}

/** Fills the blanks that follow from other values. */
function infer(reading: Reading, traits: object, row: number): void {
  for (const { path, label, follows, implied } of reading.catalog.vocabulary.traits) {
    if (!(follows ?? implied) || valueAt(traits, path) !== undefined) continue;
    if (follows) setAt(traits, path, valueAt(traits, follows));
    if (!implied || !valueAt(traits, implied.by)) continue;
    if (valueAt(traits, implied.unless)) reading.warn(row, "unused", { label: label[reading.language] });
    else setAt(traits, path, true);
  }
}

export function readFighter(reading: Reading, written: Written): Draft {
  const { ruleSet, catalog } = reading;
  const { id, lines, cells } = written;
  const { row } = cells[0] as Cell;
  const gathering = new Gathering(reading);
  const refused = gather(reading, gathering, written);
  const { details, prose, kept, items, side, effects } = gathering;
  const { name = "", img } = details as Partial<Record<Detail, string>>;
  if (!name && !("name" in refused)) reading.errors.push({ key: "import.errors.nameless", data: { row } });

  infer(reading, gathering.traits, row);
  for (const item of items) if (item.guessed) reading.warn(item.row, "unknownItem", { name: item.source.name });
  if (lines && kept.length > 0)
    reading.warn(row, "kept", { name, count: kept.length, text: excerpt(kept.join(" · ")) });

  const given = Object.entries(gathering.traits).filter(([, value]) => value !== undefined);
  if (lines && name && given.length === 0) reading.warn(row, "noTrait", { name });
  const isOwn = ([key]: [string, unknown]): boolean => key in fieldsOf(ruleSet.character);
  const source: ActorSource = {
    name,
    type: actorType(ruleSet),
    ...(img && { img }),
    system: {
      ...parse(ruleSet.character, Object.fromEntries(given.filter(isOwn))),
      ...Object.fromEntries(given.filter((field) => !isOwn(field))),
      gender: parse(identityFields.gender, details.gender),
      biography: toHtml(prose.biography.join("\n")),
      notes: toHtml(prose.notes.join("\n")),
    },
    items: sortItems(
      ruleSet,
      catalog.vocabulary.lists,
      items.map((item) => item.source),
    ),
  };
  if (effects) reading.at(effects, () => readEffects(source, effects.text));
  const count = (details.count as number | undefined) ?? 1;
  const experience = details.experience as Draft["experience"];
  return { id, lines, source, experience, side, npc: details.npc as boolean | undefined, count, kept, refused };
}
