// Other ways of writing a value become the usual one, before a line is cut into entries.
import { layoutOf } from "../../engine/schema.ts";
import { fold } from "../catalog.ts";
import { isRated } from "../items/lists.ts";
import { numberCalled, romanCalled } from "../numerals.ts";
import type { Reading } from "../reading.ts";
import { traitSchema } from "../values.ts";
import { meaningOf } from "./words.ts";

/** A label, perhaps a sign, and one last word. */
const LAST_WORD =
  /(?<=(?:^|[,;:|·/.]) {0,9})(\p{L}[\p{L}'’ ]{0,40}?)( ?[:=|] ?| )(?:(moins|minus) |plus )?(\p{L}{1,6})(?= (?:points?|dots?)\b| ?(?:$|[,;|·/.(]))/giu;

const NARROWED =
  /(?<=(?:^|[,;:|]) ?)(\p{L}[\p{L} ]{2,30}?)(?:\/| [-–—] )(\p{L}[\p{L}'’ ]{2,30}?)(?= ?:? [\d●•]+ ?(?:$|[,;|]))/gu;
const SLASHED = /(?<=(?:^|[,;|]) ?)(\p{L}[\p{L}/]{2,40}) ?:? (\d(?: ?\/ ?\d){2})(?= ?(?:$|[,;|]))/gu;
const QUALIFIER = /^(?:niv|level|lvl|rang|rank|max)/i;

/** `Health OK(x2), -1` is `Health: OK, OK, -1`. */
function withLevelsSpelledOut(text: string): string {
  if (!/\bOK/.test(text)) return text;
  return text
    .replace(/(?<=\p{Ll}) (?=OK\b)/u, ": ")
    .replace(/(OK|[−-]\d) ?\(?[x×] ?(\d)\)?/g, (_all, level: string, count: string) =>
      Array(Number(count)).fill(level).join(", "),
    );
}

/** `Force : trois` and `Force : III` are `Force : 3`, where `Force : un peu faible` and `Nom : Six` are words. */
function withDigits(reading: Reading, text: string): string {
  return text.replace(LAST_WORD, (all, label: string, link: string, minus: string | undefined, word: string) => {
    const value = numberCalled(word) || romanCalled(word);
    const meaning = value > 0 || fold(word) === "zero" ? meaningOf(reading, label) : undefined;
    const takesNumber =
      meaning?.is === "trait"
        ? layoutOf(traitSchema(reading, meaning.field)).type === "number"
        : meaning?.is === "item" && isRated(meaning.list);
    return takesNumber ? `${label}${link}${minus ? -value : value}` : all;
  });
}

/** `Craft [Creativity]` is `Craft (Creativity)`, and `PV : [21/30]` is `PV : 21/30`. */
function withUsualBrackets(text: string): string {
  return text
    .replace(/(?<=: ?)[([](\d{1,4} ?\/ ?\d{1,4})[)\]](?= ?(?:$|[,;|]))/gu, "$1")
    .replace(/(?<=\p{L} ?)\[(?![XxOo-]+\])(\p{L}[\p{L} '’-]{2,40})\]/gu, "($1)");
}

/** `Performance/Singing 3` and `Droit - féodal 1` rate a trait, with its speciality. */
function withSpeciality(reading: Reading, text: string): string {
  return text.replace(NARROWED, (all, label: string, narrower: string) =>
    reading.findColumn(label, true)?.is === "trait" && !meaningOf(reading, narrower) && !QUALIFIER.test(narrower)
      ? `${label} (${narrower})`
      : all,
  );
}

/** `Physical: 3/2/4` and `Str/Dex/Sta 3/2/4` rate three traits. */
function withTriplesSpelledOut(reading: Reading, text: string): string {
  return text.replace(SLASHED, (all, label: string, written: string) => {
    const values = written.split("/");
    const members = reading.catalog.vocabulary.traits
      .filter(({ category }) => category?.some((name) => fold(name) === fold(label)))
      .map((field) => field.label[reading.language]);
    const labels = members.length > 0 ? members : label.split("/");
    return labels.length === values.length && labels.every((one) => meaningOf(reading, one)?.is === "trait")
      ? labels.map((one, rank) => `${one} ${values[rank]?.trim()}`).join(", ")
      : all;
  });
}

const withGenderSpelledOut = (text: string): string =>
  text.replace(/(?<=: ?)[♀♂]/g, (sign) => (sign === "♀" ? "F" : "M"));

export function respelled(reading: Reading, text: string): string {
  const plain = withTriplesSpelledOut(reading, withUsualBrackets(withGenderSpelledOut(text)));
  return withLevelsSpelledOut(withDigits(reading, withSpeciality(reading, plain)));
}
