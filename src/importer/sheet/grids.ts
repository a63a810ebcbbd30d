// Tables whose labels stand above their values.
import { labelOf } from "../columns.ts";
import { isRated } from "../items/lists.ts";
import { labelled, type Reading } from "../reading.ts";
import { tableCells, type Line } from "./markup.ts";
import { isRating, readRating } from "./ratings.ts";
import { KIND_OF_VALUE, meaningOf, type Meaning } from "./words.ts";

export const MOST_COLUMNS = 40;
const WAY = /^(?:voie|way)/i;
const TOTAL = /^(?:total|score)/i;

/** The lines that some lines become, and how many those were. */
export type Rewritten = [lines: Line[], taken: number];

interface Grid {
  reading: Reading;
  header: Line;
  labels: string[];
  meanings: (Meaning | undefined)[];
  /** The lines below that have as many cells. */
  rows(most?: number): (Line & { cells: string[] })[];
}

const nameLabel = ({ catalog, language }: Reading): string => catalog.vocabulary.details.name.label[language];
const mayBeName = (reading: Reading, text = ""): boolean =>
  /^\p{Lu}[^:]*$/u.test(text) && !KIND_OF_VALUE.test(text) && !meaningOf(reading, text) && !readRating(text);

/** `| For | Dex |` over `| 3 | 2 |`. Several rows are several characters, if they have names. */
function valuesBelow({ reading, labels, meanings, rows }: Grid): Rewritten | undefined {
  const traits = meanings.filter((meaning) => meaning?.is === "trait").length;
  if (traits < 2 || labels.some((label) => /[:\d]/.test(label) || readRating(label))) return undefined;
  const isValues = ({ cells }: { cells: string[] }): boolean =>
    cells.every((cell, i) => meanings[i]?.is !== "trait" || !meaningOf(reading, cell)) && cells.some(isRating);
  const named = meanings.some((meaning) => meaning?.is === "name");
  const found = named ? rows() : rows(2).filter(isValues);
  if (!found[0] || !isValues(found[0]) || (!named && found.length > 1)) return undefined;
  const zip = (cells: string[]): string =>
    labels.map((label, i) => labelled(reading.language, label, cells[i] || "-")).join(" | ");
  return [found.map((row) => ({ ...row, text: zip(row.cells) })), found.length + 1];
}

/** `| Arme | Dégâts |` over a row for each weapon. */
function itemsBelow({ reading, header, labels, meanings: [first, ...others], rows }: Grid): Rewritten | undefined {
  const figure = others.find((meaning) => meaning?.is === "figure");
  if (!figure || !(first?.is === "list" || first?.is === "name") || /[:\d]/.test(header.text)) return undefined;
  const list = labelOf(first.is === "list" ? first : { is: "list", list: figure.list })[reading.language];
  const ratingAt = first.is === "list" && isRated(first.list) ? others.indexOf(figure) : -1;
  const found = rows();
  const lines = found.flatMap(({ cells: [name, ...cells], ...row }) => {
    const figures = cells.flatMap((cell, i) =>
      /[\p{L}\d]/u.test(cell) && i !== ratingAt ? `${labels[i + 1]}: ${cell.replace(/[()]/g, "")}` : [],
    );
    if (ratingAt < 0) return { ...row, text: `${list}: ${name} (${figures.join(", ")})` };
    // A discipline may be a trait, and what its row says beside its rating is prose.
    const notes = figures.length > 0 ? [{ ...row, text: `${name} (${figures.join(", ")}).` }] : [];
    return [{ ...row, text: `${list}: ${name} ${cells[ratingAt]}` }, ...notes];
  });
  return lines.length > 0 ? [lines, found.length + 1] : undefined;
}

/** `| Domaine | Voie | Niveau | Total |`, in any order, over a row for each domain. */
function sumsBelow({ reading, labels, rows }: Grid): Rewritten | undefined {
  const first = meaningOf(reading, rows(1)[0]?.cells[0] ?? "");
  if (first?.is !== "trait" || !first.field.plus || !labels.some((label) => WAY.test(label))) return undefined;
  const lines = rows().map(({ cells: [name, ...cells], ...row }) => {
    const all = cells
      .map((text, i) => ({ label: labels[i + 1] ?? "", text }))
      .filter(({ text }) => /[^-–— ]/.test(text));
    const way = all.filter(({ label }) => WAY.test(label)).flatMap(({ text }) => /\d/.exec(text) ?? [])[0];
    const own = all.filter(({ label }) => !WAY.test(label));
    const level = own.find(({ label, text }) => isRating(text) && !/^(?:total|bonus|malus)/i.test(label));
    const others = own.filter((cell) => cell !== level && !TOTAL.test(cell.label));
    const sum = `${name}: ${level?.text ?? 0}${way ? ` + ${way}` : ""}`;
    return {
      ...row,
      text: [sum, ...others.map(({ label, text }) => labelled(reading.language, label, text))].join(" | "),
    };
  });
  return [lines, lines.length + 1];
}

/** A column for each character, with the traits down the side. */
function charactersAcross({ reading, header, labels, meanings: [corner], rows }: Grid): Rewritten | undefined {
  const names = labels.slice(1);
  const isCorner = !labels[0] || corner?.is === "heading" || corner?.is === "name";
  if (!isCorner || names.length < 2 || !names.every((name) => mayBeName(reading, name))) return undefined;
  const isTrait = ({ cells: [label = "", ...values] }: { cells: string[] }): boolean =>
    meaningOf(reading, label)?.is === "trait" && values.every(isRating);
  if (!rows(3).some(isTrait)) return undefined;
  const found = rows();
  const lines = names.flatMap((text, i) => [
    { ...header, gap: true, text: `${nameLabel(reading)}: ${text}` },
    ...found.map((row) => ({ ...row, text: labelled(reading.language, row.cells[0] ?? "", row.cells[i + 1] || "-") })),
  ]);
  return [lines, found.length + 1];
}

/** A row for each character, under a corner that is blank or says "Monstre". */
function charactersDown(grid: Grid): Rewritten | undefined {
  const { reading, labels, meanings, rows } = grid;
  const found = rows(2);
  const isNamed = found.length > (labels[0] ? 1 : 0) && found.every(({ cells }) => mayBeName(reading, cells[0]));
  if (!isNamed || meanings[0]?.is === "trait" || meanings.some((meaning) => meaning?.is === "name")) return undefined;
  const name = nameLabel(reading);
  return valuesBelow({ ...grid, labels: labels.with(0, name), meanings: meanings.with(0, meaningOf(reading, name)) });
}

export function gridAt(reading: Reading, lines: Line[], at: number): Rewritten | undefined {
  const header = lines[at] as Line;
  const hasBars = header.text.includes("|");
  const isAligned = hasBars || header.text.includes("  ");
  const split = (text: string): string[] => (hasBars ? tableCells(text) : text.split(isAligned ? /  +/ : " "));
  const written = split(header.text);
  if (written.length < 2 || written.length > MOST_COLUMNS || header.text.includes(":")) return undefined;

  const under = (labels: string[]): Rewritten | undefined => {
    const rows: Grid["rows"] = (most = Infinity) => {
      const found = [];
      for (let next = lines[at + 1]; next && !next.gap && found.length < most; next = lines[at + 1 + found.length]) {
        const cells = [split(next.text), next.text.split(/ +/)].find(
          ({ length }, rank) => length === labels.length && !(rank && hasBars),
        );
        if (!cells) break;
        found.push({ ...next, cells });
      }
      return found;
    };
    if (rows(1).length === 0) return undefined;
    const grid = { reading, header, labels, rows, meanings: labels.map((label) => meaningOf(reading, label)) };
    return (
      sumsBelow(grid) ??
      charactersDown(grid) ??
      valuesBelow(grid) ??
      (hasBars ? itemsBelow(grid) : undefined) ??
      (isAligned ? charactersAcross(grid) : undefined)
    );
  };
  // Where spaces or tabs draw the table, a blank corner leaves no trace.
  return under(written) ?? (isAligned ? under(["", ...written]) : undefined);
}
