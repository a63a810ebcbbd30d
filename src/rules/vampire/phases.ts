import { canAct } from "../../engine/effects/borne.ts";
import { closeRound } from "../../engine/effects/lifetime.ts";
import { findFighter } from "../../engine/fight/fight.ts";
import type { Phase } from "../../engine/fight/rule-set.ts";
import { endScene } from "./blood.ts";
import { answerBlow } from "./blows.ts";
import { staysPassive } from "./character.ts";
import { canFight } from "./health.ts";
import { rollInitiative } from "./initiative.ts";
import {
  actionsDue,
  answerer,
  askGuard,
  currentActor,
  freshState,
  mayAct,
  nextAction,
  nextIndex,
  owesAnswer,
  owesDeclaration,
  owesGuard,
  owesPreparation,
} from "./turn.ts";
import type { Vampire, VampireFight, VampireFighter, VampireContext } from "./types.ts";

export const TURN_SECONDS = 3;

/** The lowest initiative. NPCs who follow one another declare together, since one person plays them all. */
function declarers(fight: VampireFight): VampireFighter[] {
  const run: VampireFighter[] = [];
  for (let i = fight.fighters.length - 1; i >= 0; i--) {
    const fighter = fight.fighters[i] as VampireFighter;
    if (!owesDeclaration(fight, fighter)) continue;
    if (!fighter.npc) return run.length > 0 ? run : [fighter];
    run.push(fighter);
  }
  return run;
}

function closePass(context: VampireContext): void {
  for (const fighter of context.fight.fighters) {
    answerBlow(context, fighter);
    fighter.state.actions = null;
    fighter.state.guard = "unasked";
    fighter.state.pace = "waiting";
  }
}

export function review(context: VampireContext): void {
  const { fight } = context;
  for (const fighter of fight.fighters) {
    const { character, state } = fighter;
    state.passive &&= staysPassive(character, state);
    // No blow waits for the answer of one who can no longer act.
    if (state.incoming && !canAct(fight, fighter)) answerBlow(context, fighter);
  }
}

export function beginTurn({ fight }: VampireContext): void {
  for (const fighter of fight.fighters) fighter.state = freshState();
  fight.state.pass = 0;
  fight.phase = "prepare";
}

export const phases: Record<Vampire["phase"], Phase<Vampire>> = {
  // Steps 1 to 3, then 4.
  prepare: {
    awaited: (fight) => fight.fighters.filter((fighter) => owesPreparation(fighter) && canAct(fight, fighter)),
    next(context) {
      for (const fighter of context.fight.fighters)
        fighter.state.count = canFight(fighter) ? fighter.state.count || 1 : 0;
      rollInitiative(context);
      context.fight.phase = "declare";
    },
  },
  // Step 5.
  declare: {
    awaited: declarers,
    next({ fight }) {
      for (const attacker of fight.fighters) {
        if (!attacker.state.actions || !canFight(attacker) || !canAct(fight, attacker)) continue;
        for (const action of attacker.state.actions) {
          const target = findFighter(fight, action.target);
          if (target) askGuard(fight, target);
        }
      }
      fight.phase = "defend";
    },
    foreseesNext: true,
    sequential: true,
    reversed: true,
  },
  // Step 6.
  defend: {
    awaited: (fight) => fight.fighters.filter((fighter) => owesGuard(fighter) && canAct(fight, fighter)),
    next({ fight }) {
      for (const { state } of fight.fighters) if (state.guard === "asked") state.guard = "answered";
      fight.phase = "resolve";
    },
    foreseesNext: true,
    reversed: true,
  },
  // Step 7, then 8.
  resolve: {
    awaited(fight) {
      const fighter = answerer(fight) ?? currentActor(fight);
      return fighter ? [fighter] : [];
    },
    next(context) {
      const { fight } = context;
      closePass(context);
      const again = fight.fighters.some((fighter) => fighter.state.celerity > fight.state.pass && canFight(fighter));
      if (again) fight.state.pass++;
      fight.phase = again ? "declare" : "endOfTurn";
    },
    sequential: true,
  },
  endOfTurn: {
    awaited: () => [],
    next(context) {
      closeRound(context);
      context.fight.round++;
      beginTurn(context);
    },
    pauses: true,
  },
};

export function forfeit(context: VampireContext, fighter: VampireFighter): void {
  const { state } = fighter;
  if (context.fight.phase === "prepare") state.count ||= 1;
  else if (state.incoming) answerBlow(context, fighter);
  else if (state.guard === "asked") state.guard = "answered";
  else for (const action of (state.actions ??= [])) action.done = true;
}

/** Blood, the choice of a defense and the declaration of a split action are steps, which no description stands for. */
export function comingAction(fight: VampireFight, fighter: VampireFighter): { id: string; later?: boolean } {
  const { state } = fighter;
  if (state.incoming) return { id: `defense ${state.incoming.exchange}` };
  const splits = fight.phase === "declare" && actionsDue(fight, fighter) > 1;
  return {
    id: `action ${fight.state.pass}.${state.actions ? nextIndex(state) : 0}`,
    later: fight.phase === "prepare" || splits || owesGuard(fighter),
  };
}

/** In the resolution, only one part of a split action. */
export function spendAction(context: VampireContext, fighter: VampireFighter): void {
  const action = nextAction(fighter.state);
  if (!action || context.fight.phase !== "resolve" || owesAnswer(fighter)) return forfeit(context, fighter);
  // Out of turn, as in a replay, the rest of a split action is still to come.
  if (mayAct(context.fight, fighter)) fighter.state.pace = "acting";
  action.done = true;
}

export function finish(context: VampireContext): void {
  closePass(context);
  for (const fighter of context.fight.fighters) {
    endScene(fighter.character);
    fighter.state = freshState();
  }
  context.fight.state.pass = 0;
}
