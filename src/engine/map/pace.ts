// What a walk costs.
import { canMove, forbidsMoving } from "../effects/borne.ts";
import { isRunning, type Fight, type Fighter, type Walk } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { awaitedIn, isActive } from "../fight/standing.ts";
import { mention, phrase, refusal, type Phrase } from "../phrase.ts";
import type { Survey } from "./ground.ts";
import type { Band, Pace, Stride } from "./map-rules.ts";
import { rounded } from "./reach.ts";

/** The walk under way, if it is this fighter's. */
export function walkOf({ walk }: Fight, { id }: Fighter): Walk | undefined {
  return walk?.fighter === id ? walk : undefined;
}

/** For a fighter's row: the metres that it has paid for and not walked. */
export function walkNote(fight: Fight, fighter: Fighter): Phrase | undefined {
  const metres = walkOf(fight, fighter)?.left;
  return metres ? phrase("distance.left", { metres }) : undefined;
}

/** Whether the rules have a say in a fighter's moving. If not, its token goes where it likes. */
export function isPriced(ruleSet: RuleSet, fight: Fight, fighter: Fighter, ground: Survey | undefined): boolean {
  const isOnMap = ground?.space(fighter) !== undefined;
  const hasSay = !!ruleSet.map.walking || !canMove(fight, fighter);
  return hasSay && isRunning(fight) && fighter.presence === "present" && isOnMap;
}

export function strideOf(fight: Fight, fighter: Fighter, ground: Survey | undefined): Stride {
  const { walked = 0, left = 0 } = walkOf(fight, fighter) ?? {};
  return { walked, left, space: ground?.space(fighter) ?? 0 };
}

/** What the fighter could walk if it were its turn. Nothing if moving is free. */
export function paceOnTurn(
  ruleSet: RuleSet,
  fight: Fight,
  fighter: Fighter,
  ground: Survey | undefined,
): Pace | undefined {
  if (!isPriced(ruleSet, fight, fighter, ground)) return undefined;
  const held = forbidsMoving(fight, fighter);
  if (held) return { bands: [], beyond: held };
  const stride = strideOf(fight, fighter, ground);
  const pace = ruleSet.map.walking?.pace(fight, fighter, stride);
  if (!pace) return undefined;
  const bands = [{ metres: stride.left, actions: 0, label: phrase("distance.paid") }, ...pace.bands];
  return {
    ...pace,
    bands: bands.map((band) => ({ ...band, metres: rounded(band.metres) })).filter(({ metres }) => metres > 0),
  };
}

/** What the fighter may walk now, for a ruler. */
export interface Bands {
  /** Shortest first. None if the fighter may not move. */
  bands: Required<Band>[];
  /** What is wrong with going farther. */
  beyond: Phrase;
  /** Going farther is refused, rather than warned of. */
  refused: boolean;
}

/** Nothing if moving is free. */
export function bandsOf(ruleSet: RuleSet, fight: Fight, fighter: Fighter, ground?: Survey): Bands | undefined {
  const pace = paceOnTurn(ruleSet, fight, fighter, ground);
  if (!pace || !ground) return undefined;
  const actor = mention(fighter);
  const { binds } = ground;
  if (!isActive(ruleSet, fighter)) return { bands: [], beyond: refusal("outOfFight", { actor }), refused: binds };
  const isAwaited = awaitedIn(ruleSet, fight).includes(fighter);
  // Whoever has just ended their turn with a walk may finish it.
  const open = isAwaited ? pace.bands : pace.bands.slice(0, walkOf(fight, fighter)?.left ? 1 : 0);
  const bands = open.map((band) => ({ label: phrase("distance.actions", { actions: band.actions }), ...band }));
  const most = bands.at(-1)?.metres;
  const notAwaited = refusal("notAwaited", { actor });
  // It could go farther on its turn. A replay reads this reason, to keep a walk that now comes early.
  if (!isAwaited && (pace.lenient || open.length < pace.bands.length))
    return { bands, beyond: notAwaited, refused: binds };
  const usual = most ? refusal("tooFar", { actor, most }) : notAwaited;
  // A fighter who could not move even on its turn is told why.
  const beyond = (isAwaited || pace.bands.length === 0 ? pace.beyond : undefined) ?? usual;
  return { bands, beyond, refused: binds && !(isAwaited && pace.lenient) };
}

/** The band that a walk ends in. Nothing if it goes beyond them all. */
export function bandAt<B extends Band>(bands: readonly B[], metres: number): B | undefined {
  return bands.find((band) => rounded(metres) <= band.metres);
}
