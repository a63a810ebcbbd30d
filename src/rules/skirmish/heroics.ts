import * as v from "valibot";
import type { GoalSpec } from "../../engine/checks/check.ts";
import { canAct } from "../../engine/effects/borne.ts";
import { movesOf } from "../../engine/fight/rule-set.ts";
import { modifierArgs, modifierFields } from "../../engine/moves/form.ts";
import { mention, phrase, refusal, type Phrase } from "../../engine/phrase.ts";
import { rollCheck } from "./attack.ts";
import { chanceOf, checkOdds } from "./checks.ts";
import { canFight } from "./health.ts";
import { heroicSpec } from "./rolls.ts";
import { inBattle, rivalOf } from "./turn.ts";
import { BENEFITS, type Skirmish, type SkirmishFight, type SkirmishFighter } from "./types.ts";

const move = movesOf<Skirmish>();

const OWN_WAIT = 3;
const GROUP_WAIT = 2;

/** The first turn on which both the fighter and its group may try again. */
export function nextRally({ state, houseRules }: SkirmishFight, fighter: SkirmishFighter): number {
  const groupWait = houseRules.includes("groupHeroicCooldown") ? OWN_WAIT : GROUP_WAIT;
  const own = (fighter.state.rallied ?? -Infinity) + OWN_WAIT;
  return Math.max(1, own, (state.rallied[fighter.side] ?? -Infinity) + groupWait);
}

export function isEloquent(fight: SkirmishFight, fighter: SkirmishFighter): boolean {
  return chanceOf(heroicSpec(fight, fighter)) > 0;
}

/** The table does not wait for those whom no die can help. */
export function mayRally(fight: SkirmishFight, fighter: SkirmishFighter): boolean {
  const { heroic, spurned } = fighter.state;
  if (heroic || spurned || nextRally(fight, fighter) > fight.round) return false;
  return inBattle(fight, fighter) && canAct(fight, fighter) && isEloquent(fight, fighter);
}

function forbidsRally(fight: SkirmishFight, fighter: SkirmishFighter): Phrase | undefined {
  const actor = mention(fighter);
  if (!canFight(fighter)) return refusal("outOfFight", { actor });
  if (rivalOf(fight, fighter)) return refusal("dueling", { actor });
  if (fighter.state.spurned) return refusal("spurned", { actor });
  const round = nextRally(fight, fighter);
  return round > fight.round ? refusal("heroicWait", { actor, round }) : undefined;
}

export function warnIfDoomed(spec: GoalSpec): Phrase | undefined {
  return chanceOf(spec) === 0 ? phrase(`warnings.${spec.purpose}`) : undefined;
}

export const heroic = move({
  args: v.strictObject(modifierArgs),
  phases: ["heroic"],
  forbids: forbidsRally,
  warns: (fight, fighter, args) => warnIfDoomed(heroicSpec(fight, fighter, args)),
  form: () => modifierFields,
  odds: (fight, fighter, args) => checkOdds(heroicSpec(fight, fighter, args)),
  apply(context, fighter, args) {
    const { round, state, houseRules } = context.fight;
    fighter.state.rallied = state.rallied[fighter.side] = round;
    const wait = houseRules.includes("groupHeroicCooldown") ? "groupHeroicCooldown" : "heroicWait";
    const exchange = rallyExchange(context.fight, fighter);
    const success = rollCheck(context, heroicSpec(context.fight, fighter, args), { exchange, rules: ["heroic", wait] });
    if (success) fighter.state.heroic = "choosing";
    context.record({ type: success ? "rallied" : "unheard", role: "lead", exchange, actor: fighter.id });
  },
});

/** The attempt and its benefit share a card. */
export function rallyExchange({ round }: SkirmishFight, { id }: SkirmishFighter): string {
  return `heroic${round}-${id}`;
}

export const inspire = move({
  args: v.strictObject({ benefit: v.picklist(BENEFITS) }),
  phases: ["heroic"],
  forbids: (_fight, fighter) => (fighter.state.heroic === "choosing" ? undefined : refusal("noBenefit")),
  apply(context, fighter, { benefit }) {
    const { fight } = context;
    delete fighter.state.heroic;
    for (const ally of fight.fighters) {
      if (ally.side === fighter.side && inBattle(fight, ally)) ally.state.benefit = benefit;
    }
    context.record({
      type: `inspired.${benefit}`,
      role: "lead",
      exchange: rallyExchange(fight, fighter),
      actor: fighter.id,
      rules: [`benefit.${benefit}`, "oneTurn"],
    });
  },
});
