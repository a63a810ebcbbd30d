import Papa from "papaparse";
import { fold } from "./catalog.ts";
import { isDetail, type Written } from "./columns.ts";
import { countEntries } from "./items/entries.ts";
import { IMPORT_LIMITS, reject } from "./limits.ts";
import { excerpt, type Reading } from "./reading.ts";

const DELIMITERS = [";", ",", "\t", "|"];
/** How far down the header may stand. */
const SNIFFED = { rows: 40, characters: 50_000 };
/** The line under the header of a Markdown table. */
const RULE = /^:?-{2,}:?$/;

export interface Header {
  delimiter: string;
  /** The text above it. */
  above: string;
  row: number;
  cells: string[];
  /** How many columns it names. */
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

function labelsAmong({ findColumn }: Reading, cells: string[]): string[] {
  return cells.slice(0, IMPORT_LIMITS.columns).filter((cell) => !/:\s*\S/.test(cell) && findColumn(cell));
}

/** The parser guesses the delimiter of one row, and guesses again if that gives no name column. */
function headerIn(reading: Reading, line: string, among = DELIMITERS): Omit<Header, "above" | "row"> | undefined {
  const guess = Papa.parse(line, { delimitersToGuess: among, newline: "\n" });
  const guessed = among.includes(guess.meta.delimiter) && !guess.errors.some(({ type }) => type === "Delimiter");
  const delimiter = guessed ? guess.meta.delimiter : among[0];
  if (!delimiter) return undefined;
  const { data, errors } = Papa.parse<string[]>(tighten(line, delimiter), { delimiter, newline: "\n" });
  const cells = errors.length > 0 ? [] : (data[0] ?? []);
  // "Métier 2" is also a value of a sheet.
  const labels = labelsAmong(reading, cells).filter((label) => !/\d/.test(label));
  const named = labels.some((label) => isDetail(reading.findColumn(label), "name"));
  const header = named || labels.length > 1 ? { delimiter, cells, known: labels.length, named } : undefined;
  if (named) return header;
  return (
    headerIn(
      reading,
      line,
      among.filter((other) => other !== delimiter),
    ) ?? header
  );
}

/** Labels down the side are those of a sheet, laid out as a table. */
function runsSideways(
  reading: Reading,
  head: string,
  { delimiter, known }: Pick<Header, "delimiter" | "known">,
): boolean {
  const { data } = Papa.parse<string[]>(head, { delimiter, newline: "\n", preview: SNIFFED.rows });
  const firsts = data.map((cells) => (cells.length > 1 && cells.find((cell) => cell.trim())) || "");
  const labels = labelsAmong(reading, firsts);
  return labels.length > Math.max(known, 1) && new Set(labels).size > 1;
}

/** The row that names the most columns, if any does. */
export function findHeader(reading: Reading, text: string): Header | undefined {
  const head = text.slice(0, SNIFFED.characters);
  // A quoted cell may hold a line break.
  const rows = [...head.matchAll(/(?:(?<=^|[;,\t|])"[^"]*(?:""[^"]*)*"(?=$|[;,\t|])|[^\n])*\n?/gm)].slice(
    0,
    SNIFFED.rows,
  );
  let best: Header | undefined;
  for (const [rank, { 0: line, index }] of rows.entries()) {
    const header = headerIn(reading, line.replace(/\n$/, ""));
    if (header && header.known > (best?.known ?? 0) && !runsSideways(reading, head, header))
      best = { ...header, above: text.slice(0, index), row: rank + 1 };
  }
  return best;
}

/** The rows under the header that hold something, by number. */
function rowsUnder({ delimiter, above, row: first }: Header, text: string, labels: string[]): Map<number, string[]> {
  const rows = new Map<number, string[]>();
  let row = first - 1;
  Papa.parse<string[]>(tighten(text.slice(above.length), delimiter), {
    delimiter,
    newline: "\n",
    // The fast mode cuts the whole text into lines first.
    fastMode: false,
    step({ data, errors }) {
      row++;
      if (errors.length > 0) reject("quotes", { row });
      const texts = data.map((cell) => clean(cell, delimiter));
      const isHeader = row === first || (labels.length > 1 && labels.every((label, i) => label === texts[i]));
      if (!isHeader && texts.some((cell) => cell && !RULE.test(cell))) rows.set(row, texts);
      // One more may be a total.
      if (rows.size > IMPORT_LIMITS.rows + 1) reject("tooManyRows", { limit: IMPORT_LIMITS.rows });
    },
  });
  return rows;
}

/** The cells of each row of a CSV file or of a pasted table. They are made one row at a time, to spare memory. */
export function* readTable(reading: Reading, text: string, header: Header): Generator<Written> {
  const labels = header.cells.map((cell) => clean(cell, header.delimiter));
  while (labels.at(-1) === "") labels.pop();
  if (labels.length > IMPORT_LIMITS.columns) reject("tooManyColumns", { limit: IMPORT_LIMITS.columns });
  const columns = labels.map((label) => reading.findColumn(label));
  for (const [i, label] of labels.entries()) {
    if (label && !columns[i]) reading.warn(header.row, "unknownColumn", { label: excerpt(label) });
  }

  const rows = rowsUnder(header, text, labels);
  const nameAt = columns.findIndex((column) => isDetail(column, "name"));
  let items = 0;
  for (const [row, texts] of rows) {
    if (["total", "totaux"].includes(fold(texts[nameAt] ?? ""))) {
      reading.warn(row, "ignoredLine", { text: texts[nameAt] as string });
      rows.delete(row);
      continue;
    }
    const surplus = texts.slice(labels.length).find(Boolean);
    if (surplus) reading.errors.push({ key: "import.errors.surplus", data: { row, text: excerpt(surplus) } });
    for (const [i, cell] of texts.entries()) if (columns[i]?.is === "list") items += countEntries(cell);
    if (items > IMPORT_LIMITS.items) reject("tooManyInAll", { limit: IMPORT_LIMITS.items });
  }
  if (rows.size > IMPORT_LIMITS.rows) reject("tooManyRows", { limit: IMPORT_LIMITS.rows });

  for (const [row, texts] of rows) {
    const cells = labels.map((label, i) => ({
      row,
      label: label || `#${i + 1}`,
      column: columns[i],
      text: texts[i] ?? "",
    }));
    for (const [i, { label, text: cell }] of cells.entries())
      if (cell && !labels[i]) reading.warn(row, "unknownColumn", { label });
    yield { id: row, cells: cells.filter((cell) => cell.text || cell.column) };
  }
}
