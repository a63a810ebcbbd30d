import { findFighter } from "../../engine/fight/fight.ts";
import { mention, refusal, type Phrase } from "../../engine/phrase.ts";
import { canFight } from "./health.ts";
import { ACTIONS, type SkirmishFight, type SkirmishFighter } from "./types.ts";

/** Both duelists, while their duel can go on. An edit may have ended it since the last command. */
export function duelists(fight: SkirmishFight): [pc: SkirmishFighter, npc: SkirmishFighter] | undefined {
  const pc = findFighter(fight, fight.state.duel?.pc);
  const npc = findFighter(fight, fight.state.duel?.npc);
  return pc && npc && canFight(pc) && canFight(npc) ? [pc, npc] : undefined;
}

export function rivalOf(fight: SkirmishFight, fighter: SkirmishFighter): SkirmishFighter | undefined {
  return fighter.state.exchanges === undefined ? undefined : duelists(fight)?.find(({ id }) => id !== fighter.id);
}

/** Standing, and in no duel. */
export function inBattle(fight: SkirmishFight, fighter: SkirmishFighter): boolean {
  return canFight(fighter) && !rivalOf(fight, fighter);
}

export function strengthOf({ character, state }: SkirmishFighter): number {
  return character.stats.strength * (state.benefit === "strength" ? 1.25 : 1);
}

export function spend({ state }: SkirmishFighter, long = false): void {
  state.actions = long ? 0 : Math.max(0, state.actions - 1);
}

export function forbidsAction(fighter: SkirmishFighter, { long = false, contact = false } = {}): Phrase | undefined {
  const { prone, pushed, actions } = fighter.state;
  const reason = prone ? "prone" : long && actions < ACTIONS ? "longAction" : contact && pushed ? "pushed" : undefined;
  return reason && refusal(reason, { actor: mention(fighter) });
}

export function forbidsReach(fight: SkirmishFight, target: SkirmishFighter | undefined): Phrase | undefined {
  const reason = target?.presence === "fled" ? "targetFled" : target && rivalOf(fight, target) && "isolated";
  return reason && target && refusal(reason, { target: mention(target) });
}
