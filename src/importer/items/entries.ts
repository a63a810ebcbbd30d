// How people write a list of items: where one ends, and its name, count and figures.
import { countCalled } from "../numerals.ts";

/** Up to a separator that is neither quoted, nor in parentheses, nor that of `1,200 gp`. */
const ENTRY = /(?:"[^"]*"|\((?:"[^"]*"|[^()"])*\)|[^,;/\n]|(?<=(?:^|[$€£]|[,;] |and )\d{1,3}),(?=\d{3}\b))+/g;
const FIGURE = /(?:"[^"]*"|[^,;])+/g;
const LEVEL = String.raw`(?:niv(?:eau)?|level|lvl)\.? ?`;
/** What a damage such as `Str+1` starts with. */
export const STRENGTH = "(?:for|force|str|strength)";
/** A name, then perhaps a number, then perhaps figures in parentheses: `Garde niv. 2 (esquive : facile)`. */
const PARTS = new RegExp(
  String.raw`^("(?:[^"]|"")*"|[^(]*?)(?:(?:^|[ :]{1,9})(?:[x×] ?|${LEVEL})?([+−-]?\d[\dd +−-]{0,15}?|[●•○]{1,20}))? {0,9}(?:\((.*)\))?$`,
  "is",
);
/** Where the figures start on a sheet, which has no rule about it: a bracket, a colon, dice, `Str+1` or a last number. */
const FIRST_FIGURE = new RegExp(
  String.raw`[([:]| [-–—] |(?:^| )(?:\d*d\d|(?:for )?${STRENGTH} ?[+−-] ?\d|(?:de |of )?${LEVEL}\d|(?:for|pour) \w{1,6} (?:dice|dés)|(?:[+−-]?\d+|[●•○]+) ?(?:$|[([]))`,
  "i",
);
const ARTICLE =
  /^(?:(?:et|and|ainsi que) |ainsi qu['’])?(?:(?:wears|wields|carries|porte|manie) (?=une? |an? )|d['’](?=une? ))?(?:(?:une?|des|du|de la|les?|la|sa|son|ses|ma|mon|mes|quelques|an?|the|some|his|her|my) |(?:de )?l['’])?/i;
const UNIT =
  /^(?:m|[cm]m|kg|l|ft|m[eè]t(?:re|er)s?|pieds?|feet|litres?|jours?|days?|points?|pts?|d[eé]s|dice)(?!\p{L}|['’])/iu;
const CONJUNCTION = / (?:et|and|&|\+|avec|with|ainsi qu(?:e|(?=['’])))[ '’](?![^()]{0,200}\))/i;

export const unquote = (text: string): string => /^"(.*)"$/s.exec(text)?.[1]?.replaceAll('""', '"') ?? text;
export const quote = (text: string): string => `"${text.replaceAll('"', '""')}"`;

const filled = (texts: string[]): string[] => texts.map((text) => text.trim()).filter(Boolean);

export function listedIn(text: string): string[] {
  return filled(text.match(ENTRY) ?? [])
    .map((entry) => entry.replace(/\.$/, ""))
    .filter(Boolean);
}

/** Never more than there are, and without reading them. */
export function countEntries(text: string): number {
  return filled(text.replace(/["(].*/s, "").split(/[,;/\n]/)).length;
}

/** The things that "et" or "and" joins. "Une cape rouge et noire" is one, unless `isThing` knows its last word. */
export function conjoined(entry: string, isThing: (name: string) => boolean): string[] {
  const [first = "", ...others] = entry.split(CONJUNCTION);
  const things = [first];
  let end = first.length;
  for (const next of others) {
    const link = CONJUNCTION.exec(entry.slice(end))?.[0] ?? "";
    end += link.length + next.length;
    const last = things.at(-1) as string;
    const { name } = counted(next);
    const twoNouns = /et|and|&/i.test(link) && (name.includes(" ") || !counted(last).name.includes(" "));
    if (/\p{L}{2}/u.test(next) && (name !== next || twoNouns || link.includes("+") || isThing(name))) things.push(next);
    else things[things.length - 1] = last + link + next;
  }
  return things;
}

/** Takes off the article or the number before a name. */
export function counted(written: string): { name: string; count?: number } {
  const name = written.replace(ARTICLE, "");
  const [, digits, word = "", rest = ""] =
    /^(?:[x×]?(\d{1,4}) ?[x×]? |(\p{L}+) (?:de |d['’]|of )?)(\p{L}.*)$/iu.exec(name) ?? [];
  const count = digits ? Number(digits) : countCalled(word);
  return count > 0 && !UNIT.test(rest) ? { name: rest, count } : { name: name || written };
}

/** `15 m`, `3 jours`. */
export function isMeasure(text: string): boolean {
  const [, unit = ""] = /^\d{1,4} ?(\p{L}+)\.?$/u.exec(text) ?? [];
  return UNIT.test(unit);
}

/** The `17` of `Glock 17`, which may be a model's number. A plural is counted, and no figure of a thing is so large. */
export function modelNumberIn(entry: string): string | undefined {
  return /^[^(:[]*\p{L}(?<![sx]) (\d{2,4})(?= ?(?:$|[([:]| [-–—] ))/u.exec(entry)?.[1];
}

/** Takes off `x2` or `(x2)` after a name. */
export function multiplied(entry: string): { entry: string; count?: number } {
  const match = /(?: [x×*]|[×*]) ?(\d{1,4})(?= ?\(|$)| ?\([x×] ?(\d{1,4})\)/i.exec(entry);
  if (!match || entry.startsWith('"')) return { entry };
  return { entry: entry.replace(match[0], ""), count: Number(match[1] ?? match[2]) };
}

export interface Parts {
  /** With its quotes, if any. */
  name: string;
  figures: string[];
}

export function rosterParts(entry: string): Parts {
  const [, name = entry, number = "", inParentheses = ""] = PARTS.exec(entry) ?? [];
  return { name: name.trim(), figures: filled([number, ...(inParentheses.match(FIGURE) ?? [])]) };
}

export function sheetParts(entry: string): Parts {
  if (entry.startsWith('"')) return rosterParts(entry);
  const start = FIRST_FIGURE.exec(entry)?.index ?? entry.length;
  const figures = entry
    .slice(start)
    .replace(/^(?: ?:| [-–—] | de | of | for (?=str))/i, "")
    .replace(/\blvl\.? ?/i, "level ")
    .replace(/[()[\]]/g, ",");
  return { name: entry.slice(0, start).trim(), figures: filled(figures.match(FIGURE) ?? []) };
}
