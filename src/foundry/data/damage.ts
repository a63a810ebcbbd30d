import { phrase, refusal, type Phrase } from "../../engine/phrase.ts";
import { nameOfFight } from "./fight-name.ts";
import { flawOf } from "./loaded-fight.ts";

/** Why `loadCombat` gave nothing. The referee sends it to players, so it names nobody hidden. */
export function whyNotLoaded(combat: Combat): Phrase {
  return flawOf(combat) ? refusal("damagedFight", { fight: nameOfFight(combat, false) }) : refusal("noFighters");
}

/** Logs what a task broke on, deep in a journal's entries where reading them does not look, and gives what to say. */
export function unusableJournal(combat: Combat, task: "recap" | "revision", error: unknown): Phrase {
  console.error(error);
  return phrase(`damage.unusable.${task}`, { fight: nameOfFight(combat) });
}
