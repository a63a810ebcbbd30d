// Numbers written in words, in French or in English.
import { fold } from "./catalog.ts";

const CARDINALS = [
  "un deux trois quatre cinq six sept huit neuf dix".split(" "),
  "one two three four five six seven eight nine ten".split(" "),
];
const ROUND_NUMBERS: [value: number, words: string][] = [
  [2, "paire pair"],
  [10, "dizaine"],
  [12, "douze douzaine twelve dozen"],
  [15, "quinze quinzaine fifteen"],
  [20, "vingt vingtaine twenty"],
  [30, "trente trentaine thirty"],
  [40, "quarante quarantaine forty"],
  [50, "cinquante cinquantaine fifty"],
  [100, "cent centaine hundred"],
];
/** "First" and "second" start too many other things. */
const FIRST_ORDINAL = 3;
const ORDINALS = [
  "troisieme quatrieme cinquieme sixieme septieme huitieme neuvieme dixieme onzieme douzieme treizieme quatorzieme quinzieme",
  "third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth",
].map((words) => words.split(" "));
const ROMAN = /^(X?)(IX|IV|V?I{0,3})(?<=[IVX])(?:e|è|ᵉ|[eè]me|th)$/u;
const ROMAN_UNITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];

function placeIn(lists: string[][], word: string): number {
  const name = fold(word);
  return Math.max(...lists.map((words) => words.indexOf(name)));
}

/** From one to ten. Any other word gives 0. */
export const numberCalled = (word: string): number => placeIn(CARDINALS, word) + 1;

/** How many things: « deux », « douzaine », "fifty". Any other word gives 0. */
export function countCalled(word: string): number {
  return ROUND_NUMBERS.find(([, words]) => words.split(" ").includes(fold(word)))?.[0] ?? numberCalled(word);
}

/** From `I` to `IX`. Any other word gives 0. */
export const romanCalled = (word: string): number => Math.max(0, ROMAN_UNITS.indexOf(word));

/** `XIe`, `onzième`, `Eleventh`. Any other word gives 0. */
export function rankCalled(word: string): number {
  const [, ten, units = ""] = ROMAN.exec(word) ?? [];
  if (ten !== undefined) return ten.length * 10 + romanCalled(units);
  const place = /(?:me|th|rd)$/i.test(word) ? placeIn(ORDINALS, word) : -1;
  return place < 0 ? 0 : FIRST_ORDINAL + place;
}
