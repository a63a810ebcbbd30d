import { canAct } from "../../engine/effects/borne.ts";
import { closeRound } from "../../engine/effects/lifetime.ts";
import type { Phase } from "../../engine/fight/rule-set.ts";
import { grantExchanges, nextLastTurn } from "./duel.ts";
import { canFight } from "./health.ts";
import { mayRally } from "./heroics.ts";
import { rollInitiative } from "./initiative.ts";
import { duelists, inBattle, rivalOf, spend } from "./turn.ts";
import { ACTIONS, type Skirmish, type SkirmishFight, type SkirmishFighter, type SkirmishContext } from "./types.ts";

function nextTurn(context: SkirmishContext): void {
  const { fight } = context;
  const { duel } = fight.state;
  if (duel?.lastTurns) return duelists(fight) && nextLastTurn(context, duel);
  closeRound(context);
  for (const { state } of fight.fighters) {
    state.actions = ACTIONS;
    state.exchanges &&= 0;
    delete state.initiative;
    delete state.benefit;
  }
  fight.round++;
  fight.phase = "heroic";
}

export const phases: Record<Skirmish["phase"], Phase<Skirmish>> = {
  heroic: {
    awaited: (fight) =>
      fight.fighters.filter((one) =>
        one.state.heroic === "choosing" ? canFight(one) && canAct(fight, one) : mayRally(fight, one),
      ),
    next({ fight }) {
      for (const { state } of fight.fighters) delete state.heroic;
      fight.phase = "initiative";
    },
  },
  initiative: { awaited: () => [], next: rollInitiative },
  actions: {
    awaited(fight) {
      const acting = fight.fighters.find(
        (fighter) => fighter.state.actions > 0 && inBattle(fight, fighter) && canAct(fight, fighter),
      );
      return acting ? [acting] : [];
    },
    next({ fight }) {
      grantExchanges(fight);
      fight.phase = "special";
    },
    sequential: true,
  },
  special: {
    awaited(fight) {
      const caller = duelists(fight) && fight.fighters.find((one) => one.state.exchanges && canAct(fight, one));
      return caller ? [caller] : [];
    },
    next: nextTurn,
    sequential: true,
    pauses: true,
  },
};

export function forfeit({ fight }: SkirmishContext, fighter: SkirmishFighter): void {
  const { state } = fighter;
  if (fight.phase === "heroic") state.heroic = "declined";
  else if (fight.phase === "actions") state.actions = 0;
  else if (state.exchanges) {
    // A player cannot shorten a duel by passing: the GM calls that exchange instead.
    const rival = fighter.id === fight.state.duel?.pc ? rivalOf(fight, fighter) : undefined;
    if (rival) rival.state.exchanges = (rival.state.exchanges ?? 0) + state.exchanges;
    state.exchanges = 0;
  }
}

export function comingAction(fight: SkirmishFight, fighter: SkirmishFighter): { id: string } {
  if (fight.phase === "heroic" && phases.heroic.awaited(fight).includes(fighter)) return { id: "heroic" };
  return { id: rivalOf(fight, fighter) ? "exchange" : `action ${fighter.state.actions}` };
}

export function spendAction(context: SkirmishContext, fighter: SkirmishFighter): void {
  if (context.fight.phase === "actions") spend(fighter);
  else if (fighter.state.exchanges) fighter.state.exchanges--;
  else forfeit(context, fighter);
}
