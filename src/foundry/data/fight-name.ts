import { phrase, type Phrase, type Value } from "../../engine/phrase.ts";
import { SYSTEM_ID } from "../system.ts";
import { abridged, text } from "../words.ts";
import { isHidden } from "./combatants.ts";

/** The name of the encounter that a fight was launched from. Its journal keeps it too, since that outlives the Combat. */
export function fightName(document: Combat | JournalEntry | undefined): string | undefined {
  const name: unknown = document && foundry.utils.getProperty(document, `flags.${SYSTEM_ID}.name`);
  return name && typeof name === "string" ? name : undefined;
}

/** The title of one of a fight's journal entries. */
export function underName(name: string | undefined, title: string): string {
  return name ? text("encounters.titled", { name, title }) : title;
}

const NAMES_LISTED = 2;

export const firstNames = (all: string[]): Value[] => abridged(all, NAMES_LISTED);

/** In a message, a fight is known by its first fighters. `forGm` lets the hidden be among them. */
export function nameOfFight(combat: Combat, forGm = game.user.isGM): Phrase {
  const all = combat.combatants.filter((one) => forGm || !isHidden(one)).map(({ name }) => name ?? "");
  return all.length > 0 ? phrase("damage.fightOf", { names: firstNames(all) }) : phrase("damage.thisFight");
}
