import { term, type Term } from "../../engine/events.ts";
import { rivalsOf, rollOff } from "../../engine/roll-off.ts";
import type { VampireCharacter } from "./character.ts";
import { SIDES } from "./checks.ts";
import { canFight } from "./health.ts";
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

/** Sorts the fighters, and has each run of equals roll off. */
function rank(play: VampirePlay, exchange: string): void {
  const fighters = play.fight.fighters.sort(compareInitiative);
  const roll = (fighter: VampireFighter, _depth: number, tied: VampireFighter[]): number => {
    const about = play.record && { exchange, rules: ["ties"], rivals: rivalsOf(fighter, tied) };
    const face = play.face(fighter, "rollOff", SIDES, about);
    fighter.state.initiative?.rollOffs.push(face);
    return face;
  };
  for (let start = 0, end = 1; start < fighters.length; start = end++) {
    const first = fighters[start] as VampireFighter;
    while (end < fighters.length && compareInitiative(first, fighters[end] as VampireFighter) === 0) end++;
    if (end - start > 1 && first.state.initiative)
      fighters.splice(start, end - start, ...rollOff(fighters.slice(start, end), roll));
  }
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
  rank(play, exchange);
}
