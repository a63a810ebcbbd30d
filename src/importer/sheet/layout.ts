// Second stage: however they were laid out, a label and its value come to stand side by side on one line.
import { labelled, type Reading } from "../reading.ts";
import { gridAt, MOST_COLUMNS, type Rewritten } from "./grids.ts";
import { ORNAMENT, tableCells, type Line } from "./markup.ts";
import { isRating, readRating } from "./ratings.ts";
import { isGroup, isRatable, KIND_OF_VALUE, meaningOf } from "./words.ts";

const MOST_WRAPPED = 6;
const SIGN = `${ORNAMENT}{1,3}`;
/** `♦ Nom ♦ Aubin` */
const FRAMED_LABEL = /^(\p{So}) ?(\p{L}[\p{L}'’() ]{1,40}?) ?\1 (?=[^:]+$)/u;
const ARROW = new RegExp(String.raw`(?<=\p{L}{2}\)?)(?: ?(?<![-=])${SIGN}| ?::) ?(?=[+−–-]? ?\d|[●○])| ?:: `, "gu");
const SIGNED = new RegExp(
  String.raw`^([^:|\d]{2,40}?)(?: (?:[-–—]{1,2}|[-=]>) |(?<![-=]) ?${SIGN} |\.{4,60} ?)([^|]+)$`,
  "u",
);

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

export function withoutLayout(reading: Reading, lines: Line[]): Line[] {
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
