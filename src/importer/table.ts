import { dsvFormat } from "d3-dsv";
import { fold } from "./catalog.ts";
import { isName, type Cell } from "./columns.ts";
import { IMPORT_LIMITS, reject } from "./decode.ts";
import { excerpt, type Reading } from "./reading.ts";

const DELIMITERS = [";", ",", "\t", "|"];
/** How far down the header may stand. */
const SNIFFED = { rows: 40, characters: 50_000 };
const MOST_COLUMNS = 500;
/** The line under the header of a Markdown table. */
const RULE = /^:?-{2,}:?$/;

interface Header {
  delimiter: string;
  index: number;
  known: number;
  named: boolean;
}

/** An apostrophe keeps a spreadsheet from running a cell as a formula; it is not part of the text. */
function clean(cell: string, delimiter: string): string {
  const text = cell.trim().replace(/^'(?=['=+@-])/, "");
  return delimiter === "|" ? text.replaceAll("**", "") : text;
}

/** Typed by hand, a list often has a space between the delimiter and an opening quote. */
function tighten(text: string, delimiter: string): string {
  const [firstLine = ""] = text.split("\n", 1);
  return firstLine.includes(`${delimiter} `) ? text.replaceAll(`${delimiter} "`, `${delimiter}"`) : text;
}

function split(text: string, delimiter: string): string[][] {
  return dsvFormat(delimiter).parseRows(tighten(text, delimiter));
}

/** The first row, from `from` on, with a quoted cell that does not end at its quote. The parser would guess. */
function findBrokenQuote(text: string, delimiter: string, from: number): number | undefined {
  const cells = new RegExp(`(?:"[^"]*(?:""[^"]*)*"|(")?[^${delimiter}\\n]*)(?:[${delimiter}]|(\\n)|$)`, "gy");
  let row = 0;
  for (const [, stray, newline] of tighten(text, delimiter).matchAll(cells)) {
    if (stray && row >= from) return row;
    if (newline) row++;
  }
  return undefined;
}

/** The row, under any delimiter, that names the most columns. Undefined when the text is a stat block. */
function findHeader({ findColumn }: Reading, text: string): Header | undefined {
  let best: Header | undefined;
  for (const delimiter of DELIMITERS) {
    const head = text.slice(0, SNIFFED.characters);
    const rows = split(head, delimiter).slice(0, SNIFFED.rows);
    const labelsOf = (cells: string[]): string[] =>
      cells.slice(0, MOST_COLUMNS).filter((cell) => !/:\s*\S/.test(cell) && findColumn(cell));
    // Labels down the side are those of a stat block, laid out as a table.
    const downTheSide = labelsOf(rows.map((cells) => (cells.length > 1 && cells.find((cell) => cell.trim())) || ""));
    for (const [index, cells] of rows.entries()) {
      // "Métier 2" is also a value of a stat block.
      const labels = labelsOf(cells).filter((label) => !/\d/.test(label));
      const named = labels.some((label) => isName(findColumn(label)));
      const known = labels.length;
      const sideways = downTheSide.length > Math.max(known, 1) && new Set(downTheSide).size > 1;
      const better = (named || known > 1) && !sideways && known > (best?.known ?? 0);
      // The parser takes any character after a closing quote for the delimiter.
      if (better && findBrokenQuote(head, delimiter, index) !== index) best = { delimiter, index, known, named };
    }
  }
  return best;
}

/** The cells of each row of a CSV file or of a pasted table. Undefined when the text has no header. */
export function readTable(reading: Reading, text: string): Cell[][] | undefined {
  const header = findHeader(reading, text);
  if (!header) return undefined;
  const { delimiter, index } = header;
  if (!header.named) reject("noNameColumn", { row: index + 1 });
  const broken = findBrokenQuote(text, delimiter, index);
  if (broken !== undefined) reject("quotes", { row: broken + 1 });
  const data = split(text, delimiter);

  const labels = (data[index] ?? []).map((cell) => clean(cell, delimiter));
  while (labels.at(-1) === "") labels.pop();
  if (labels.length > MOST_COLUMNS) reject("tooManyColumns", { limit: MOST_COLUMNS });
  const columns = labels.map(reading.findColumn);
  for (const [i, label] of labels.entries()) {
    if (label && !columns[i]) reading.warn(index + 1, "unknownColumn", { label: excerpt(label) });
  }

  const nameAt = columns.findIndex(isName);
  const records: Cell[][] = [];
  for (let row = index + 2; row <= data.length; row++) {
    const texts = (data[row - 1] as string[]).map((cell) => clean(cell, delimiter));
    const repeatsHeader = labels.length > 1 && labels.every((label, i) => label === texts[i]);
    if (repeatsHeader || texts.every((cell) => !cell || RULE.test(cell))) continue;
    if (["total", "totaux"].includes(fold(texts[nameAt] ?? ""))) {
      reading.warn(row, "ignoredLine", { text: texts[nameAt] as string });
      continue;
    }
    const surplus = texts.slice(labels.length).find(Boolean);
    if (surplus) reading.errors.push({ key: "import.errors.surplus", data: { row, text: excerpt(surplus) } });
    const cells = labels.map((label, i) => ({
      row,
      label: label || `#${i + 1}`,
      column: columns[i],
      text: texts[i] ?? "",
    }));
    if (records.push(cells.filter((cell) => cell.text || cell.column)) > IMPORT_LIMITS.rows) {
      reject("tooManyRows", { limit: IMPORT_LIMITS.rows });
    }
  }
  return records;
}
