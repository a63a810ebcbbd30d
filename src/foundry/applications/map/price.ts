// What moving a token would cost this user. The ruler shows it, and the move goes by it.
import { findFighter, getFighter, type Fighter } from "../../../engine/fight/fight.ts";
import type { Place } from "../../../engine/map/ground.ts";
import { bandAt, bandsOf, isPriced, type Bands } from "../../../engine/map/pace.ts";
import { rounded } from "../../../engine/map/reach.ts";
import { mention, phrase, refusal, type Phrase } from "../../../engine/phrase.ts";
import { enemyAt, groundInView } from "../../canvas/ground-in-view.ts";
import { onMap } from "../../canvas/guard.ts";
import { isPlacingKeyDown } from "../../canvas/movement.ts";
import type { Quote } from "../../canvas/ruler.ts";
import { tokenOf } from "../../canvas/tokens.ts";
import { cachedCombat } from "../../data/combat-cache.ts";
import type { LoadedCombat } from "../../data/loaded-fight.ts";
import { gmsFighters } from "../../data/players.ts";
import { combatOf } from "../../data/seats.ts";
import { walkCommand } from "../../referee/walks.ts";
import { narratorFor } from "../../words.ts";
import { isGmAway, turnFor } from "../away/plan.ts";

export interface Walker {
  loaded: LoadedCombat;
  fighter: Fighter;
}

/** Nothing for a token that moves freely: out of the fight being played, or where moving has no rule. */
export function walkerOf(token: TokenDocument): Walker | undefined {
  const fighting = token.actor && combatOf(token.actor);
  const loaded = fighting && cachedCombat(fighting.combat);
  const fighter = loaded && findFighter(loaded.fight, fighting.id);
  if (!fighter || tokenOf(loaded, fighter.id) !== token) return undefined;
  return isPriced(loaded.ruleSet, loaded.fight, fighter, groundInView(loaded)) ? { loaded, fighter } : undefined;
}

interface Price extends Bands {
  metres: number;
  /** Nothing if the walk goes beyond them all. */
  band?: Bands["bands"][number];
  /** It would end on an enemy. Only its mover can tell, by whom they see. */
  taken?: boolean;
}

/** With no GM, it is the price at the turn that the walk would wait for. */
export function priceOf({ loaded, fighter }: Walker, steps: Place[]): Price | undefined {
  const ground = groundInView(loaded);
  const { fight } = (isGmAway() && turnFor(loaded, walkCommand(fighter.id, steps))) || loaded;
  const allowed = bandsOf(loaded.ruleSet, fight, getFighter(fight, fighter.id), ground);
  const metres = ground?.length(fighter.place ?? "", steps);
  if (!allowed || metres === undefined) return undefined;
  const price = { ...allowed, metres: rounded(metres) };
  const [band, end] = [bandAt(allowed.bands, metres), steps.at(-1)];
  const enemy = band && end && onMap(() => enemyAt(loaded, fighter, end));
  if (!enemy) return { ...price, band };
  return { ...price, taken: true, refused: !!ground?.binds, beyond: refusal("spaceTaken", { target: mention(enemy) }) };
}

/** A GM is never refused: whatever is not an NPC's own walk, within what it may do now, is a placement. */
export function isFreePlacement({ loaded, fighter }: Walker, price: Price | undefined): boolean {
  if (!game.user.isGM) return false;
  return !price?.band || !!loaded.held || !gmsFighters(loaded)(fighter) || isPlacingKeyDown();
}

function verdictOf(walker: Walker, price: Price): [Quote["tone"], Phrase] {
  const { band, bands, refused, taken } = price;
  if (isFreePlacement(walker, price)) return ["placed", phrase("ruler.placed")];
  const flaw = taken ? "ruler.taken" : bands.length > 0 ? "ruler.tooFar" : "ruler.notNow";
  if (!band) return [refused ? "refused" : "warned", phrase(flaw)];
  const tone = band.actions === 0 ? "paid" : band === bands.find(({ actions }) => actions > 0) ? "first" : "second";
  return [tone, game.user.isGM ? phrase("ruler.orPlace", { price: band.label }) : band.label];
}

export function quoteFor(token: TokenDocument, steps: Place[]): Quote | undefined {
  const walker = walkerOf(token);
  const price = walker && priceOf(walker, steps);
  if (!price) return undefined;
  const narrator = narratorFor(walker.loaded);
  const [tone, label] = verdictOf(walker, price);
  return { tone, metres: narrator.say(price.metres), label: narrator.say(label) };
}
