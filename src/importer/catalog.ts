import type { ExperienceLine } from "../engine/party/experience.ts";
import type { TraitDefinition } from "../engine/traits/definition.ts";
import type { ActorSource, ItemSource } from "../rules/documents.ts";

export type Language = "fr" | "en";
export type Words = Record<Language, string>;

/** Something that people write by name. `names` holds every accepted spelling, folded. */
export interface Term {
  label: Words;
  names: string[];
}

/** A stored field, as a column or as one of an item's figures. */
export interface Field extends Term {
  path: string;
  options?: Record<string, Term>;
  /** When left blank, it takes the value at this path: current hit points follow their maximum. */
  follows?: string;
  /** A flag left blank is set when something is given under `by`, and nothing under `unless`. */
  implied?: { by: string; unless: string };
  /** What a text must look like, such as dice. */
  pattern?: string;
  /** On a sheet, the label may also introduce words, as Appearance does. */
  orText?: boolean;
  /** What else a sheet may call it, as written. */
  headings?: string[];
  /** The names of its category, whose traits a sheet may rate at once, in their order. */
  category?: string[];
  /** What it is called under a list alone, by the list's kind. */
  among?: Record<string, string[]>;
  /** The path of the second term of `4 + 5`. */
  plus?: string;
  /** It may be bought as a background of at most `most` dots, each of which takes one off `from`. */
  countdown?: { from: number; most: number };
  /** Every rule set has it, and it is stored only when it is given: the purse, a price, a temperament. */
  common?: boolean;
  /** The table has defined it. */
  definition?: TraitDefinition;
}

/** A column that lists items of one kind. */
export interface List extends Term {
  kind: string;
  /** What the column itself says of its items: those under `Hobby` are hobbies. */
  preset?: Record<string, unknown>;
  /** The field that a bare number fills, as in `Garde 2`. */
  figure?: string;
  /** A name that the compendium lacks needs no warning. */
  free?: boolean;
  /** Its items are things, which a sheet counts and may list among the others. */
  carried?: boolean;
  /** Its items have too many figures to be columns, or to be made from a sheet's prose. */
  intricate?: boolean;
  /** What else a sheet may call this list. */
  headings: string[];
  /** Names that are of this kind wherever a sheet rates them. */
  members: string[];
  /** An item may be written under a trait of this group, which then fills this figure. */
  under?: { group: string; figure: string };
}

export const SHEET_WORDS = [
  "headings",
  "backgrounds",
  "asides",
  "powerLabels",
  "powerVerbs",
  "labels",
  "openLabels",
  "verbatim",
  "relations",
  "names",
  "firstNames",
  "lastNames",
  "greetings",
  "collections",
  "purses",
] as const;

export const DETAILS = [
  "name",
  "side",
  "count",
  "npc",
  "gender",
  "img",
  "biography",
  "notes",
  "effects",
  "experience",
] as const;
export type Detail = (typeof DETAILS)[number];

/** How a roster may be written, in any of our languages. */
export interface Vocabulary {
  details: Record<Detail, Field>;
  traits: Field[];
  lists: List[];
  /** By kind of item. */
  figures: Record<string, Field[]>;
  yes: Term;
  no: Term;
  /** Cells that mean "nothing here". */
  blanks: string[];
  /** Words that give a sheet its shape. `packs/columns.yml` says what each list is for. */
  sheet: Record<(typeof SHEET_WORDS)[number], string[]>;
}

export interface CatalogItem {
  kind: string;
  /** The compendium's name, then others that a roster may use. */
  names: Record<Language, string[]>;
  source: Record<Language, ItemSource>;
}

export interface RosterEntry {
  source: ActorSource;
  side: string;
  count: number;
  experience?: ExperienceLine[];
}

/** From a scene's top left corner, in spaces of one metre. */
export type Spot = [x: number, y: number];

export interface DemoMap {
  background: string;
  size: Spot;
  /** Lines of walls, by their corners. */
  walls: Spot[][];
  /** Rectangles that stop movement only. */
  obstacles: [x: number, y: number, width: number, height: number][];
}

export interface Demo {
  name: string;
  story: string;
  fighters: (RosterEntry & { spots: Spot[] })[];
  map: DemoMap;
}

/** What the build gathers from `packs/<rule set>/` into `content/<rule set>.json`. */
export interface Catalog {
  vocabulary: Vocabulary;
  items: CatalogItem[];
  demo: Record<Language, Demo>;
}

export function languageOf(code: string): Language {
  return code.startsWith("fr") ? "fr" : "en";
}

export const purseOf = ({ traits }: Vocabulary): Field => traits.find(({ path }) => path === "purse") as Field;

/** Forgets case, accents, spaces and punctuation. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("œ", "oe")
    .replace(/[^\p{L}\p{N}]|ʼ/gu, "");
}

/** An actor remembers its side and number, so that an export gives the roster back. */
export function toActorData({ source, side, count, experience: log }: RosterEntry): ActorSource & { flags: object } {
  const experience = log && Object.fromEntries(log.map((line) => [line.id, JSON.stringify(line)]));
  return { ...source, flags: { "passe-darmes": { side, count, ...(experience && { experience }) } } };
}
