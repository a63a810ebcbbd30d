import * as v from "valibot";
import { aimArgs, forbidsSelf } from "../../engine/aim.ts";
import { findFighter, findItem } from "../../engine/fight.ts";
import { modifierArgs, modifierFields, optionalTargetField, optionsFrom, type Field } from "../../engine/form.ts";
import { mention, mentionItem, phrase, refusal, type Value } from "../../engine/phrase.ts";
import { movesOf } from "../../engine/rule-set.ts";
import { id, integer } from "../../engine/schema.ts";
import { AVERAGE, dodgeAttempt, hitAttempt, statAttempt, tradeAttempt } from "./attempts.ts";
import { FISTS, STATS, weaponOf } from "./character.ts";
import { checkOdds, opposedChance, SIDES, type Attempt, type Check } from "./checks.ts";
import { landBlow, prevails, rollAttack, rollCheck } from "./exchange.ts";
import { adjustmentArgs, skillFields, tradeFields, weaponField } from "./fields.ts";
import { attackOdds } from "./odds.ts";
import { DAY } from "./recovery.ts";
import type { Elhen, ElhenFight, ElhenFighter, ElhenPlay } from "./types.ts";

const action = movesOf<Elhen>();

export const CONTESTS = { intimidation: "strength", fastTalk: "charisma", seduction: "beauty" } as const;

function tellCheck(play: ElhenPlay, roller: ElhenFighter, { success, fumble }: Check, subject: Value): void {
  const type = `checked.${success ? "success" : fumble ? "fumble" : "failure"}`;
  play.record?.({ type, role: "lead", actor: roller.id, data: { subject } });
}

const professionCheck = action({
  args: v.strictObject({ ...adjustmentArgs, profession: v.optional(id) }),
  form: (_fight, roller, args) => tradeFields(roller, args),
  odds: (fight, roller, args) => checkOdds(tradeAttempt(fight, roller, args)),
  apply(play, roller, args) {
    const tried = tradeAttempt(play.fight, roller, args);
    const profession = findItem(roller.character, "profession", args.profession);
    const result = rollCheck(play, roller, tried, { purpose: "profession", rules: ["threshold"] });
    tellCheck(play, roller, result, profession ? mentionItem(roller, profession) : phrase("unqualified"));
  },
});

const statCheck = action({
  args: v.strictObject({ ...modifierArgs, stat: v.picklist(STATS), threshold: v.optional(integer(-20, 20)) }),
  form: () => [
    { kind: "select", name: "stat", options: optionsFrom("terms", STATS) },
    { kind: "number", name: "threshold", min: -20, max: 20, value: AVERAGE, note: phrase("form.thresholdNote") },
    ...modifierFields,
  ],
  odds: (fight, roller, args) => checkOdds(statAttempt(fight, roller, args)),
  apply(play, roller, args) {
    const result = rollCheck(play, roller, statAttempt(play.fight, roller, args), { purpose: "stat", rules: ["stat"] });
    tellCheck(play, roller, result, phrase(`terms.${args.stat}`));
  },
});

const contestArgs = v.strictObject({
  ...adjustmentArgs,
  contest: v.picklist(Object.keys(CONTESTS) as (keyof typeof CONTESTS)[]),
  profession: v.optional(id),
  target: v.optional(id),
  resistance: v.optional(integer(-20, 20)),
  resistanceBonus: v.optional(integer(-20, 20)),
});

function resistance(fight: ElhenFight, target: ElhenFighter, args: v.InferOutput<typeof contestArgs>): Attempt {
  return statAttempt(fight, target, { stat: "willpower", threshold: args.resistance, modifier: args.resistanceBonus });
}

const contest = action({
  args: contestArgs,
  forbids: forbidsSelf,
  form: (_fight, roller, args) => [
    { kind: "select", name: "contest", options: optionsFrom("rolls", Object.keys(CONTESTS)), row: "aim" },
    { kind: "target", name: "target", optional: true, row: "aim" },
    ...tradeFields(roller, args),
    ...(args.target
      ? ([
          { kind: "number", name: "resistance", min: -20, max: 20, value: AVERAGE, row: "resistance" },
          { kind: "number", name: "resistanceBonus", min: -20, max: 20, row: "resistance" },
        ] as const)
      : []),
  ],
  odds(fight, roller, args) {
    const tried = tradeAttempt(fight, roller, args, CONTESTS[args.contest]);
    const target = findFighter(fight, args.target);
    if (!target) return checkOdds(tried);
    return { ...checkOdds(tried), chance: opposedChance(tried, resistance(fight, target, args)), against: [target.id] };
  },
  apply(play, roller, args) {
    const target = findFighter(play.fight, args.target);
    const tried = tradeAttempt(play.fight, roller, args, CONTESTS[args.contest]);
    const result = rollCheck(play, roller, tried, { purpose: args.contest, rules: ["threshold", "contest"] });
    if (!target) return tellCheck(play, roller, result, phrase(`rolls.${args.contest}`));
    let outcome = "failed";
    if (result.success) {
      const will = resistance(play.fight, target, args);
      const defense = rollCheck(play, target, will, { purpose: "resistance", rules: ["resistance"] });
      const about = { exchange: play.exchange, target: target.id };
      outcome = prevails(play, roller, result.margin, defense, about) ? "won" : "resisted";
    }
    const data = { verb: phrase(`contestVerbs.${args.contest}`) };
    play.record?.({ type: `contest.${outcome}`, role: "lead", actor: roller.id, target: target.id, data });
  },
});

const strikeArgs = v.strictObject({
  ...adjustmentArgs,
  hugeTarget: v.optional(v.boolean()),
  ...aimArgs,
  dodged: v.optional(v.boolean()),
});

const strike = action<v.InferOutput<typeof strikeArgs>>({
  args: strikeArgs,
  forbids: forbidsSelf,
  form(_fight, attacker, { weapon, target }) {
    const { form } = findItem(attacker.character, "weapon", weapon) ?? FISTS;
    const dodged: Field[] = target && form !== "ranged" ? [{ kind: "flag", name: "dodged" }] : [];
    const aim: Field[] = [optionalTargetField, weaponField(attacker, weapon)];
    return [...aim, ...dodged, ...skillFields(attacker, form)];
  },
  odds(fight, attacker, args) {
    const weapon = weaponOf(attacker.character, args.weapon);
    return attackOdds(fight, attacker, findFighter(fight, args.target), weapon, args, args.dodged ?? false);
  },
  inFight: (fight, _attacker, { weapon, target }) =>
    fight.phase === "declare"
      ? { type: "declare", args: { kind: "attack", weapon, target } }
      : { type: "attack", args: { weapon } },
  apply(play, attacker, args) {
    const defender = findFighter(play.fight, args.target);
    const weapon = weaponOf(attacker.character, args.weapon);
    const exchange = { id: play.exchange, attacker, defender, weapon, weaponId: args.weapon };
    const { success, margin } = rollAttack(play, exchange, hitAttempt(play.fight, attacker, defender, weapon, args));
    if (!success) return;
    const dodger = args.dodged && weapon.form !== "ranged" ? defender : undefined;
    const rolling = { purpose: "dodge", rules: ["dodge"] };
    landBlow(play, exchange, margin, dodger && rollCheck(play, dodger, dodgeAttempt(play.fight, dodger), rolling));
  },
});

const evade = action({
  args: v.strictObject(adjustmentArgs),
  form: (_fight, dodger) => skillFields(dodger, "dodge"),
  odds: (fight, dodger, args) => checkOdds(dodgeAttempt(fight, dodger, args)),
  inFight: (fight) => (fight.phase === "declare" ? { type: "declare", args: { kind: "dodge" } } : { type: "dodge" }),
  apply(play, dodger, args) {
    const tried = dodgeAttempt(play.fight, dodger, args);
    tellCheck(
      play,
      dodger,
      rollCheck(play, dodger, tried, { purpose: "dodge", rules: ["dodge"] }),
      phrase("rolls.dodge"),
    );
  },
});

const COMA_UNITS = { days: DAY, weeks: 7 * DAY, months: 30 * DAY };

/** Starts the care without which wounds do not heal. For a coma, rolls its length in the unit that the GM picks. */
const treat = action({
  args: v.strictObject({ unit: v.optional(v.picklist(["days", "weeks", "months"])) }),
  forbids(_fight, patient) {
    const { wounds, recovery } = patient.character;
    const hurt = wounds.coma || wounds.serious + wounds.light + wounds.scratches > 0;
    return hurt && !wounds.dead && !recovery.treated ? undefined : refusal("noCareNeeded", { actor: mention(patient) });
  },
  form(_fight, { character }) {
    const options = optionsFrom("comaUnits", Object.keys(COMA_UNITS));
    return character.wounds.coma ? [{ kind: "select", name: "unit", options }] : [];
  },
  apply(play, patient, { unit = "days" }) {
    const { wounds, recovery } = patient.character;
    wounds.scratches = 0;
    recovery.treated = wounds.coma || wounds.serious + wounds.light > 0;
    play.record?.({ type: "treated", role: "lead", actor: patient.id, rules: ["healing"] });
    if (!wounds.coma) return;
    recovery.unconscious = play.face(patient, "coma", SIDES) * COMA_UNITS[unit];
    play.record?.({
      type: "comaLength",
      actor: patient.id,
      data: { days: recovery.unconscious / DAY },
      rules: ["coma"],
    });
  },
});

export const actions = { professionCheck, statCheck, contest, strike, evade, treat };
