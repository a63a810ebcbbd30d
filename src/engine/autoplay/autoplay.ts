import { withoutSecrets } from "../effects/secrets.ts";
import type { Visibility } from "../fight/events.ts";
import { findFighter, getFighter, type Fight, type Fighter } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { awaitedIn, isActive } from "../fight/standing.ts";
import { BYSTANDER, visibleFight, type Cast } from "../fight/visibility.ts";
import type { Journal, Played } from "../history/journal.ts";
import type { Ground, Survey } from "../map/ground.ts";
import { outOfReach } from "../map/reach.ts";
import { reachOf } from "../map/targets.ts";
import { onlyDeclares } from "../moves/actions.ts";
import { underRollMode, type Command } from "../moves/command.ts";
import { isAllowed } from "../moves/judge.ts";
import { findMove } from "../moves/registry.ts";
import { defaultChoiceOn } from "./default-choice.ts";

/**
 * Who plays by default, and for how long:
 * - `npcs`: the NPCs, until only players are awaited;
 * - `repeat`: the same, preferring what each chose last round;
 * - `all`: everyone awaited now, once;
 * - `absent`: the same, less those whose player is at the table;
 * - `phase`: everyone, until the phase is over;
 * - a fighter's id: that fighter, once.
 */
export type Autoplay = "npcs" | "repeat" | "all" | "absent" | "phase" | { fighter: string };

export interface AutoplayOptions {
  cast?: Cast;
  /** Whether a fighter is one of the GM's NPCs. By default, as its sheet says. */
  isNpc?: (fighter: Fighter) => boolean;
  /** Whether a fighter has a player at the table. */
  hasPlayer?: (fighter: Fighter) => boolean;
  /** Whether a fighter's player has left a move for this very turn. */
  isSpokenFor?: (fight: Fight, fighter: Fighter) => boolean;
  /** The GM's roll mode. */
  visibility?: Visibility;
  ground?: Ground;
}

/** Far more commands than the longest round of the largest fight. */
export const COMMAND_LIMIT = 5000;

/** Whether a blow would be struck from too far. One that is only declared leaves time to walk. */
export function fallsShort(ruleSet: RuleSet, fight: Fight, command: Command, ground?: Survey): boolean {
  if (!ground || onlyDeclares(ruleSet, fight, findMove(ruleSet, command.type))) return false;
  return !!outOfReach(fight, getFighter(fight, command.fighter), reachOf(ruleSet, fight, command), ground);
}

/** What was done to a fighter, or said of it, was not its choice. Care or a potion is no habit, nor is a way across the map. */
function isRepeatable(ruleSet: RuleSet, { type }: Command): boolean {
  const move = findMove(ruleSet, type);
  return !move?.aside && !move?.gmOnly && !move?.cost && !move?.demand && type !== "walk" && type !== "giveUp";
}

/** Targets may lie anywhere in a move's arguments. */
export function namesTheFallen(ruleSet: RuleSet, fight: Fight, { args }: Command): boolean {
  const text = JSON.stringify(args ?? {});
  return fight.fighters.some((fighter) => text.includes(`"${fighter.id}"`) && !isActive(ruleSet, fighter));
}

/** Yields commands one by one, each chosen on the state that `current` gives once the last has been played. */
export function* autoplay(
  ruleSet: RuleSet,
  current: () => Fight,
  journal: Journal,
  scope: Autoplay,
  { cast = {}, isNpc = ({ npc }) => npc, hasPlayer, isSpokenFor, visibility, ground }: AutoplayOptions = {},
): Generator<Command> {
  const { round, phase } = current();
  const first = awaitedIn(ruleSet, current()).filter((fighter) => scope !== "absent" || !hasPlayer?.(fighter));
  const once = scope === "npcs" || scope === "repeat" ? undefined : new Set(first.map(({ id }) => id));
  const concerns = (fighter: Fighter): boolean =>
    (typeof scope !== "object" || fighter.id === scope.fighter) &&
    (once?.has(fighter.id) ?? isNpc(fighter)) &&
    !isSpokenFor?.(current(), fighter);
  const wasChosen = (one: Played): boolean => one.round === round - 1 && isRepeatable(ruleSet, one.command);
  const lastRound = scope === "repeat" ? journal.live.flatMap(({ played }) => played.filter(wasChosen)) : [];

  for (let i = 0; i < COMMAND_LIMIT; i++) {
    const whole = current();
    if (scope === "phase" && whole.round === round) for (const { id } of awaitedIn(ruleSet, whole)) once?.add(id);
    const fighter = once && whole.phase !== phase ? undefined : awaitedIn(ruleSet, whole).find(concerns);
    if (!fighter) return;
    // A player's character chooses among those whom the players can see, and knows of no secret effect.
    const fight = isNpc(fighter) ? whole : withoutSecrets(ruleSet, visibleFight(whole, cast, BYSTANDER));
    const chooser = findFighter(fight, fighter.id) ?? fighter;
    const index = lastRound.findIndex((one) => one.command.fighter === fighter.id && one.phase === fight.phase);
    const before = lastRound[index];
    const repeated = before && { type: before.command.type, args: before.command.args, fighter: fighter.id };
    const holds =
      repeated && !namesTheFallen(ruleSet, fight, repeated) && !fallsShort(ruleSet, fight, repeated, ground);
    const allowed = (one: Command): Command | undefined => (isAllowed(ruleSet, whole, one, ground) ? one : undefined);
    const chosen = (holds ? allowed(repeated) : undefined) ??
      allowed({ ...defaultChoiceOn(ruleSet, fight, chooser, ground), fighter: fighter.id }) ?? {
        type: "pass",
        fighter: fighter.id,
      };
    // A walk only leads to the fighter's move.
    if (chosen.type !== "walk") {
      once?.delete(fighter.id);
      if (before) lastRound.splice(index, 1);
    }
    yield underRollMode(findMove(ruleSet, chosen.type), chosen, visibility);
  }
}
