import type { Term } from "../../engine/events.ts";
import { term } from "./attempts.ts";
import type { VampireCharacter } from "./character.ts";
import { SIDES } from "./pools.ts";
import { canFight } from "./turn.ts";
import type { VampireFighter, VampirePlay } from "./types.ts";

export function initiativeRating({ attributes, abilities }: VampireCharacter, terms?: Term[]): number {
  return term(terms, "wits", attributes.wits) + term(terms, "alertness", abilities.alertness);
}

/** Highest first, and last those who did not roll. Roll-offs aside. */
function compareInitiative(
  { state: { initiative: a } }: VampireFighter,
  { state: { initiative: b } }: VampireFighter,
): number {
  if (!a || !b) return Number(!a) - Number(!b);
  return b.total - a.total || b.rating - a.rating;
}

/** Sorts `fighters`, then has each run of equals roll off, again and again until none is left. */
function rank(
  play: VampirePlay,
  fighters: VampireFighter[],
  compare: typeof compareInitiative,
  exchange: string,
): VampireFighter[] {
  fighters.sort(compare);
  for (let start = 0, end = 1; start < fighters.length; start = end++) {
    const first = fighters[start] as VampireFighter;
    while (end < fighters.length && compare(first, fighters[end] as VampireFighter) === 0) end++;
    if (end - start === 1 || !first.state.initiative) continue;
    const tied = fighters.slice(start, end);
    for (const fighter of tied) {
      const face = play.die(fighter, "rollOff", SIDES);
      fighter.state.initiative?.rollOffs.push(face);
      play.record?.({
        type: "rollOff",
        exchange,
        actor: fighter.id,
        test: { sides: SIDES, faces: [face], terms: [], total: face },
        rules: ["ties"],
      });
    }
    fighters.splice(start, tied.length, ...rank(play, tied, (a, b) => lastRollOff(b) - lastRollOff(a), exchange));
  }
  return fighters;
}

function lastRollOff({ state }: VampireFighter): number {
  return state.initiative?.rollOffs.at(-1) ?? 0;
}

export function rollInitiative(play: VampirePlay): void {
  const { fight } = play;
  const exchange = `turn${fight.round}-initiative`;
  play.record?.({ type: "initiativeCalled", role: "announce", exchange, data: { round: fight.round } });
  for (const fighter of fight.fighters) {
    if (!canFight(fighter)) continue;
    const terms: Term[] | undefined = play.record && [];
    const rating = initiativeRating(fighter.character, terms);
    const face = play.die(fighter, "initiative", SIDES);
    const total = rating + face;
    fighter.state.initiative = { total, rating, rollOffs: [], moved: false };
    if (terms)
      play.record?.({
        type: "initiative",
        exchange,
        actor: fighter.id,
        test: { sides: SIDES, faces: [face], terms, total },
        rules: ["initiative"],
      });
  }
  rank(play, fight.fighters, compareInitiative, exchange);
}
