import { canAct } from "../../engine/effects/borne.ts";
import { closeRound } from "../../engine/effects/lifetime.ts";
import type { Phase } from "../../engine/fight/rule-set.ts";
import { phrase } from "../../engine/phrase.ts";
import { canFight } from "./health.ts";
import { rankOf, setInitiative, sortBySpeed } from "./initiative.ts";
import type { Stance } from "./scores.ts";
import type { Esteren, EsterenContext, EsterenFighter, FighterState } from "./types.ts";

export const PASS_SECONDS = 6;

export function beginPass({ fight }: EsterenContext): void {
  for (const fighter of fight.fighters) {
    const { stance: previous, rollOff, placed } = fighter.state;
    fighter.state = { rollOff };
    if (previous) fighter.state.previous = previous;
    if (placed !== undefined) fighter.state.placed = placed;
  }
  sortBySpeed(fight);
  fight.phase = "stances";
}

export function tellStance(context: EsterenContext, fighter: EsterenFighter, exchange?: string): void {
  context.record({
    type: `stance.${fighter.state.stance}`,
    exchange,
    actor: fighter.id,
    data: {
      rank: phrase(fighter.state.initiative?.die ? "notes.initiative" : "notes.speed", {
        rank: rankOf(context.fight, fighter),
      }),
    },
    rules: ["stances", "potential"],
  });
}

/** Who does not choose keeps the stance of the last pass. */
function standingChoice({ choice, previous }: FighterState): Stance {
  return choice ?? previous ?? "standard";
}

function reveal(context: EsterenContext): void {
  const { fight } = context;
  const exchange = `pass${fight.round}`;
  const active = fight.fighters.filter(canFight);
  for (const fighter of active) {
    const { state } = fighter;
    state.stance = state.choice || canAct(fight, fighter) ? standingChoice(state) : "standard";
  }
  context.record({
    type: "revealed",
    role: "lead",
    exchange,
    data: { round: fight.round },
    rules: ["reveal", "speed"],
  });
  setInitiative(context, active, exchange);
  for (const fighter of fight.fighters) if (canFight(fighter)) tellStance(context, fighter, exchange);
  fight.phase = "actions";
}

/** An action told in words costs no choice of stance. */
export function spendAction({ fight }: EsterenContext, { state }: EsterenFighter): void {
  if (fight.phase === "actions") state.acted = true;
}

export function forfeit(context: EsterenContext, fighter: EsterenFighter): void {
  if (context.fight.phase === "stances") fighter.state.choice = standingChoice(fighter.state);
  spendAction(context, fighter);
}

export const phases: Record<Esteren["phase"], Phase<Esteren>> = {
  stances: {
    awaited: (fight) =>
      fight.fighters.filter((fighter) => !fighter.state.choice && canFight(fighter) && canAct(fight, fighter)),
    next: reveal,
  },
  actions: {
    awaited(fight) {
      const acting = fight.fighters.find(
        (fighter) => !fighter.state.acted && canFight(fighter) && canAct(fight, fighter),
      );
      return acting ? [acting] : [];
    },
    next(context) {
      closeRound(context);
      context.fight.round++;
      beginPass(context);
    },
    sequential: true,
    pauses: true,
  },
};
