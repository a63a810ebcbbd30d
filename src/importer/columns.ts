import { DETAILS, fold, type Detail, type Field, type List, type Vocabulary } from "./catalog.ts";

export type Column =
  | { is: "detail"; detail: Detail; field: Field }
  | { is: "trait"; field: Field }
  | { is: "list"; list: List }
  | { is: "figure"; list: List; field: Field };

/** One value of one fighter, with where it was written. */
export interface Cell {
  row: number;
  label: string;
  /** Missing when the label is unknown. */
  column?: Column;
  text: string;
}

export type ColumnFinder = (label: string) => Column | undefined;

const SHORTEST_ABBREVIATION = 3;
const LONGEST_LABEL = 80;

/** The first claim on a name wins: a character's own fields come before those of its items. */
export function columnFinder({ details, traits, lists, figures }: Vocabulary): ColumnFinder {
  const byName = new Map<string, Column>();
  const claim = (names: string[], column: Column): void => {
    for (const name of names) if (!byName.has(name)) byName.set(name, column);
  };
  for (const detail of DETAILS) claim(details[detail].names, { is: "detail", detail, field: details[detail] });
  for (const field of traits) claim(field.names, { is: "trait", field });
  for (const list of lists) claim(list.names, { is: "list", list });
  for (const list of lists)
    for (const field of figures[list.kind] ?? []) claim(field.names, { is: "figure", list, field });

  // The start of a trait's label stands for it, unless it could be another's.
  const abbreviated = new Map<string, Column | undefined>();
  for (const field of traits) {
    for (const label of Object.values(field.label).map(fold)) {
      const column = byName.get(label);
      for (let length = SHORTEST_ABBREVIATION; length < label.length; length++) {
        const start = label.slice(0, length);
        abbreviated.set(start, !abbreviated.has(start) || abbreviated.get(start) === column ? column : undefined);
      }
    }
  }

  return (label) => {
    if (label.length > LONGEST_LABEL) return undefined;
    const bare = fold(label.replace(/\(.*\)/, ""));
    const numbered = byName.get(bare.replace(/\d+$/, ""));
    const list = numbered?.is === "list" ? numbered : undefined;
    return byName.get(fold(label)) ?? byName.get(bare) ?? list ?? abbreviated.get(bare);
  };
}

export function isName(column: Column | undefined): boolean {
  return column?.is === "detail" && column.detail === "name";
}
