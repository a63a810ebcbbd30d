import { phrase, Refusal, type Blanks, type Phrase, type Value } from "../engine/phrase.ts";
import type { RuleSet } from "../engine/fight/rule-set.ts";
import type { Catalog, Language } from "./catalog.ts";
import { columnFinder, type Cell, type ColumnFinder } from "./columns.ts";

/** What the GM has settled in the preview. The text is read again with it, and is never rewritten. */
export interface Corrections {
  /** The rank of the chosen option, by question. */
  answers: Record<string, number>;
  /** By line of a sheet: whether a character starts there. */
  starts: Record<number, boolean>;
  /** By character, then by the key of a column: what to read instead. */
  values: Record<number, Record<string, string>>;
}

export const noCorrections = (): Corrections => ({ answers: {}, starts: {}, values: {} });

/** Something that can be read in several ways. The reading goes on with the likeliest. */
export interface Question {
  id: string;
  row: number;
  prompt: Phrase;
  options: Value[];
  chosen: number;
}

/** One pass over a roster: what it is read with, and what went wrong. */
export class Reading {
  readonly errors: Phrase[] = [];
  readonly findColumn: ColumnFinder;
  private readonly warned = new Map<string, Phrase>();
  private readonly asked = new Map<string, Question>();

  constructor(
    readonly ruleSet: RuleSet,
    readonly catalog: Catalog,
    readonly language: Language,
    readonly corrections: Corrections,
  ) {
    this.findColumn = columnFinder(catalog.vocabulary);
  }

  get warnings(): Phrase[] {
    return [...this.warned.values()];
  }

  get questions(): Question[] {
    return [...this.asked.values()].sort((a, b) => a.row - b.row);
  }

  /** The same remark is made once, at the first row that calls for it. */
  warn(row: number, key: string, data: Blanks): void {
    const id = JSON.stringify([key, data]);
    if (!this.warned.has(id)) this.warned.set(id, phrase(`import.warnings.${key}`, { row, ...data }));
  }

  /** The rank of the option that the GM chose, or else of the likeliest. The same question is asked once. */
  ask(row: number, key: string, data: Blanks, options: Value[], likeliest = 0): number {
    const id = JSON.stringify([key, data, options]);
    const chosen = this.corrections.answers[id] ?? likeliest;
    const prompt = phrase(`import.questions.${key}`, { row, ...data });
    if (!this.asked.has(id)) this.asked.set(id, { id, row, prompt, options, chosen });
    return chosen;
  }

  /** Reads a cell. A refusal is noted with its place and the reading goes on, so that all faults show at once. */
  at({ row, label, text }: Cell, read: () => void): void {
    try {
      read();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.errors.push(phrase("import.errors.at", { row, label, text: excerpt(text), reason: error.reason }));
    }
  }
}

export function excerpt(text: string): string {
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

/** `label : text` in French, `label: text` in English. */
export function labelled(language: Language, label: string, text: string): string {
  return label && text ? `${label}${language === "fr" ? " " : ""}: ${text}` : label || text;
}
