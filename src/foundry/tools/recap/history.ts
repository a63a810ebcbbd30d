import { BYSTANDER } from "../../../engine/fight/visibility.ts";
import { languageOf, type Language } from "../../../importer/catalog.ts";
import { block } from "../../../recap/blocks.ts";
import type { Reader } from "../../../recap/fight-teller.ts";
import { render } from "../../../recap/formats.ts";
import { recap, type History } from "../../../recap/recap.ts";
import { dictionaryOf, type Dictionary } from "../../../words/narrator.ts";
import { unusableJournal } from "../../data/damage.ts";
import { firstNames } from "../../data/fight-name.ts";
import { flawIn, loadCombat, serializeFight, withActors } from "../../data/loaded-fight.ts";
import type { StoredFight } from "../../data/models/fight.ts";
import { gmsFighters } from "../../data/players.ts";
import { readJournal, readStoredJournal } from "../../referee/journal-store.ts";
import { rebuildFight } from "../../referee/rebuild.ts";
import { SYSTEM_ID } from "../../system.ts";
import { narratorFor, text, viewer } from "../../words.ts";

export interface RecapChoices {
  /** By default, the whole fight. */
  round?: number;
  /** By default, the user's own. */
  language?: Language;
  /** Only a GM can have the GM's version. */
  forGm?: boolean;
  figures?: boolean;
}

const dictionaries = new Map<Language, Dictionary>();

/** Foundry loads only the user's language, and a recap may be in the other. */
async function loadDictionary(language: Language): Promise<Dictionary> {
  const url = foundry.utils.getRoute(`systems/${SYSTEM_ID}/lang/${language}.json`);
  const dictionary = dictionaries.get(language) ?? dictionaryOf(language, (await (await fetch(url)).json()) as object);
  dictionaries.set(language, dictionary);
  return dictionary;
}

export function historyOf(combat: Combat): History | undefined {
  const loaded = loadCombat(combat);
  return loaded && { ...loaded, journal: readJournal(combat), isGms: gmsFighters(loaded) };
}

/** What a journal tells by itself, once its Combat is gone or damaged. Each fighter is as it was last seen. */
export function historyIn(document: JournalEntry): History | undefined {
  const { journal } = readStoredJournal(document);
  const rebuilt = rebuildFight(journal.entries);
  const casts = journal.entries.flatMap(({ played }) => played.flatMap(({ cast }) => Object.entries(cast)));
  return rebuilt && { ...rebuilt, cast: Object.fromEntries(casts), journal };
}

/** A fight as it is closed. If its Combat is damaged, the journal gives the fight, and the combatants their sheets. */
export function closingHistory(document: JournalEntry, combat?: Combat): History | undefined {
  const sound = combat && historyOf(combat);
  const told = sound ?? historyIn(document);
  if (sound || !told || !combat) return told;
  const stored = JSON.parse(serializeFight({ seq: 0, fight: told.fight })) as StoredFight;
  const loaded = !flawIn(combat, stored) && withActors(combat, stored);
  return loaded ? { ...told, fight: loaded.fight, cast: { ...told.cast, ...loaded.cast } } : told;
}

/** A title, followed by the first fighters: the heroes, if any. */
export function withFighters(title: string, { fight, cast }: History, forGm: boolean): string {
  const fighters = fight.fighters.toSorted((a, b) => Number(a.npc) - Number(b.npc));
  const all = fighters.flatMap(({ id }) => (cast[id] && (forGm || !cast[id].hidden) ? cast[id].name : []));
  return all.length > 0 ? text("closing.withFighters", { title, names: firstNames(all) }) : title;
}

export async function readerFor(choices: RecapChoices): Promise<Reader> {
  const { language = languageOf(game.i18n.lang), forGm, figures = false } = choices;
  const dictionary = await loadDictionary(language);
  return { dictionary, viewer: forGm && game.user.isGM ? viewer() : BYSTANDER, figures };
}

/** A recap as HTML, in which users' text is escaped. */
export async function htmlOf(history: History, choices: RecapChoices = {}): Promise<string> {
  return render(recap(history, { ...(await readerFor(choices)), round: choices.round }), "html");
}

/** Empty for a combat with no fighter. If it cannot be told, the text says so. */
export async function recapHtml(combat: Combat, choices?: RecapChoices): Promise<string> {
  const history = historyOf(combat);
  try {
    return history ? await htmlOf(history, choices) : "";
  } catch (error) {
    return render([block("text", narratorFor().sentence(unusableJournal(combat, "recap", error)))], "html");
  }
}
