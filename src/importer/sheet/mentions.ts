// Values that are given in passing, in words that go to the biography.
import type { List } from "../catalog.ts";
import type { Column } from "../columns.ts";
import type { Reading } from "../reading.ts";
import { findOption } from "../values.ts";
import { isProse } from "./clauses.ts";
import { isSentence } from "./markup.ts";
import type { Outlined, Placed } from "./outline.ts";
import { RATING, readRating } from "./ratings.ts";
import { isRatable, isRelation, meaningOf } from "./words.ts";

export interface Mention {
  label: string;
  text: string;
  meaning: Extract<Column, { is: "trait" }> | { is: "item"; list: List };
}

const MOST_WORDS = 12;
const RATED_LABEL = new RegExp(String.raw`^(\p{L}[\p{L}'’ ]{1,40}?) (?:niv(?:eau|\.)? ?|level )?(${RATING})$`, "u");
/** A word that stands apart in a title: `Mahaut (goule)`, `Goule de Renaud`. */
const APPOSED = /(?:^|\(| [-–—] )(\p{L}+)(?=$|\)| (?:de|du|of) | d['’])/gu;

/** `Auspex 2 : il voit les auras` gives one level of a discipline, and maybe not its highest. */
export function levelIn(reading: Reading, entry: Placed): Mention | undefined {
  // In `Génération (2) : 11e`, the value is the one after the colon.
  if (entry.meaning?.is === "trait" && readRating(entry.text)?.rest === "") return undefined;
  const [, label = "", text = ""] = RATED_LABEL.exec(entry.label) ?? [];
  const meaning = meaningOf(reading, label);
  return isRatable(meaning) ? { label, text, meaning } : undefined;
}

/** « Toréador de onzième génération », "an 8th-generation Brujah". */
function rankIn(reading: Reading, words: string[]): Mention | undefined {
  const at = words.findIndex((word) => readRating(word)?.as === "rank");
  for (const label of at < 0 ? [] : [words[at + 1] ?? "", words[at - 1] ?? ""]) {
    const meaning = meaningOf(reading, label);
    if (meaning?.is === "trait" && meaning.field.countdown) return { label, text: words[at] as string, meaning };
  }
  return undefined;
}

/** The kind of creature that a title or a concept names. */
function kindIn({ catalog, language }: Reading, title: string): Mention | undefined {
  const field = catalog.vocabulary.traits.find(({ orText, options }) => orText && options);
  const text =
    field && [...title.matchAll(APPOSED)].map(([, word = ""]) => word).find((word) => findOption(field, word));
  return text ? { label: field.label[language], text, meaning: { is: "trait", field } } : undefined;
}

/** What an entry says of the character itself: nothing, if it tells a story or speaks of somebody else. */
export function mentionsIn(reading: Reading, line: Outlined, entry: Placed, isHead: boolean): Mention[] {
  const { label, text, written, meaning, group, section } = entry;
  const words = written.split(/[^\p{L}\d]+/u, MOST_WORDS + 1);
  const isStory = words.length > MOST_WORDS || isSentence(line.text) || isProse(section?.meaning);
  if (isStory || meaning?.is === "trait" || section?.meaning.is === "aside") return [];
  // The lines about somebody whom the sheet mentions have lost their labels.
  if (!label && written.includes(":")) return [];
  if ([...words, group?.label, section?.label].some((word) => word && isRelation(reading, word))) return [];
  const describes = !!line.title || (meaning?.is === "label" && !/\d/.test(text));
  return [rankIn(reading, words), isHead && describes ? kindIn(reading, text || written) : undefined].filter(
    (one) => !!one,
  );
}
