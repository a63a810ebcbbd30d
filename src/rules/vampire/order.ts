import { term, type Term } from "../../engine/events.ts";
import { rankBy, rivalsOf, rollOff } from "../../engine/roll-off.ts";
import type { VampireCharacter } from "./character.ts";
import { SIDES } from "./checks.ts";
import { canFight } from "./health.ts";
import type { VampireFighter, VampirePlay } from "./types.ts";

export function initiativeRating({ attributes, abilities }: VampireCharacter, terms?: Term[]): number {
  return term(terms, "wits", attributes.wits) + term(terms, "alertness", abilities.alertness);
}

/** The total, then the rating. Those who did not roll come last. */
function scoreOf({ state: { initiative } }: VampireFighter): number {
  return initiative === null ? 0 : initiative.total * 100 + initiative.rating;
}

/** Sorts the fighters, and has each run of equals roll off. */
function rank(play: VampirePlay, exchange: string | undefined): void {
  const { fighters } = play.fight;
  const roll = (fighter: VampireFighter, _depth: number, tied: VampireFighter[]): number => {
    const about = play.record && { exchange, rules: ["ties"], rivals: rivalsOf(fighter, tied) };
    const face = play.face(fighter, "rollOff", SIDES, about);
    fighter.state.initiative?.rollOffs.push(face);
    return face;
  };
  rankBy(fighters, fighters.map(scoreOf), (tied) => (tied[0]?.state.initiative ? rollOff(tied, roll) : tied));
}

export function rollInitiative(play: VampirePlay): void {
  const { fight } = play;
  const exchange = play.record && `turn${fight.round}-initiative`;
  play.record?.({ type: "initiativeCalled", role: "announce", exchange, data: { round: fight.round } });
  for (const fighter of fight.fighters) {
    if (!canFight(fighter)) continue;
    const terms = play.newTerms?.();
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
