import * as v from "valibot";
import { forbidsMoving } from "../../engine/effects/borne.ts";
import { findFighter, findItem } from "../../engine/fight/fight.ts";
import { movesOf } from "../../engine/fight/rule-set.ts";
import { allowWalk, leavesToken } from "../../engine/map/walk.ts";
import { forbidsTarget, getTarget, reaching } from "../../engine/moves/aim.ts";
import { noOption, optionsFrom } from "../../engine/moves/form.ts";
import { mention, refusal, refuse, type Phrase } from "../../engine/phrase.ts";
import { id } from "../../engine/schema.ts";
import { rollAttack } from "./attack.ts";
import { DOMAINS, rangeOf, weaponOf } from "./character.ts";
import { rollTest, testOdds } from "./domain-test.ts";
import { attackArgs, attackFields, testArgs, testFields, type TestArgs } from "./fields.ts";
import { canFight } from "./health.ts";
import { attackOdds, stanceOdds } from "./odds.ts";
import { tellStance } from "./phases.ts";
import { STANCES } from "./scores.ts";
import type { Esteren, EsterenFighter } from "./types.ts";

const move = movesOf<Esteren>();

export const METERS = { walk: 10, run: 20 };
/** The text sets no length to a sprint: on a map, the GM judges it within this. */
const SPRINT = 100;

function needsMovement({ state }: EsterenFighter): Phrase | undefined {
  return state.stance === "movement" ? undefined : refusal("needsMovement");
}

const stance = move({
  /** The target only serves to give odds. */
  args: v.strictObject({ stance: v.picklist(STANCES), target: v.optional(id) }),
  forbids(fight, fighter) {
    if (!canFight(fighter)) return refusal("outOfFight", { actor: mention(fighter) });
    return fight.phase === "actions" && (fighter.state.stance || fighter.state.acted)
      ? refusal("stanceHolds")
      : undefined;
  },
  declares: true,
  odds(fight, fighter, args) {
    const foe = findFighter(fight, args.target);
    return foe && stanceOdds(fight, fighter, args.stance, foe);
  },
  apply(context, fighter, args) {
    fighter.state.choice = args.stance;
    if (context.fight.phase === "stances") return context.record({ type: "chose", role: "quiet", actor: fighter.id });
    // After the reveal: a latecomer, or the GM's ruling. The order stands.
    fighter.state.stance = args.stance;
    context.record({ type: "lateStance", role: "lead", actor: fighter.id, rules: ["latecomer"] });
    tellStance(context, fighter);
  },
});

const attack = move({
  args: attackArgs,
  phases: ["actions"],
  whenAwaited: true,
  forbids(fight, fighter, args) {
    if (fighter.state.stance === "movement") return refusal("noAttackInMovement");
    return forbidsTarget(fighter, getTarget(fight, args.target));
  },
  warns(fight, _fighter, args) {
    const target = findFighter(fight, args.target);
    return target && !canFight(target) ? refusal("outOfFight", { actor: mention(target) }) : undefined;
  },
  reach: (_fight, { character }, { target, weapon }) => reaching(target, rangeOf(weaponOf(character, weapon))),
  form: (_fight, fighter, { weapon }) => attackFields(fighter, weapon),
  odds: attackOdds,
  apply(context, fighter, args) {
    if (args.target === undefined) refuse("noTarget");
    fighter.state.acted = true;
    rollAttack(context, fighter, args);
  },
});

const travel = move({
  args: v.strictObject({ pace: v.picklist(["walk", "run"]) }),
  phases: ["actions"],
  whenAwaited: true,
  forbids: (fight, fighter) => forbidsMoving(fight, fighter) ?? needsMovement(fighter),
  warns: (_fight, fighter, _args, ground) => leavesToken(fighter, ground),
  form: () => [],
  apply(context, fighter, { pace }) {
    fighter.state.acted = true;
    allowWalk(context, fighter, METERS[pace]);
    const data = { meters: METERS[pace] };
    context.record({ type: `traveled.${pace}`, role: "lead", actor: fighter.id, data, rules: ["movement"] });
  },
});

function isRolled({ domain, way, discipline }: TestArgs): boolean {
  return (domain ?? way ?? discipline) !== undefined;
}

function isFeat({ character }: EsterenFighter, { domain, discipline }: TestArgs): boolean {
  return (findItem(character, "discipline", discipline)?.domain ?? domain) === "feats";
}

/** Any other use of the pass, with a test or without. */
const act = move({
  args: testArgs,
  phases: ["actions"],
  whenAwaited: true,
  forbids: (_fight, fighter, args) => (isFeat(fighter, args) ? needsMovement(fighter) : undefined),
  form(_fight, fighter, args) {
    const options = [noOption("form.noRoll"), ...optionsFrom("terms", DOMAINS)];
    return [
      { kind: "select", name: "domain", options, value: args.domain, row: "test" },
      ...(args.domain ? testFields(fighter, args) : []),
    ];
  },
  odds: (fight, fighter, args) => (isRolled(args) ? testOdds(fight, fighter, args) : undefined),
  apply(context, fighter, args) {
    fighter.state.acted = true;
    if (isFeat(fighter, args)) allowWalk(context, fighter, SPRINT, false);
    if (isRolled(args)) rollTest(context, fighter, args, isFeat(fighter, args) ? ["movement"] : []);
    else context.record({ type: "acted", role: "lead", actor: fighter.id, rules: ["oneAction"] });
  },
});

export const moves = { stance, attack, travel, act };
