// Third stage: a line becomes entries, each a label with its value, or else a piece of plain text.
import { fold } from "../catalog.ts";
import { DICE } from "../items/figures.ts";
import { isRated } from "../items/lists.ts";
import { labelled, type Reading } from "../reading.ts";
import { isBlank } from "../values.ts";
import { clausesOf, isProse, SEPARATOR, type Clause } from "./clauses.ts";
import { ORNAMENT, type Line } from "./markup.ts";
import { RATING, readRating } from "./ratings.ts";
import { respelled } from "./respelling.ts";
import { isGroup, isRatable, isRelation, listCalled, meaningOf, qualifiedList, type Meaning } from "./words.ts";

export interface Entry extends Clause {
  meaning?: Meaning;
  /** As it was written, for the biography or for the reader of items. */
  written: string;
  /** The label that it stands under in its line, such as `Physique`. */
  group?: Entry;
}

export type Parsed = Line & { entries: Entry[] };

const LABEL = String.raw`\p{L}[\p{L}'’&/. -]{0,40}?(?: ?\([^()]{1,80}\))??`;
const REMARKS = String.raw`(?: {0,2}[(\[][^()[\]]{0,200}[)\]]){0,3}`;
const RATED = new RegExp(
  String.raw`(?:(?:et|and) )?(${LABEL})(?:[ .…_]{0,60}(?:-?>|=>|→)? {0,2})((?:${RATING}|\d*d\d+(?: ?[+-] ?\d+)?)${REMARKS})[ .•]*`,
  "uy",
);
const RATING_FIRST = new RegExp(String.raw`^(${RATING}) +(?:en |in |de )?(\p{L}.{0,40})$`, "u");
/** The word that may announce one. */
export const SPECIALITY = /^sp[eé](?:c|cialit[eéy]|cialty|ciali[sz]ation)?s?\.?(?: ?: ?| |$)/iu;
const BRACKETED =
  /(?<=^|[,;:|] ?)(\p{L}[\p{L}'’ -]{0,60}?) ?\(((?:[^()]|\([^()]{0,80}\)){1,600})\)(?= ?(?:$|[,;.|]))/gu;
/** `Dextérité ?`, `Charisme ▸ beaucoup`: the GM is told that it has no value. */
const UNRATED = new RegExp(String.raw`^(\p{L}[\p{L}'’ ]{1,30}?) (?:${ORNAMENT} |(?=\?+$))(.{1,40})$`, "u");
const GOES_ON = /\d \p{Ll}+ \p{L}/u;
const LONGEST_PIECE = 2000;

/** Whether a label and a number make sense together, wherever they stand. */
function isValue(reading: Reading, { label, text, meaning }: Entry): boolean {
  if (meaning?.is === "trait") {
    // `Force +1` is the damage of a weapon, where weapons have such a figure.
    const figures = Object.values(reading.catalog.vocabulary.figures).flat();
    return !text.startsWith("+") || !figures.some(({ names }) => names.includes(fold(label)));
  }
  return meaning?.is === "list" ? !!meaning.list.carried : meaning?.is === "figure" || meaning?.is === "purse";
}

/** `Force 3 Agilité +2 (souple)`: labels and numbers with no colon. Nothing, if the piece is other text. */
function ratedEntries(reading: Reading, piece: string, cell: number): Entry[] {
  if (piece.length > LONGEST_PIECE) return [];
  const entryOf = (label: string, text: string, written: string): Entry => ({
    label,
    text,
    written: written.trim(),
    cell,
    meaning: meaningOf(reading, label),
  });
  const entries: Entry[] = [];
  let end = 0;
  RATED.lastIndex = 0;
  for (let match = RATED.exec(piece); match; match = RATED.exec(piece)) {
    const entry = entryOf((match[1] as string).trim(), match[2] as string, match[0]);
    // In `Bagarre 2 ou 3`, the line goes on in words.
    if (entries.length > 0 && !entry.meaning && /^\p{Lu}/u.test(piece) && /^\p{Ll}/u.test(entry.label)) break;
    entries.push(entry);
    end = match.index + match[0].length;
  }
  const [last, rest] = [entries.at(-1), piece.slice(end)];
  if (last && !rest) return entries;
  if (last && entries.some((entry) => entry.meaning?.is === "trait" && isValue(reading, entry))) {
    // In columns, the last label may have been left blank.
    const blank = entryOf(rest, "", rest);
    if (entries.length > 1 && isRatable(blank.meaning)) return [...entries, blank];
    return entries.with(-1, { ...last, text: `${last.text} ${rest}`, written: `${last.written} ${rest}` });
  }

  const [, rating = "", label = ""] = RATING_FIRST.exec(piece) ?? [];
  const reversed = entryOf(label, rating, piece);
  const isSpelledOut = reversed.meaning?.is === "item" || reading.findColumn(label.replace(/\.$/, ""), true);
  if (isRatable(reversed.meaning) && isSpelledOut) return [reversed];
  const [, trait = "", odd = ""] = UNRATED.exec(piece) ?? [];
  if (reading.findColumn(trait, true)?.is === "trait") return [entryOf(trait, odd, piece)];
  // `Armor none`
  const space = piece.indexOf(" ");
  const blank = entryOf(piece.slice(0, Math.max(space, 0)), piece.slice(space + 1), piece);
  return blank.meaning?.is === "list" && isBlank(reading.catalog.vocabulary, blank.text) ? [blank] : [];
}

/** The pieces between separators, each with the separator before it. A dash may also lead to a value: `Force - 3`. */
function piecesOf(reading: Reading, text: string): { before: string; piece: string }[] {
  const parts = text.split(SEPARATOR);
  const pieces: { before: string; piece: string }[] = [];
  for (let at = 0; at < parts.length; at += 2) {
    const [before, piece, last] = [parts[at - 1] ?? "", (parts[at] as string).trim(), pieces.at(-1)];
    const rest = /^\d*d\d/.test(piece) ? "" : readRating(piece)?.rest;
    const leads =
      last &&
      /[-–—/]/.test(before) &&
      rest !== undefined &&
      (!/^\p{L}/u.test(rest) || isRatable(meaningOf(reading, last.piece.slice(-60).replace(/^.*[\d●○] +/, ""))));
    if (!leads) pieces.push({ before, piece });
    else last.piece += (/^\d/.test(piece) && /^ [-/]/.test(before) ? before : " ") + piece;
  }
  return pieces.filter(({ piece }) => piece);
}

/** How many of the pieces are the label's own value, which runs up to the first that is known to be another's. */
function countOwned(
  reading: Reading,
  { label, text, meaning }: Omit<Entry, "written">,
  pieces: { piece: string; rated: Entry[] }[],
  outer: Entry | undefined,
): number {
  if (!label || isGroup(meaning)) return 0;
  const { sheet } = reading.catalog.vocabulary;
  const ownsAll =
    isProse(meaning) ||
    [sheet.powerLabels, sheet.verbatim].some((labels) => labels.includes(fold(label))) ||
    (meaning?.is === "figure" && pieces.length === 1);
  // In `Sire : Mahaut, 8e génération`, the rank is Mahaut's.
  const isTheirs = (entry: Entry): boolean => isRelation(reading, label) && readRating(entry.text)?.as === "rank";
  const foreign = pieces.findIndex(
    ({ rated }, rank) =>
      !ownsAll &&
      (rank > 0 || !(meaning?.is === "name" || (/^\p{L}{3}/u.test(text) && readRating(text)))) &&
      rated.some((entry) => isValue(reading, entry) && !isTheirs(entry)),
  );
  // In `Armes : épée, dégâts : 3 ; dague` and `Sac : flèches : 20, corde`, the list goes on after the figure.
  const within = outer?.meaning?.is === "list" ? outer.meaning.list : undefined;
  const opening = pieces[0]?.piece ?? "";
  const isFigure = meaning?.is === "figure" || /^\d+$/.test(opening) || (within?.free && DICE.test(opening));
  const most = within && isFigure ? Math.min(1, pieces.length) : pieces.length;
  return Math.min(most, foreign < 0 ? most : foreign);
}

function entriesOfClause(reading: Reading, clause: Clause, outer: Entry | undefined): Entry[] {
  const { label, text, cell } = clause;
  const { sheet } = reading.catalog.vocabulary;
  let meaning = meaningOf(reading, label) ?? (label.includes(",") ? joinedName(reading, label) : undefined);
  if (text && !readRating(text)) meaning ??= qualifiedList(reading, label);
  const list = (meaning?.is === "trait" || meaning?.is === "figure") && !readRating(text) && listCalled(reading, label);
  if (list) meaning = { is: "list", list };
  const pieces = piecesOf(reading, text).map((one) => ({ ...one, rated: ratedEntries(reading, one.piece, cell) }));
  // A sentence may speak of a trait: "It ages a victim. Stamina 3 or less dies."
  const [only, ...more] = pieces.filter(({ rated }) => rated.length > 0);
  if (only && more.length === 0 && only !== pieces[0] && only.before.includes(".") && GOES_ON.test(only.piece))
    only.rated = [];
  // "Background" is a story, or a list of backgrounds.
  const listsBackgrounds = sheet.backgrounds.includes(fold(label)) && pieces.every(({ rated }) => rated.length > 0);
  if (isProse(meaning) && listsBackgrounds && text) meaning = { is: "heading" };

  const owned = countOwned(reading, { ...clause, meaning }, pieces, outer);
  const own =
    owned === pieces.length && owned > 0
      ? text
      : pieces
          .slice(0, owned)
          .map(({ before, piece }) => before + piece)
          .join("");
  const head: Entry = {
    label,
    text: own,
    cell,
    meaning,
    written: labelled(reading.language, label, own),
    group: isGroup(meaning) ? undefined : outer,
  };

  const group = label && !own ? head : outer;
  const others = pieces.slice(owned).flatMap(({ piece, rated }): Entry[] => {
    const entries = rated.map((entry) =>
      entry.meaning?.is === "trait" && !isValue(reading, entry) ? { ...entry, meaning: undefined } : entry,
    );
    return entries.length > 0 ? entries : [{ label: "", text: piece, written: piece, cell }];
  });
  return [...(label ? [head] : []), ...others.map((entry) => ({ ...entry, group }))];
}

/** "Nom, prénom" is a name's label. */
function joinedName(reading: Reading, label: string): Meaning | undefined {
  return label.split(",").every((word) => meaningOf(reading, word)?.is === "name")
    ? { is: "name", part: "whole" }
    : undefined;
}

/** `Talents (Vigilance 2, Bagarre 1)` is a group, and `Ysolde (Force 1, Agilité 2)` a character. */
function withGroupsOpened(reading: Reading, text: string): string {
  if (!text.includes("(")) return text;
  return text.replace(BRACKETED, (all, label: string, inside: string, at: number) => {
    const meaning = meaningOf(reading, label);
    const opensGroup = meaning?.is === "heading" || (meaning?.is === "list" && isRated(meaning.list));
    if (!opensGroup && (meaning ?? at > 0)) return all;
    const rated = piecesOf(reading, inside).flatMap(({ piece }) => ratedEntries(reading, piece, 0));
    const known = rated.filter(
      (entry) => entry.meaning?.is === "trait" || (opensGroup && entry.meaning?.is === "item"),
    );
    return known.length > (opensGroup ? 0 : 1) ? `${label}: ${inside}` : all;
  });
}

export function entriesOf(reading: Reading, text: string): Entry[] {
  const entries: Entry[] = [];
  let group: Entry | undefined;
  for (const clause of clausesOf(reading, withGroupsOpened(reading, respelled(reading, text)))) {
    const last = entries.at(-1);
    if (last?.meaning?.is === "trait" && SPECIALITY.test(clause.label) && !/\d/.test(clause.text)) {
      last.text += ` (${clause.text})`;
      last.written += ` (${clause.text})`;
      continue;
    }
    const found = entriesOfClause(reading, clause, group?.cell === clause.cell ? group : undefined);
    if (clause.label && isGroup(found[0]?.meaning)) group = found[0];
    // With a rating, "Histoire" is something that one knows.
    for (const entry of found) if (isProse(entry.meaning) && readRating(entry.text)?.rest === "") delete entry.meaning;
    entries.push(...found);
  }
  return entries;
}
