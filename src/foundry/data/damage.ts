import { phrase, refusal, type Phrase } from "../../engine/phrase.ts";
import { isHidden } from "./combatants.ts";
import { flawOf } from "./loaded-fight.ts";

const NAMES_LISTED = 2;

export function firstNames(all: string[]): (string | Phrase)[] {
  const more = all.length - NAMES_LISTED;
  return more > 1 ? [...all.slice(0, NAMES_LISTED), phrase("tracker.more", { more })] : all;
}

/** A Combat has no name, so it is known by its first fighters. `forGm` lets the hidden be among them. */
export function nameOfFight(combat: Combat, forGm = game.user.isGM): Phrase {
  const all = combat.combatants.filter((one) => forGm || !isHidden(one)).map(({ name }) => name ?? "");
  return all.length > 0 ? phrase("damage.fightOf", { names: firstNames(all) }) : phrase("damage.thisFight");
}

/** Why `loadCombat` gave nothing. The referee sends it to players, so it names nobody hidden. */
export function whyNotLoaded(combat: Combat): Phrase {
  return flawOf(combat) ? refusal("damagedFight", { fight: nameOfFight(combat, false) }) : refusal("noFighters");
}

/** Logs what a task broke on, deep in a journal's entries where reading them does not look, and gives what to say. */
export function unusableJournal(combat: Combat, task: "recap" | "revision", error: unknown): Phrase {
  console.error(error);
  return phrase(`damage.unusable.${task}`, { fight: nameOfFight(combat) });
}
