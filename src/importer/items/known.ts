import { distance } from "fastest-levenshtein";
import type { ItemSource } from "../../rules/documents.ts";
import { fold, type Catalog, type Language, type List } from "../catalog.ts";
import { numberCalled } from "../numerals.ts";

/** An item of the compendium, under one of its names. */
export interface Known {
  kind: string;
  language: Language;
  source: ItemSource;
}

interface Index {
  byName: Map<string, Known[]>;
  bySingular: Map<string, Known[]>;
}

/** How a name was recognised: as a plural, as a longer name that holds it, or despite a slip. */
export interface Likeness {
  known: Known;
  by: "plural" | "part" | "spelling";
}

const MOST_WORDS = 8;
/** In "carreaux d'arbalète", what follows is not the thing itself. */
const LINKS = ["de", "d", "du", "des", "a", "au", "aux", "en", "pour", "sans", "of", "for", "with"];

/** "Épée à 2 mains" has the words of "Épée à deux mains". */
const wordsOf = (name: string): string[] =>
  name
    .split(/[ '’]+/)
    .map((word) => String(numberCalled(word) || fold(word)))
    .filter(Boolean);
const singular = (words: string[]): string =>
  words
    .map((word) =>
      word
        .replace(/ives$/, "ife")
        .replace(/^armour/, "armor")
        .replace(/(?<=...)[sx]$/, ""),
    )
    .join("");

const indexes = new WeakMap<Catalog, Index>();

function indexOf(catalog: Catalog): Index {
  const index = indexes.get(catalog) ?? { byName: new Map(), bySingular: new Map() };
  if (indexes.has(catalog)) return index;
  const add = (map: Index["byName"], key: string, known: Known): unknown =>
    map.set(key, [...(map.get(key) ?? []), known]);
  for (const { kind, names, source } of catalog.items) {
    for (const language of Object.keys(names) as Language[]) {
      for (const name of names[language]) {
        const known = { kind, language, source: { ...source[language], name } };
        add(index.byName, fold(name), known);
        add(index.bySingular, singular(wordsOf(name)), known);
      }
    }
  }
  indexes.set(catalog, index);
  return index;
}

/** One of this kind comes first, then one in the reader's language. */
function bestOf(candidates: Known[], kind: string, language: Language): Known | undefined {
  const ofKind = candidates.filter((known) => known.kind === kind);
  const pool = ofKind.length > 0 ? ofKind : candidates;
  return pool.find((known) => known.language === language) ?? pool[0];
}

/** A sword is found even when it is listed under "Gear", unless its name is quoted. */
export function findKnown(
  catalog: Catalog,
  language: Language,
  kind: string,
  name: string,
  quoted = false,
): Known | undefined {
  const known = bestOf(indexOf(catalog).byName.get(fold(name)) ?? [], kind, language);
  return quoted && known?.kind !== kind ? undefined : known;
}

/** One letter wrong or two swapped, or two wrong in a thing's long name. Nobody mistypes the first: a "bague" is no "dague". */
function isSlip(written: string, name: string, isThing: boolean): boolean {
  if (written[0] !== name[0] || name.length < 4 || Math.abs(written.length - name.length) > 2) return false;
  // The 3 of `Garde3` is a figure, and no slip.
  if (/\d/.test(written)) return false;
  const letters = (word: string): string => [...word].sort().join("");
  const edits = distance(written, name);
  return edits === 1 || (edits === 2 && ((isThing && name.length >= 9) || letters(written) === letters(name)));
}

/** The item that a name most likely stands for, among those that this list may hold. */
export function findLike(catalog: Catalog, language: Language, list: List, name: string): Likeness | undefined {
  const { bySingular } = indexOf(catalog);
  const kinds = catalog.vocabulary.lists
    .filter((other) => other === list || (other.carried && list.carried))
    .map(({ kind }) => kind);
  const pick = (key: string, suits: (known: Known) => boolean = () => true): Known | undefined =>
    bestOf(
      (bySingular.get(key) ?? []).filter((known) => kinds.includes(known.kind) && suits(known)),
      list.kind,
      language,
    );

  const words = wordsOf(name);
  if (words.length === 0 || words.length > MOST_WORDS) return undefined;
  const whole = singular(words);
  const plural = pick(whole);
  if (plural) return { known: plural, by: "plural" };
  for (const key of bySingular.keys()) {
    const known = isSlip(whole, key, !!list.carried) && pick(key);
    if (known) return { known, by: "spelling" };
  }

  // The thing comes before any link: anywhere there in French ("vieille épée rouillée"), last in English ("war axe").
  const link = words.findIndex((word) => LINKS.includes(word));
  const headEnd = link < 0 ? words.length : link;
  for (let length = words.length - 1; length > 0; length--) {
    for (let start = 0; start < headEnd && start + length <= words.length; start++) {
      const end = start + length;
      const known = pick(singular(words.slice(start, end)), (one) => one.language === "fr" || end === headEnd);
      if (known) return { known, by: "part" };
    }
  }
  return undefined;
}
