import type { Viewer } from "../engine/fight/visibility.ts";
import { firstComers, latest, type History, type Moment } from "./moment.ts";
import { returnsIn, withReturns } from "./returns.ts";
import { deedsOf, scenesByRound, withArrivals, type Deeds, type Scene } from "./scenes.ts";

/** All that a fight's story is told from, as plain data: it can outlive the journal. */
export interface Annals extends Deeds {
  /** The present, or the fight's ending. */
  now: Moment;
  /** The round under way. None once the fight is over. */
  current?: number;
  firstComers?: string[];
}

export function annalsOf(history: History): Annals {
  const { fight, journal } = history;
  const now = latest(history);
  return {
    ...deedsOf(journal),
    now: { fight: now.fight, cast: now.cast },
    current: fight.phase === "over" ? undefined : fight.round,
    firstComers: firstComers(history),
  };
}

/** A fight that is closed before its end has no next round to announce. */
export function asClosed(history: History): History {
  return { ...history, fight: { ...history.fight, phase: "over" } };
}

/** Each round's scenes, with those who come and go. */
export function roundsOf(annals: Annals, viewer: Viewer): Map<number, Scene[]> {
  const rounds = [...scenesByRound(annals, viewer)];
  const returns = returnsIn(
    rounds.flatMap(([, scenes]) => scenes),
    annals.now,
  );
  return withArrivals(
    new Map(rounds.map(([round, scenes]) => [round, scenes.map((scene) => withReturns(scene, returns))])),
    annals.firstComers && new Set(annals.firstComers.map((id) => returns.get(id) ?? id)),
  );
}
