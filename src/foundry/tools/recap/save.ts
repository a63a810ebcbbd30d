import { BYSTANDER } from "../../../engine/fight/visibility.ts";
import { isSame } from "../../../engine/history/changes.ts";
import { asClosed } from "../../../recap/annals.ts";
import { toldRounds, type History } from "../../../recap/recap.ts";
import { fightName, underName } from "../../data/fight-name.ts";
import { journalDocument, recapId } from "../../data/journal-document.ts";
import { isAsGiven, pageDigest } from "../../data/saved-recap.ts";
import { write } from "../../data/write.ts";
import { readStoredJournal } from "../../referee/journal-store.ts";
import { checkLease } from "../../referee/lease.ts";
import { SYSTEM_ID } from "../../system.ts";
import { createQueue } from "../../wait.ts";
import { text, viewer } from "../../words.ts";
import { closingHistory, historyOf, htmlOf, withFighters } from "./history.ts";
import { keepFight } from "./mission-store.ts";

/** Each is a JournalEntry of its own, so that sharing one never shows the other. */
const VERSIONS = {
  players: { forGm: false, title: "recap.entry", level: "OBSERVER" },
  gm: { forGm: true, title: "closing.gmRecap", level: "NONE" },
} as const;

type Version = (typeof VERSIONS)[keyof typeof VERSIONS];

interface Draft {
  _id: string;
  version: Version;
  name: string;
  content: string;
  /** How many entries of the journal went into it. */
  told: number;
}

const inTurn = createQueue();

const pageOf = (id: string): JournalEntryPage | undefined => game.journal.get(id)?.pages.get(id);

/** When the fight began, as its journal's name has it. */
function dateOf(document: JournalEntry | undefined): string {
  const now = new Date().toLocaleString(game.i18n.lang, { dateStyle: "short", timeStyle: "short" });
  return /.*\((.+)\)/.exec(document?.name ?? "")?.[1] ?? now;
}

/** A players' recap that was saved at the ending, and that the GM has deleted since. */
function isUnwanted(document: JournalEntry | undefined, combatId: string | null, { forGm }: Version): boolean {
  return !forGm && !!document?.getFlag(SYSTEM_ID, "recapped") && !pageOf(recapId(combatId, forGm));
}

/** Nothing if its reader saw nothing happen. */
async function draft(
  history: History,
  combatId: string | null,
  document: JournalEntry | undefined,
  version: Version,
): Promise<Draft[]> {
  const { forGm, title } = version;
  const { journal } = history;
  const told = journal.entries.length;
  if (told >= journal.head && toldRounds(journal, forGm ? viewer() : BYSTANDER).length === 0) return [];
  const content = await htmlOf(asClosed(history), { forGm, figures: forGm });
  const dated = text(title, { date: dateOf(document) });
  const given = fightName(document);
  const name = given ? underName(given, dated) : withFighters(dated, history, forGm);
  return [{ _id: recapId(combatId, forGm), version, name, content, told }];
}

/** An entry that exists keeps the name, the permissions and any edits that the GM gave it. */
async function store({ _id, version, name, content, told }: Draft): Promise<void> {
  const given = { name, digest: pageDigest(content) };
  const changes = { text: { content }, flags: { [SYSTEM_ID]: { told, given } } };
  const pages = [{ _id, name: text("recap.title"), type: "text" as const, ...changes }];
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS[version.level] };
  const entry = game.journal.get(_id);
  const page = pageOf(_id);
  const before = page?.getFlag(SYSTEM_ID, "given");
  if (entry && entry.name === before?.name && entry.name !== name) await write(entry, { name });
  if (page && before && !isAsGiven(page)) return;
  if (page?.getFlag(SYSTEM_ID, "told") === told && isSame(before, given)) return;
  if (page) await write(page, changes);
  else if (entry) await entry.createEmbeddedDocuments("JournalEntryPage", pages, { keepId: true });
  else await JournalEntry.create({ _id, name, ownership, pages }, { keepId: true, keepEmbeddedIds: true });
  // A module may cancel a write, which then fails in silence.
  if (!isSame(pageOf(_id)?.getFlag(SYSTEM_ID, "given"), given)) throw new Error("A recap was not saved.");
}

/** Saves the players' version of a fight that the referee has just left over, in place of any earlier one. */
export function saveRecap(combat: Combat): Promise<void> {
  return inTurn(async () => {
    const history = historyOf(combat);
    const document = journalDocument(combat);
    if (!history || isUnwanted(document, combat.id, VERSIONS.players)) return;
    const [drafted] = await draft(history, combat.id, document, VERSIONS.players);
    if (!drafted) return;
    checkLease();
    await store(drafted);
    // The GM may have deleted the journal meanwhile.
    const left = journalDocument(combat);
    if (!left?.getFlag(SYSTEM_ID, "recapped")) await left?.setFlag(SYSTEM_ID, "recapped", true);
  });
}

/**
 * The versions of a fight's recap that may need saving. While the Combat is there, that is each: a fighter may have been
 * hidden or renamed. The journal alone knows less, and gives only those that are missing or behind it. One that does not
 * say what it has told always stays. Throws if the journal cannot be told.
 */
export async function draftRecaps(document: JournalEntry, combatId: string): Promise<Draft[]> {
  const { journal, damaged } = readStoredJournal(document);
  const combat = game.combats.get(combatId);
  const due = Object.values(VERSIONS).filter((version) => {
    const page = pageOf(recapId(combatId, version.forGm));
    if (!page) return !isUnwanted(document, combatId, version);
    const told = page.getFlag(SYSTEM_ID, "told");
    return told !== undefined && (!!combat || told < journal.entries.length);
  });
  const isBlank = damaged.length === 0 && journal.live.every(({ played }) => played.length === 0);
  if (due.length === 0 || isBlank) return [];
  const history = closingHistory(document, combat);
  if (!history) throw new Error(`No fight can be read from "${document.name}".`);
  return (await Promise.all(due.map((version) => draft(history, combatId, document, version)))).flat();
}

/** Once it resolves, the recaps are in the world, the open mission has its story, and the journal can go. */
export function saveRecaps(document: JournalEntry, combatId: string): Promise<void> {
  return inTurn(async () => {
    for (const drafted of await draftRecaps(document, combatId)) await store(drafted);
    await keepFight(document, combatId);
  });
}
