import { DETAILS, fold, type Detail, type Field, type List, type Vocabulary, type Words } from "./catalog.ts";

export type Column =
  | { is: "detail"; detail: Detail; field: Field }
  | { is: "trait"; field: Field }
  | { is: "list"; list: List }
  | { is: "figure"; list: List; field: Field };

/** One value of one fighter, with where it was written. */
export interface Cell {
  row: number;
  label: string;
  /** Missing when it has no field, and goes to the biography. */
  column?: Column;
  text: string;
}

/** What is written of one character: a row of a roster, or a sheet. */
export interface Written {
  /** Where it starts, which is how corrections know it. */
  id: number;
  cells: Cell[];
  /** A sheet's lines, by the id that a character starting there would have. */
  lines?: { id: number; row: number; text: string }[];
}

export type ColumnFinder = (label: string, exact?: boolean) => Column | undefined;

const SHORTEST_ABBREVIATION = 3;
export const LONGEST_LABEL = 80;

/** The first claim on a name wins: a character's own fields come before those of its items. */
export function columnFinder({ details, traits, lists, figures }: Vocabulary): ColumnFinder {
  const byName = new Map<string, Column>();
  const claim = (names: string[], column: Column): void => {
    for (const name of names) if (!byName.has(name)) byName.set(name, column);
  };
  for (const detail of DETAILS) claim(details[detail].names, { is: "detail", detail, field: details[detail] });
  for (const field of traits) if (!field.definition) claim(field.names, { is: "trait", field });
  const plain = lists.filter(({ intricate }) => !intricate);
  for (const list of plain) claim(list.names, { is: "list", list });
  for (const field of traits) if (field.definition) claim(field.names, { is: "trait", field });
  for (const list of plain)
    for (const field of figures[list.kind] ?? []) if (!field.common) claim(field.names, { is: "figure", list, field });
  for (const list of lists) claim(list.names, { is: "list", list });
  for (const detail of DETAILS)
    claim(details[detail].headings?.map(fold) ?? [], { is: "detail", detail, field: details[detail] });

  // The start of a trait's label stands for it, unless it could be another's.
  const abbreviated = new Map<string, Column | undefined>();
  for (const field of traits.filter(({ common, definition }) => !common && !definition)) {
    for (const label of Object.values(field.label).map(fold)) {
      const column = byName.get(label);
      for (let length = SHORTEST_ABBREVIATION; length < label.length; length++) {
        const start = label.slice(0, length);
        abbreviated.set(start, !abbreviated.has(start) || abbreviated.get(start) === column ? column : undefined);
      }
    }
  }

  return (label, exact = false) => {
    if (label.length > LONGEST_LABEL) return undefined;
    const bare = fold(label.replace(/\(.*\)/, ""));
    const numbered = byName.get(bare.replace(/\d+$/, ""));
    const list = numbered?.is === "list" ? numbered : undefined;
    return byName.get(fold(label)) ?? byName.get(bare) ?? list ?? (exact ? undefined : abbreviated.get(bare));
  };
}

export function isDetail(column: Column | undefined, ...details: Detail[]): boolean {
  return column?.is === "detail" && details.includes(column.detail);
}

/** What corrections call a column. */
export function keyOf(column: Column): string {
  if (column.is === "list") return `list.${column.list.label.en}`;
  return column.is === "figure" ? `${column.list.kind}.${column.field.path}` : column.field.path;
}

/** The columns that a correction may name. */
export function columnsOf({ details, traits, lists }: Vocabulary): Column[] {
  return [
    ...DETAILS.map((detail): Column => ({ is: "detail", detail, field: details[detail] })),
    ...traits.map((field): Column => ({ is: "trait", field })),
    ...lists.map((list): Column => ({ is: "list", list })),
  ];
}

/** The label of experience is that of the export's log, where people write points. */
export function labelOf(column: Column): Words {
  if (column.is === "list") return column.list.label;
  return isDetail(column, "experience") ? { fr: "XP", en: "XP" } : column.field.label;
}
