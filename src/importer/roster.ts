import { Refusal, type Phrase } from "../engine/phrase.ts";
import type { RuleSet } from "../engine/fight/rule-set.ts";
import { SIDES } from "../engine/fight/standing.ts";
import { fold, type Catalog, type Language, type RosterEntry } from "./catalog.ts";
import type { Written } from "./columns.ts";
import { textOf } from "./decode.ts";
import { readFighter, type Draft } from "./fighter.ts";
import { IMPORT_LIMITS, reject } from "./limits.ts";
import { noCorrections, Reading, type Corrections, type Question } from "./reading.ts";
import { holdsValues, readSheets } from "./sheet/index.ts";
import { findHeader, readTable, type Header } from "./table.ts";
import { findOption } from "./values.ts";

export interface Roster {
  /** Empty when there is any error. */
  fighters: RosterEntry[];
  /** What the roster calls each side that it names. */
  sideNames: Record<string, string>;
  warnings: Phrase[];
  errors: Phrase[];
  questions: Question[];
  /** Every character as far as it could be read, errors or not, for the GM to correct. */
  drafts: (RosterEntry & Pick<Draft, "id" | "lines" | "kept" | "refused">)[];
}

const [ALLIES, ENEMIES] = SIDES;
const JSON_START = /^\s*(?:\[\s*)?\{\s*"/;

/** A side with a name of its own, such as "Orcs", takes the first side that no row claims. */
function takeSides(reading: Reading, drafts: Draft[]): Pick<Roster, "drafts" | "sideNames"> {
  const field = reading.catalog.vocabulary.details.side;
  const claimed = new Set(drafts.map(({ side }) => side && findOption(field, side.text)));
  const free: string[] = SIDES.filter((side) => !claimed.has(side));
  const given = new Map<string, string | undefined>();
  const sideNames: Record<string, string> = {};

  const sided = drafts.map(({ side: cell, npc, ...draft }) => {
    const { source, count } = draft;
    let side: string = (npc ?? count > 1) ? ENEMIES : ALLIES;
    if (cell) {
      reading.at(cell, () => {
        const name = fold(cell.text);
        if (!given.has(name)) given.set(name, findOption(field, cell.text) ?? free.shift());
        side = given.get(name) ?? reject("tooManySides", { limit: SIDES.length });
        sideNames[side] ??= cell.text;
      });
    }
    source.system.npc = npc ?? (side !== ALLIES || count > 1);
    return { ...draft, side };
  });
  return { drafts: sided, sideNames };
}

/** A sheet too may have a table of weapons with a name column, or a line that reads "Nom" or "Nom, prénom : …". */
function isInSheet(reading: Reading, text: string, { cells, known, above }: Header): boolean {
  if (known === 1 && (cells.length === 1 || cells.some((cell) => cell.includes(":"))))
    return holdsValues(reading, text);
  return !cells.some((cell) => reading.findColumn(cell)?.is === "trait") && holdsValues(reading, above);
}

function charactersIn(reading: Reading, text: string): Iterable<Written> {
  if (JSON_START.test(text)) reject("json");
  const header = findHeader(reading, text);
  if (header?.named && !isInSheet(reading, text, header)) return readTable(reading, text, header);
  if (header && !holdsValues(reading, text)) reject("noNameColumn", { row: header.row });
  return readSheets(reading, text);
}

function draftsOf(reading: Reading, characters: Iterable<Written>): Draft[] {
  const drafts: Draft[] = [];
  let [items, kept] = [0, 0];
  for (const written of characters) {
    const draft = readFighter(reading, written);
    const { source } = draft;
    items += source.items.length + [source, ...source.items].flatMap(({ effects = [] }) => effects).length;
    kept += String(source.system.biography).length;
    if (items > IMPORT_LIMITS.items) reject("tooManyInAll", { limit: IMPORT_LIMITS.items });
    if (kept > IMPORT_LIMITS.kept) reject("tooMuchKept");
    drafts.push(draft);
    if (reading.errors.length > IMPORT_LIMITS.errors) break;
  }
  return drafts.length > 0 ? drafts : reject("nobody");
}

/** Reads a CSV file or sheets. `language` only settles what could be in either. */
export function readRoster(
  input: Uint8Array | string,
  ruleSet: RuleSet,
  catalog: Catalog,
  language: Language,
  corrections: Corrections = noCorrections(),
): Roster {
  const reading = new Reading(ruleSet, catalog, language, corrections);
  try {
    const { drafts, sideNames } = takeSides(reading, draftsOf(reading, charactersIn(reading, textOf(input))));
    const { warnings, errors, questions } = reading;
    const fighters =
      errors.length > 0
        ? []
        : drafts.map(({ source, side, count, experience }) => ({
            source,
            side,
            count,
            ...(experience && { experience }),
          }));
    return { fighters, sideNames, warnings, errors, questions, drafts };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { fighters: [], sideNames: {}, warnings: [], errors: [error.reason], questions: [], drafts: [] };
  }
}
