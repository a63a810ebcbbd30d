import * as v from "valibot";
import { checkMove } from "../../engine/checks/check-move.ts";
import type { GoalSpec } from "../../engine/checks/check.ts";
import { plainDice } from "../../engine/checks/plain-dice.ts";
import { findFighter, findItem } from "../../engine/fight/fight.ts";
import { movesOf } from "../../engine/fight/rule-set.ts";
import { whileStanding } from "../../engine/moves/able.ts";
import { aimArgs, forbidsSelf, type Aim } from "../../engine/moves/aim.ts";
import { modifierArgs, modifierFields, optionalTargetField, optionsFrom, type Field } from "../../engine/moves/form.ts";
import { mention, mentionItem, phrase, refusal, type Value } from "../../engine/phrase.ts";
import { id, integer } from "../../engine/schema.ts";
import { landBlow, prevails, rollAttack, rollCheck } from "./attack.ts";
import { findWeapon, FISTS, itemSchemas, STATS, weaponOf } from "./character.ts";
import { checks } from "./check-rules.ts";
import { checkOdds, opposedChance, SIDES } from "./checks.ts";
import { adjustmentArgs, skillFields, thresholdField, tradeFields, weaponField } from "./fields.ts";
import { vitality } from "./health.ts";
import { awaitsCare, startCare } from "./nursing.ts";
import { attackOdds } from "./odds.ts";
import { DAY } from "./recovery.ts";
import {
  AVERAGE,
  CONTEST_NAMES,
  dodgeSpec,
  hitSpec,
  statSpec,
  tradeSpec,
  type Attack,
  type StatArgs,
} from "./rolls.ts";
import type { Elhen, ElhenContext, ElhenFight, ElhenFighter } from "./types.ts";

const move = movesOf<Elhen>();

/** Rolls a check that nobody opposes, and says how it went. */
function rollAlone(context: ElhenContext, spec: GoalSpec, subject: Value, rules: string[]): void {
  const { success, fumble } = rollCheck(context, spec, { rules });
  const type = `checked.${success ? "success" : fumble ? "fumble" : "failure"}`;
  context.record({ type, role: "lead", actor: spec.roller, data: { subject } });
}

const professionCheck = move({
  args: v.strictObject({ ...adjustmentArgs, profession: v.optional(id) }),
  form: (_fight, roller, args) => tradeFields(roller, args),
  spec: tradeSpec,
  odds: (fight, roller, args) => checkOdds(tradeSpec(fight, roller, args)),
  apply(context, roller, args) {
    const profession = findItem(roller.character, "profession", args.profession);
    const subject = profession ? mentionItem(roller, profession) : phrase("unqualified");
    rollAlone(context, tradeSpec(context.fight, roller, args), subject, ["threshold"]);
  },
});

const statCheck = move({
  args: v.strictObject({ ...modifierArgs, stat: v.picklist(STATS), threshold: v.optional(integer(-20, 20)) }),
  form: () => [
    { kind: "select", name: "stat", options: optionsFrom("terms", STATS) },
    thresholdField,
    ...modifierFields,
  ],
  spec: statSpec,
  odds: (fight, roller, args) => checkOdds(statSpec(fight, roller, args)),
  apply(context, roller, args) {
    rollAlone(context, statSpec(context.fight, roller, args), phrase(`terms.${args.stat}`), ["stat"]);
  },
});

const contestArgs = v.strictObject({
  ...adjustmentArgs,
  contest: v.picklist(CONTEST_NAMES),
  profession: v.optional(id),
  target: v.optional(id),
  resistance: v.optional(integer(-20, 20)),
  resistanceBonus: v.optional(integer(-20, 20)),
});

function resistanceSpec(fight: ElhenFight, target: ElhenFighter, args: v.InferOutput<typeof contestArgs>): GoalSpec {
  const will: StatArgs = { stat: "willpower", threshold: args.resistance, modifier: args.resistanceBonus };
  return statSpec(fight, target, will, "resistance");
}

const contest = move({
  args: contestArgs,
  forbids: forbidsSelf,
  form: (_fight, roller, args) => [
    { kind: "select", name: "contest", options: optionsFrom("rolls", CONTEST_NAMES), row: "aim" },
    { kind: "target", name: "target", optional: true, row: "aim" },
    ...tradeFields(roller, args),
    ...(args.target
      ? ([
          { kind: "number", name: "resistance", min: -20, max: 20, value: AVERAGE, row: "resistance", gmOnly: true },
          { kind: "number", name: "resistanceBonus", min: -20, max: 20, row: "resistance", gmOnly: true },
        ] as const)
      : []),
  ],
  spec: tradeSpec,
  odds(fight, roller, args) {
    const spec = tradeSpec(fight, roller, args);
    const target = findFighter(fight, args.target);
    if (!target) return checkOdds(spec);
    return {
      ...checkOdds(spec),
      chance: opposedChance(spec, resistanceSpec(fight, target, args)),
      against: [target.id],
    };
  },
  apply(context, roller, args) {
    const target = findFighter(context.fight, args.target);
    const spec = tradeSpec(context.fight, roller, args);
    const rules = ["threshold", "contest"];
    if (!target) return rollAlone(context, spec, phrase(`rolls.${args.contest}`), rules);
    const result = rollCheck(context, spec, { rules });
    let outcome = "failed";
    if (result.success) {
      const defense = rollCheck(context, resistanceSpec(context.fight, target, args), { rules: ["resistance"] });
      const about = { exchange: context.exchange, target: target.id };
      outcome = prevails(context, roller, result.margin, defense, about) ? "won" : "resisted";
    }
    const data = { verb: phrase(`contestVerbs.${args.contest}`) };
    context.record({ type: `contest.${outcome}`, role: "lead", actor: roller.id, target: target.id, data });
  },
});

const strikeArgs = v.strictObject({
  ...adjustmentArgs,
  hugeTarget: v.optional(v.boolean()),
  ...aimArgs,
  dodged: v.optional(v.boolean()),
});

function attackBy(fight: ElhenFight, attacker: ElhenFighter, { target, weapon }: Aim): Attack {
  return { attacker, defender: findFighter(fight, target), weapon: weaponOf(attacker.character, weapon) };
}

const strike = move<v.InferOutput<typeof strikeArgs>>({
  args: strikeArgs,
  forbids: forbidsSelf,
  form(_fight, attacker, { weapon, target }) {
    const { form } = findWeapon(attacker.character, weapon) ?? FISTS;
    const dodged: Field[] = target && form !== "ranged" ? [{ kind: "flag", name: "dodged" }] : [];
    const aim: Field[] = [optionalTargetField, weaponField(attacker, weapon)];
    return [...aim, ...dodged, ...skillFields(attacker, form)];
  },
  spec: (fight, attacker, args) => hitSpec(fight, attackBy(fight, attacker, args), args),
  odds: (fight, attacker, args) => attackOdds(fight, attackBy(fight, attacker, args), args, args.dodged ?? false),
  inFight: (fight, _attacker, { weapon, target }) =>
    fight.phase === "declare"
      ? { type: "declare", args: { kind: "attack", weapon, target } }
      : { type: "attack", args: { weapon } },
  apply(context, attacker, args) {
    const { fight, exchange } = context;
    const attack = { ...attackBy(fight, attacker, args), exchange, weaponId: args.weapon };
    const { success, margin } = rollAttack(context, attack, args);
    if (!success) return;
    const dodger = args.dodged && attack.weapon.form !== "ranged" ? attack.defender : undefined;
    landBlow(context, attack, margin, dodger && rollCheck(context, dodgeSpec(fight, dodger), { rules: ["dodge"] }));
  },
});

const evade = move({
  args: v.strictObject(adjustmentArgs),
  form: (_fight, dodger) => skillFields(dodger, "dodge"),
  spec: dodgeSpec,
  odds: (fight, dodger, args) => checkOdds(dodgeSpec(fight, dodger, args)),
  inFight: (fight) => (fight.phase === "declare" ? { type: "declare", args: { kind: "dodge" } } : { type: "dodge" }),
  apply(context, dodger, args) {
    rollAlone(context, dodgeSpec(context.fight, dodger, args), phrase("rolls.dodge"), ["dodge"]);
  },
});

const COMA_UNITS = { days: DAY, weeks: 7 * DAY, months: 30 * DAY };

/** Care with no healer and no test. For a coma, rolls its length in the unit that the GM picks. */
const treat = move({
  args: v.strictObject({ unit: v.optional(v.picklist(["days", "weeks", "months"])) }),
  forbids: (_fight, patient) =>
    awaitsCare(patient.character) ? undefined : refusal("noCareNeeded", { actor: mention(patient) }),
  form(_fight, { character }) {
    const options = optionsFrom("comaUnits", Object.keys(COMA_UNITS));
    return character.wounds.coma ? [{ kind: "select", name: "unit", options }] : [];
  },
  cost: {
    forbids: ({ phase }, { state }) =>
      phase === "resolve" && state.intent?.kind === "other" && !state.acted ? undefined : refusal("careTakesTheTurn"),
    pay({ state }) {
      state.acted = true;
    },
  },
  apply(context, patient, { unit = "days" }) {
    context.record({ type: "treated", role: "lead", actor: patient.id, rules: ["healing"] });
    startCare(context, patient, COMA_UNITS[unit]);
  },
});

const check = checkMove({ checks, items: itemSchemas });

export const sheetMoves = {
  ...whileStanding(vitality, { professionCheck, statCheck, contest, strike, evade, check }),
  dice: plainDice<Elhen>(SIDES),
  treat,
};
