import { sum } from "../../engine/events.ts";
import { SIDES } from "./checks.ts";
import { canFight } from "./health.ts";
import { speedTerms } from "./scores.ts";
import type { EsterenFight, EsterenFighter, EsterenPlay, FighterState } from "./types.ts";

/** Past this many equal dice in a row, the list keeps its order. */
const MAX_ROLL_OFFS = 8;
/** Those whom the GM has ordered count as this face, so that a newcomer's die has an even chance against them. */
const MIDDLE = (SIDES + 1) / 2;

/** Before the reveal, and for a latecomer, the speed in no stance. */
export function rankOf({ character, state }: EsterenFighter): number {
  return state.initiative?.total ?? sum(speedTerms(character));
}

function tieKey({ placed, rollOff }: FighterState): number[] {
  return placed === undefined ? rollOff : [MIDDLE, -placed];
}

function compareTied(a: EsterenFighter, b: EsterenFighter): number {
  const [first, second] = [tieKey(a.state), tieKey(b.state)];
  for (let i = 0; i < first.length || i < second.length; i++) {
    if (first[i] !== second[i]) return (second[i] ?? 0) - (first[i] ?? 0);
  }
  return 0;
}

/** Fastest first, and those out of the fight last: one who comes back then disturbs nobody. */
export function sortBySpeed(fight: EsterenFight): void {
  const ranked = fight.fighters.map((fighter) => {
    if (fighter.state.moved) delete fighter.state.moved;
    return { fighter, rank: canFight(fighter) ? rankOf(fighter) : Number.MIN_SAFE_INTEGER };
  });
  ranked.sort((a, b) => b.rank - a.rank || compareTied(a.fighter, b.fighter));
  fight.fighters = ranked.map(({ fighter }) => fighter);
}

function ties(fighters: EsterenFighter[], valueOf: (fighter: EsterenFighter) => unknown): EsterenFighter[][] {
  const groups = new Map<unknown, EsterenFighter[]>();
  for (const fighter of fighters) {
    const value = valueOf(fighter);
    if (!groups.get(value)?.push(fighter)) groups.set(value, [fighter]);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

/** Rolls only the dice that the tied lack, so that an order once rolled holds for the fight. */
function rollOff(play: EsterenPlay, tied: EsterenFighter[], exchange: string, depth = 0): void {
  const rolling = tied.filter(({ state }) => state.placed === undefined);
  for (const fighter of rolling) {
    if (fighter.state.rollOff.length > depth) continue;
    const face = play.die(fighter, "rollOff", SIDES);
    fighter.state.rollOff.push(face);
    const test = { sides: SIDES, faces: [face], terms: [], total: face };
    play.record?.({ type: "rollOff", exchange, actor: fighter.id, test, rules: ["rollOff"] });
  }
  if (depth + 1 === MAX_ROLL_OFFS) return;
  for (const still of ties(rolling, ({ state }) => state.rollOff[depth])) rollOff(play, still, exchange, depth + 1);
}

function takeInitiative(play: EsterenPlay, fighter: EsterenFighter, exchange: string): void {
  const terms = speedTerms(fighter.character, fighter.state.stance);
  fighter.state.initiative = { total: sum(terms) };
  if (!play.fight.houseRules.includes("rolledInitiative")) return;
  const die = play.die(fighter, "initiative", SIDES);
  const total = die + sum(terms);
  fighter.state.initiative = { total, die };
  const test = { sides: SIDES, faces: [die], terms, total };
  play.record?.({ type: "initiative", exchange, actor: fighter.id, test, rules: ["rolledInitiative"] });
}

/** Orders the pass, once the stances are in force. */
export function setOrder(play: EsterenPlay, active: EsterenFighter[], exchange: string): void {
  for (const fighter of active) takeInitiative(play, fighter, exchange);
  for (const tied of ties(active, rankOf)) rollOff(play, tied, exchange);
  sortBySpeed(play.fight);
}

/** The GM's order among equals lasts for the fight. Any other move lasts until the next sort. */
export function reordered({ fighters }: EsterenFight, moved: EsterenFighter): void {
  const rank = rankOf(moved);
  const equals = fighters.filter((fighter) => rankOf(fighter) === rank);
  if (equals.length > 1) for (const [place, { state }] of equals.entries()) state.placed = place;
  moved.state.moved = true;
}
