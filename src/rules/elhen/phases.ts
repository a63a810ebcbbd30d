import { canAct } from "../../engine/effects/borne.ts";
import { closeRound } from "../../engine/effects/lifetime.ts";
import type { Phase } from "../../engine/fight/rule-set.ts";
import { landBlow, tell } from "./attack.ts";
import { weaponName } from "./fields.ts";
import { canFight } from "./health.ts";
import { lieUnconscious } from "./recovery.ts";
import { attackOf, blowsAgainst, exchangeId, owedDeed, owesAttack } from "./turn.ts";
import type { Elhen, ElhenContext, ElhenFighter } from "./types.ts";

export const TURN_SECONDS = 5;

/** Settles the blows that waited for this fighter's dodge. */
export function landBlows(context: ElhenContext, defender: ElhenFighter): void {
  const dodge = canAct(context.fight, defender) ? defender.state.dodge : undefined;
  for (const attacker of blowsAgainst(context.fight, defender)) {
    const { blow } = attacker.state;
    delete attacker.state.blow;
    if (blow) landBlow(context, attackOf(context.fight, attacker, blow), blow.margin, dodge);
  }
}

/** No blow waits for the dodge of one who can no longer act. */
export function review(context: ElhenContext): void {
  const { fight } = context;
  if (fight.effectless) return;
  for (const fighter of fight.fighters) if (!canAct(fight, fighter)) landBlows(context, fighter);
}

export function forfeit(context: ElhenContext, fighter: ElhenFighter): void {
  const { fight } = context;
  const { state } = fighter;
  if (fight.phase === "declare") {
    state.intent = { kind: "other" };
  } else if (state.intent?.kind === "dodge") {
    state.dodge ??= { success: false, margin: 0 };
    landBlows(context, fighter);
  } else if (state.intent?.deed) {
    state.acted = true;
  } else if (state.intent && owesAttack(fight, fighter)) {
    state.acted = true;
    tell(context, attackOf(fight, fighter, state.intent), "heldBack");
  }
}

function beginResolution(context: ElhenContext): void {
  const { fight } = context;
  fight.phase = "resolve";
  for (const fighter of fight.fighters) {
    const { state } = fighter;
    if (!canFight(fighter)) delete state.intent;
    state.startingWounds = { ...fighter.character.wounds };
    if (state.intent?.kind === "attack") tell(context, attackOf(fight, fighter, state.intent), "aims", "announce");
  }
}

function reload(context: ElhenContext, fighter: ElhenFighter, weapon: string): void {
  const { [weapon]: owed = 0, ...others } = fighter.state.reloading;
  const left = Math.max(owed - 1, 0);
  fighter.state.reloading = left > 0 ? { ...others, [weapon]: left } : others;
  context.record({
    type: left > 0 ? "reloading" : "reloaded",
    role: "lead",
    exchange: exchangeId(context.fight, fighter),
    actor: fighter.id,
    data: { weapon: weaponName(fighter, weapon), left },
    rules: ["reload"],
  });
}

/** Whatever is still awaited is given up, so that no card stays open. */
export function closeTurn(context: ElhenContext): void {
  const { fight } = context;
  if (fight.phase !== "resolve") return;
  for (const fighter of fight.fighters) {
    const { state } = fighter;
    if (state.intent?.kind === "attack" && !state.acted)
      tell(context, attackOf(fight, fighter, state.intent), "heldBack");
    if (state.blow) {
      const attack = attackOf(fight, fighter, state.blow);
      if (attack.defender) landBlows(context, attack.defender);
      else tell(context, attack, "targetGone");
    }
  }
}

function nextTurn(context: ElhenContext): void {
  const { fight } = context;
  closeTurn(context);
  for (const fighter of fight.fighters) {
    const { intent } = fighter.state;
    if (intent?.kind === "reload" && intent.weapon && canAct(fight, fighter)) reload(context, fighter, intent.weapon);
  }
  closeRound(context);
  for (const fighter of fight.fighters) {
    const { dazedThisTurn, startingWounds } = fighter.state;
    const { wounds } = fighter.character;
    if (startingWounds?.dazed && !dazedThisTurn) wounds.dazed = false;
    lieUnconscious(fighter.character, TURN_SECONDS);
    fighter.state = { reloading: fighter.state.reloading };
  }
  fight.round++;
  fight.phase = "declare";
}

export const phases: Record<Elhen["phase"], Phase<Elhen>> = {
  declare: {
    awaited: (fight) =>
      fight.fighters.filter((fighter) => !fighter.state.intent && canFight(fighter) && canAct(fight, fighter)),
    next(context) {
      for (const { state } of context.fight.fighters) delete state.dazedThisTurn;
      beginResolution(context);
    },
  },
  resolve: {
    awaited(fight) {
      const struck = fight.fighters.filter(({ state }) => state.blow).map(({ state }) => state.blow?.target);
      const dodgers =
        struck.length > 0 ? fight.fighters.filter((one) => struck.includes(one.id) && canAct(fight, one)) : [];
      const attackers = fight.fighters.filter((fighter) => owesAttack(fight, fighter) || owedDeed(fight, fighter));
      if (!fight.houseRules.includes("sequentialTurn")) return [...dodgers, ...attackers];
      return dodgers.length > 0 ? dodgers : attackers.slice(0, 1);
    },
    next: nextTurn,
    pauses: true,
  },
};
