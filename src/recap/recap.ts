import type { Journal } from "../engine/history/journal.ts";
import type { Viewer } from "../engine/fight/visibility.ts";
import { annalsOf } from "./annals.ts";
import type { Block } from "./blocks.ts";
import { FightTeller, type Reader } from "./fight-teller.ts";
import { afterRound, type History } from "./moment.ts";
import { deedsOf, hasDeeds, scenesByRound } from "./scenes.ts";

export type { History };

export interface RecapOptions extends Reader {
  /** By default, the whole fight. */
  round?: number;
}

/** The rounds of which there is more to tell than bare rolls. */
export function toldRounds(journal: Journal, viewer: Viewer): number[] {
  const rounds = [...scenesByRound(deedsOf(journal), viewer)];
  return rounds.flatMap(([round, scenes]) => (scenes.some(hasDeeds) ? [round] : []));
}

export function recap(history: History, { round: only, ...reader }: RecapOptions): Block[] {
  const annals = annalsOf(history);
  const { now } = annals;
  const teller = new FightTeller(history.ruleSet, annals, reader);
  const told = [...teller.rounds].flatMap(([round, scenes]) =>
    only === undefined || round === only ? teller.round(round, scenes) : [],
  );
  const isLatest = only === undefined || !toldRounds(history.journal, reader.viewer).some((round) => round > only);
  const then = only === undefined || (isLatest && now.fight.phase === "over") ? now : afterRound(history, only);
  return [...told, ...teller.states(then), ...teller.prompt(history.isGms, isLatest ? now : then)];
}
