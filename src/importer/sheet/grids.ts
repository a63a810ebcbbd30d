// Second stage: where a label stands above its value, the two are brought onto one line.
import { labelOf } from "../columns.ts";
import { isRated } from "../items/lists.ts";
import { labelled, type Reading } from "../reading.ts";
import { ORNAMENT, type Line } from "./markup.ts";
import { readRating } from "./ratings.ts";
import { isGroup, isRatable, KIND_OF_VALUE, meaningOf, type Meaning } from "./words.ts";

const MOST_COLUMNS = 40;
const MOST_WRAPPED = 6;
const WAY = /^(?:voie|way)/i;
const TOTAL = /^(?:total|score)/i;

const SIGN = `${ORNAMENT}{1,3}`;
/** `♦ Nom ♦ Aubin` */
const FRAMED_LABEL = /^(\p{So}) ?(\p{L}[\p{L}'’() ]{1,40}?) ?\1 (?=[^:]+$)/u;
const ARROW = new RegExp(String.raw`(?<=\p{L}{2}\)?)(?: ?(?<![-=])${SIGN}| ?::) ?(?=[+−–-]? ?\d|[●○])| ?:: `, "gu");
const SIGNED = new RegExp(
  String.raw`^([^:|\d]{2,40}?)(?: (?:[-–—]{1,2}|[-=]>) |(?<![-=]) ?${SIGN} |\.{4,60} ?)([^|]+)$`,
  "u",
);

export function tableCells(text: string): string[] {
  return text
    .replace(/^\||\|$/g, "")
    .split("|")
    .map((cell) => cell.trim());
}

const isRating = (text: string): boolean => /^(?:\(.*\))?$/.test(readRating(text)?.rest ?? "-");

/** The lines that a table becomes, and how many it had. */
type Rewritten = [lines: Line[], taken: number];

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

/** A label alone on its line, and its value on the next. */
function valueBelow(reading: Reading, line: Line, next: Line | undefined): Rewritten | undefined {
  const [label, value] = [line.text.replace(/[ :|]{1,9}$|^\|/g, ""), tableCells(next?.text ?? "")];
  if (!next || /[:|\d]/.test(label) || value.length > 1) return undefined;
  const [text = ""] = value;
  const meaning = meaningOf(reading, label);
  const isName =
    meaning?.is === "name" &&
    !text.includes(":") &&
    !meaningOf(reading, text) &&
    (!next.gap || line.text.endsWith(":"));
  const isNumber = isRating(text) && !readRating(label.split(" ").at(-1) ?? "");
  return isName || isNumber ? [[{ ...line, text: labelled(reading.language, label, text) }], 2] : undefined;
}

/** A list may break after a comma, or, copied from a book, between a label and its number. */
function goesOn(text: string, next: Line): boolean {
  if (next.gap) return false;
  if (text.endsWith(",")) return /^[^:]{2,30}:/.test(text) && !next.text.includes(":") && !next.style && !next.bullet;
  return /\d[,;] [\p{L}'’ ]{1,40}$/u.test(text.slice(-50)) && /^\d{1,2}(?:$|[,;] )/.test(next.text);
}

function wrapped(lines: Line[], at: number): Rewritten | undefined {
  const line = lines[at] as Line;
  let [text, taken] = [line.text, 1];
  for (const next of lines.slice(at + 1, at + MOST_WRAPPED)) {
    if (!goesOn(text, next)) break;
    [text, taken] = [`${text} ${next.text}`, taken + 1];
  }
  return taken > 1 ? [[{ ...line, text }], taken] : undefined;
}

function gridAt(reading: Reading, lines: Line[], at: number): Rewritten | undefined {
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

/** `| Craft | 1 | 2 | 3 |` is a sum. */
function withSum(line: Line): Line {
  const [label, ...terms] = tableCells(line.text);
  const [first = NaN, second = NaN, total] = terms.map((term) => (/^\d+$/.test(term) ? Number(term) : NaN));
  return terms.length === 3 && first + second === total
    ? { ...line, text: `${label} | ${first} + ${second} = ${total}` }
    : line;
}

/** `| Bagarre | 4 | Empoignade |` is a rating and its remark. */
function withRemark(reading: Reading, line: Line): Line {
  const [label = "", rating = "", remark = "", ...more] = tableCells(line.text);
  const isRemark =
    more.length === 0 &&
    /^\p{L}[^\d:()]*$/u.test(remark) &&
    !readRating(remark) &&
    !isRatable(meaningOf(reading, remark));
  return isRemark && isRating(rating) && isRatable(meaningOf(reading, label))
    ? { ...line, text: `${label} | ${rating} (${remark})` }
    : line;
}

/** `For/Dex/Vig : 3/2/4` gives each trait its value, and `Bagarre, Mêlée : 2` gives both the same. */
function withOwnValues(reading: Reading, line: Line): Line {
  const sides = line.text.includes(":") ? line.text.split(":", 3) : tableCells(line.text).slice(0, 3);
  const [labels = [], values = [], more] = sides.map((side) =>
    side.split(/[/,&·]| et | and /, MOST_COLUMNS).map((one) => one.trim()),
  );
  const isTrait = (label: string): boolean => meaningOf(reading, label)?.is === "trait" && !/\d/.test(label);
  // In `Humanité / Volonté : 6 / 7` and `Clan, génération : Brujah, 9e`, only one has a field.
  const isOwn = (label: string): boolean =>
    values.length > 1 && /^\p{L}[\p{L}'’ ]+$/u.test(label) && !KIND_OF_VALUE.test(label);
  const [first, second] = labels.map((label) => meaningOf(reading, label));
  // `Prière/Idéal : 5+4` is a domain with its Voie.
  if (first?.is === "trait" && second?.is === "trait" && first.field.plus === second.field.path && values.length === 1)
    return { ...line, text: line.text.replace(/ ?\/ ?([^:|]*?)(?= ?[:|])/, " ($1)") };
  const isShared =
    !more &&
    labels.length > 1 &&
    [1, labels.length].includes(values.length) &&
    labels.some(isTrait) &&
    labels.every((label) => isTrait(label) || isOwn(label)) &&
    values.every(
      (value, i) => isRating(value) || (values.length > 1 && meaningOf(reading, labels[i] as string)?.is === "label"),
    );
  if (!isShared) return line;
  const pairs = labels.map((label, i) => labelled(reading.language, label, values[i % values.length] as string));
  return { ...line, text: pairs.join(" | ") };
}

/** After a known label, any sign does for a colon: `Nom - Aubin`, `Métier ▸ Garde`. So does an arrow before a number. */
function withColon(reading: Reading, line: Line): Line {
  const written = line.text.replace(FRAMED_LABEL, "$2: ").replace(ARROW, ": ");
  const [, label = "", text = ""] = SIGNED.exec(written) ?? [];
  const [meaning, next] = [meaningOf(reading, label), meaningOf(reading, text)];
  const isLabel =
    meaning && ["name", "list", "detail", "label", "purse", "trait"].includes(meaning.is) && !text.includes(":");
  const opensGroup = isGroup(meaning) && /\d/.test(text);
  const isValue = !readRating(text) || (meaning?.is !== "trait" && !isRating(text));
  return {
    ...line,
    text:
      (isLabel || opensGroup) && isValue && (!next || next.is === "item")
        ? labelled(reading.language, label, text)
        : written,
  };
}

export function withoutGrids(reading: Reading, lines: Line[]): Line[] {
  const result: Line[][] = [];
  for (let at = 0; at < lines.length;) {
    const line = lines[at] as Line;
    const [rewritten, taken] = gridAt(reading, lines, at) ??
      wrapped(lines, at) ??
      valueBelow(reading, line, lines[at + 1]) ?? [
        [withColon(reading, withOwnValues(reading, withRemark(reading, withSum(line))))],
        1,
      ];
    const { gap, rule } = line;
    const templates = lines.slice(at, at + taken).flatMap((one) => one.templates);
    result.push(
      rewritten.map((one, rank) => ({ ...one, ...(rank === 0 ? { gap, rule, templates } : { templates: [] }) })),
    );
    at += taken;
  }
  return result.flat();
}
