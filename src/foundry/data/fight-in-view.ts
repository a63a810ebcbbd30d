// What this user may know of a fight. The windows, the API and the documents all answer from here.
import { withoutSecrets } from "../../engine/effects/secrets.ts";
import type { Fight, Fighter } from "../../engine/fight/fight.ts";
import { awaitedIn, phaseOf } from "../../engine/fight/standing.ts";
import { visibleFight } from "../../engine/fight/visibility.ts";
import { viewer } from "../words.ts";
import type { LoadedFight } from "./loaded-fight.ts";

/** In the fight's order, without the hidden unless this is a GM. */
export function fightersInView({ fight, cast }: LoadedFight): Fighter[] {
  return visibleFight(fight, cast, viewer()).fighters;
}

export function awaitedInView(loaded: LoadedFight): Fighter[] {
  const awaited = awaitedIn(loaded.ruleSet, loaded.fight);
  return fightersInView(loaded).filter((fighter) => awaited.includes(fighter));
}

/** Foundry's `turn`: the place of whoever acts among those in view, where one fighter acts at a time. */
export function turnInView(loaded: LoadedFight): number | null {
  const { ruleSet, fight } = loaded;
  const [acting] = phaseOf(ruleSet, fight)?.sequential ? awaitedIn(ruleSet, fight) : [];
  const index = fightersInView(loaded).findIndex((fighter) => fighter === acting);
  return index < 0 ? null : index;
}

export function duelInView({ ruleSet, fight, cast }: LoadedFight): Fighter[] | undefined {
  return ruleSet.duelists?.(visibleFight(fight, cast, viewer()));
}

/** Those whom this user may pick as a fighter's target: enemies first. */
export function targetsFor({ fight, cast }: LoadedFight, fighter: Fighter): Fighter[] {
  const seen = fight.fighters.filter(({ id }) => id !== fighter.id && (game.user.isGM || !cast[id]?.hidden));
  return [...seen.filter(({ side }) => side !== fighter.side), ...seen.filter(({ side }) => side === fighter.side)];
}

/** What this user's odds and figures rest on: a player's count no secret effect. Find fighters in it by their ids. */
export function knownFight({ ruleSet, fight }: Pick<LoadedFight, "ruleSet" | "fight">): Fight {
  return game.user.isGM ? fight : withoutSecrets(ruleSet, fight);
}
