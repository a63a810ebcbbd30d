import { rollOff } from "../../engine/roll-off.ts";
import { SIDES } from "./checks.ts";
import { canFight } from "./health.ts";
import type { SkirmishFighter, SkirmishPlay } from "./types.ts";

function rollOrder(play: SkirmishPlay, fighters: SkirmishFighter[], exchange: string): SkirmishFighter[] {
  return rollOff(fighters, (fighter, depth) => {
    const face =
      depth === 0
        ? play.face(fighter, "initiative", SIDES, { exchange, rules: ["initiative"] })
        : play.face(fighter, "tie", SIDES, { exchange, role: "quiet", rules: ["tie"] });
    (fighter.state.initiative ??= []).push(face);
    return face;
  });
}

export function rollInitiative(play: SkirmishPlay): void {
  const { fight } = play;
  const exchange = `${play.exchange}-initiative`;
  const standing = fight.fighters.filter(canFight);
  const leads = (fighter: SkirmishFighter): boolean => fighter.state.benefit === "first";
  play.record?.({ type: "order", role: "announce", exchange, data: { round: fight.round }, rules: ["tie"] });
  fight.fighters = [
    ...rollOrder(play, standing.filter(leads), exchange),
    ...rollOrder(
      play,
      standing.filter((fighter) => !leads(fighter)),
      exchange,
    ),
    ...fight.fighters.filter((fighter) => !canFight(fighter)),
  ];
  fight.phase = "actions";
}
