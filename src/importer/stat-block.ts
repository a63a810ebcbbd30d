import { fold } from "./catalog.ts";
import { isName, type Cell } from "./columns.ts";
import { IMPORT_LIMITS, reject } from "./decode.ts";
import { excerpt, type Reading } from "./reading.ts";

type Pair = [label: string, text: string];

const LONGEST_LINE = 5000;
const LONGEST_TITLE = 60;
const MOST_WORDS_IN_LABEL = 5;
const BULLET = /^\s*(?:[-*•+]\s|\[\*\])/;
const NUMBER = String.raw`[+−–-]? ?\d+(?:d\d+(?:[+-]\d+)?)?|[●•○]+`;
const LABELED_NUMBER = new RegExp(String.raw`(\p{L}[\p{L}'’. ]{0,40}?) ?\(?(${NUMBER})\)?(?![\p{L}\d])`, "gu");
const LEADING_NUMBER = new RegExp(String.raw`^(${NUMBER}) +(\p{L}.*)$`, "u");

/** Takes off BBCode, Markdown and the simplest HTML. */
function undress(line: string): string {
  return line
    .replace(/\[img[^\]]*\][^[]*\[\/img\]|!\[[^\]]*\]\([^)]*\)/gi, "")
    .replace(/\[([^[\]]*)\]\(http[^)]*\)/g, "$1")
    .replace(/\[\/t[dh]\]/gi, "|")
    .replace(/\[\/?(?:[a-z]+\d?|\*)(?:[= ][^[\]]*)?\]|<\/?(?:b|i|u|p|br|em|strong|span|li|ul)\b[^<>]*>/gi, "")
    .replace(/^[\s>#]*(?:[-*•+]\s)?/, "")
    .replace(/[*`~]|(?<![\p{L}\d])_+|_+(?![\p{L}\d])/gu, "")
    .replace(/\t/g, "|")
    .replace(/ +/g, " ")
    .trim();
}

const trimmed = (text: string): string => text.replace(/^[ ,;|·]+|(?:[ ,;|/·]| [-–—•])+$/g, "");

/** Splits what stands between two colons into a value and the next label. */
function splitBetween({ findColumn }: Reading, text: string): Pair | undefined {
  const separated = /^(.*)(?:[,;|·]| [-–—/•] )(.*)$/.exec(text)?.slice(1) as Pair | undefined;
  const words = (separated?.[1] ?? text).trim().split(" ");
  for (let count = Math.min(MOST_WORDS_IN_LABEL, words.length); count > 0; count--) {
    const label = words.slice(-count).join(" ");
    if (/^\p{L}/u.test(label) && findColumn(label)) return [text.slice(0, text.lastIndexOf(label)), label];
  }
  return separated ?? (LEADING_NUMBER.exec(text.trim())?.slice(1) as Pair | undefined);
}

/** `Force 3, Agilité +2`: labels and numbers with no colon. Nothing if no label is known. */
function numberPairs({ findColumn }: Reading, text: string): Pair[] {
  const pairs = [...text.matchAll(LABELED_NUMBER)].map(([, label = "", number = ""]): Pair => [label, number]);
  const leftOver = /[\p{L}\d]/u.test(text.replace(LABELED_NUMBER, ""));
  return !leftOver && pairs.some(([label]) => findColumn(label)) ? pairs : [];
}

function pairsOf(reading: Reading, line: string): Pair[] {
  const [first = "", ...chunks] = line.split(/[:=](?![^()]{0,200}\)|\/\/)/);
  if (chunks.length === 0) {
    const cells = line
      .split("|")
      .map((cell) => cell.trim())
      .filter(Boolean);
    const paired = cells.length % 2 === 0 && reading.findColumn(cells[0] ?? "") && !/\d/.test(cells[0] ?? "");
    if (!paired) return numberPairs(reading, line);
    return cells.flatMap((label, i): Pair[] => (i % 2 ? [] : [[label, cells[i + 1] as string]]));
  }
  const pairs: Pair[] = [[first, ""]];
  for (const [i, chunk] of chunks.entries()) {
    const pair = pairs.at(-1) as Pair;
    const column = reading.findColumn(pair[0]);
    const prose = column?.is === "detail" && ["biography", "notes"].includes(column.detail);
    const last = i === chunks.length - 1;
    const [value, label] = (!last && !prose && splitBetween(reading, chunk)) || [last ? chunk : `${chunk}:`];
    pair[1] += value;
    if (label) pairs.push([label, ""]);
  }
  return pairs.flatMap(([label, text]): Pair[] => {
    const column = reading.findColumn(label);
    // "Attributs : Force 3, Vigueur 2" only groups its traits.
    const inner = !column || column.is === "list" ? numberPairs(reading, text) : [];
    if (inner.length === 0) return [[trimmed(label), trimmed(text)]];
    if (!column) return inner;
    const traits = inner.filter(([name]) => reading.findColumn(name)?.is === "trait");
    const items = inner.filter((pair) => !traits.includes(pair)).map((pair) => pair.join(" "));
    return [...traits, [trimmed(label), traits.length > 0 ? items.join(", ") : trimmed(text)]];
  });
}

/** The cells under one title or one `Nom :`. */
interface Section {
  title?: Cell;
  cells: Cell[];
}

function sectionsOf(reading: Reading, lines: string[]): Section[] {
  const { findColumn, catalog } = reading;
  const { headings, details } = catalog.vocabulary;
  const sections: Section[] = [{ cells: [] }];
  /** A label that ended its line, and takes the lines below. */
  let open: Cell | undefined;
  for (const [index, written] of lines.entries()) {
    const row = index + 1;
    if (written.length > LONGEST_LINE) reject("longLine", { row, limit: LONGEST_LINE });
    const line = undress(written);
    if (!/[\p{L}\d]/u.test(line)) {
      if (open?.text) open = undefined;
      continue;
    }
    const alone = findColumn(line);
    const opens = !/\d/.test(line) && (alone?.is === "list" || (alone?.is === "detail" && !isName(alone)));
    const pairs: Pair[] = opens ? [[trimmed(line.replace(":", "")), ""]] : pairsOf(reading, line);
    const takes = open?.column?.is === "detail" || BULLET.test(written) || !open?.text;
    if (open && takes && !/^\s*#/.test(written) && !pairs.some(([label]) => findColumn(label))) {
      open.text += `${open.text && "\n"}${line}`;
      continue;
    }
    open = undefined;
    for (const [label, text] of pairs) {
      const cell = { row, label, column: findColumn(label), text };
      if (!text && headings.includes(fold(label)) && cell.column?.is !== "list") continue;
      if (isName(cell.column)) sections.push({ cells: [] });
      sections.at(-1)?.cells.push(cell);
      if (!text && (cell.column?.is === "list" || cell.column?.is === "detail")) open = cell;
    }
    if (pairs.length > 0 || headings.includes(fold(line))) continue;
    if (line.length > LONGEST_TITLE || /[.!?…]$/.test(line)) reading.warn(row, "ignoredLine", { text: excerpt(line) });
    else {
      const label = details.name.label[reading.language];
      sections.push({ title: { row, label, column: findColumn(label), text: trimmed(line) }, cells: [] });
    }
  }
  return sections;
}

/** The cells of each character in a forum post. A title starts another one when what follows repeats a trait. */
export function readStatBlocks(reading: Reading, text: string): Cell[][] {
  const lines = text.split("\n");
  if (lines.filter((line) => line.trim()).length > IMPORT_LIMITS.rows)
    reject("tooManyRows", { limit: IMPORT_LIMITS.rows });
  const blocks: Section[] = [];
  const ignore = (title: Cell | undefined): void =>
    title && reading.warn(title.row, "ignoredLine", { text: title.text });
  const isNamed = ({ cells }: Section): boolean => cells.some(({ column }) => isName(column));
  let title: Cell | undefined;
  for (const section of sectionsOf(reading, lines)) {
    if (section.title) ignore(title);
    title = section.title ?? title;
    if (section.cells.length === 0) continue;
    const block = blocks.at(-1);
    const repeats = section.cells.some(
      ({ column }) => column && column.is !== "list" && block?.cells.some((cell) => cell.column === column),
    );
    if (!block || repeats || (isNamed(section) && block.title)) blocks.push({ title, cells: section.cells });
    else {
      ignore(title);
      block.cells.push(...section.cells);
    }
    title = undefined;
  }
  ignore(title);
  return blocks
    .filter(({ cells }) => cells.some(({ column }) => column) || blocks.length > 1)
    .map((block) => {
      if (!isNamed(block)) return block.title ? [block.title, ...block.cells] : block.cells;
      if (!block.cells.some((cell) => cell.text === block.title?.text)) ignore(block.title);
      return block.cells;
    });
}
