import * as v from "valibot";
import { checkOdds, rollCheck, type Attempt } from "../checks/roll.ts";
import { checkLabel } from "../checks/traits.ts";
import { describeAmount } from "../effects/describe.ts";
import { amountSpec, healBy, rollAmount } from "../effects/harm.ts";
import { findFighter, isRunning, type Fight, type Fighter, type Shape } from "../fight/fight.ts";
import { movesOf, type Move, type Offer, type RuleSet } from "../fight/rule-set.ts";
import { CONTACT } from "../map/map-rules.ts";
import { forbidsFallen } from "../moves/able.ts";
import { asAction, dueAction } from "../moves/actions.ts";
import { reaching } from "../moves/aim.ts";
import { modifierArgs, modifierFields, type ModifierArgs } from "../moves/form.ts";
import { mention, phrase, refusal, refuse } from "../phrase.ts";
import { id } from "../schema.ts";
import { needsCare } from "./care.ts";

type Args = ModifierArgs & { target?: string };

/** Of the healer's side, whoever needs care most. */
function likelyPatient(ruleSet: RuleSet, { fighters }: Fight, healer: Fighter): Fighter | undefined {
  const healthOf = ({ character }: Fighter): number => {
    const { left, of } = ruleSet.gauge(character, false);
    return left / of;
  };
  return fighters
    .filter(({ side, presence }) => side === healer.side && presence !== "fled")
    .filter(({ character }) => needsCare(ruleSet, character))
    .sort((a, b) => healthOf(a) - healthOf(b))[0];
}

export function careAttempt({ nursing }: RuleSet, { care }: Fight, healer: Fighter, args: Args = {}): Attempt {
  const { target: against, modifier, reason } = args;
  return { roller: healer, check: care?.test ?? nursing.test(healer.character), args: { against, modifier, reason } };
}

const patientOf = (fight: Fight, { target }: Args): Fighter => findFighter(fight, target) ?? refuse("noPatient");

/** Care as a sheet move. */
export function tendMove(ruleSet: RuleSet): Move {
  const { nursing } = ruleSet;
  return movesOf<Shape>()({
    args: v.strictObject({ ...modifierArgs, target: v.optional(id) }),
    atOnce: true,
    afterFight: true,
    inFight(fight, healer) {
      const due = dueAction(ruleSet, fight, healer);
      const args = due?.type === "tend" ? due.args : { target: likelyPatient(ruleSet, fight, healer)?.id };
      return { type: "tend", args };
    },
    forbids(fight, healer, args) {
      const patient = patientOf(fight, args);
      const target = mention(patient);
      if (ruleSet.vitality(patient.character) === "dead") refuse("patientDead", { target });
      if (!needsCare(ruleSet, patient.character)) refuse("beyondCare", { target });
      if (patient.presence === "fled") return refusal("targetFled", { target });
      // In a turn where all act at once, a declared action outlives its fighter's fall.
      return dueAction(ruleSet, fight, healer) ? undefined : forbidsFallen(healer, ruleSet.vitality(healer.character));
    },
    reach: (_fight, healer, { target }) => (target === healer.id ? [] : reaching(target, CONTACT)),
    form(fight, healer) {
      const test = checkLabel(careAttempt(ruleSet, fight, healer).check);
      const note =
        "amount" in nursing
          ? phrase("care.restores", { test, healing: describeAmount("healing", fight.care?.amount ?? nursing.amount) })
          : phrase("care.starts", { test });
      const value = likelyPatient(ruleSet, fight, healer)?.id;
      return [
        { kind: "target", name: "target", self: true, label: phrase("care.patient"), note, value },
        ...modifierFields,
      ];
    },
    odds: (fight, healer, args) => checkOdds(ruleSet, fight, careAttempt(ruleSet, fight, healer, args)),
    apply(context, healer, args) {
      const { fight } = context;
      const patient = patientOf(fight, args);
      const { success } = rollCheck(context, careAttempt(ruleSet, fight, healer, args), { rules: ["tending"] });
      const whom = patient === healer ? "self" : "other";
      const told = { role: "lead", actor: healer.id, target: patient.id } as const;
      if (!success) return context.record({ ...told, type: `tend.${whom}.failed` });
      if ("succeed" in nursing) {
        context.record({ ...told, type: `tend.${whom}.began` });
        return nursing.succeed(context, patient);
      }
      const roll = { roller: healer.id, target: patient.id, purpose: "healing" } as const;
      const amount = rollAmount(context, amountSpec(ruleSet, fight, fight.care?.amount ?? nursing.amount, roll));
      healBy(context, patient, amount, { ...told, type: `tend.${whom}.healed` });
    },
  });
}

/** The same in a fight, where it is a long action. Once the fight is over it is free, and still part of its story. */
export function tendAction(ruleSet: RuleSet): Move {
  const free = tendMove(ruleSet);
  const action = asAction(ruleSet, "tend", free, (_fight, healer, { target = "" }: Args) => ({
    long: true,
    targets: target === healer.id ? [] : [target],
    said: phrase(`care.intents.${target === healer.id ? "self" : "other"}`, { target: { fighter: target } }),
  }));
  const moveIn = (fight: Fight): Move => (isRunning(fight) ? action : free);
  return {
    ...action,
    phases: [...Object.keys(ruleSet.phases), "over"],
    forbids: (fight, ...rest) => moveIn(fight).forbids?.(fight, ...rest),
    // Those who have put up their weapons need not walk to one another.
    reach: (fight, ...rest) => (isRunning(fight) ? (action.reach?.(fight, ...rest) ?? []) : []),
    apply: (context, ...rest) => moveIn(context.fight).apply(context, ...rest),
  };
}

/** Only while someone of the fighter's side needs it. */
export function careOffers(ruleSet: RuleSet, fight: Fight, fighter: Fighter): Offer[] {
  const patient = ruleSet.actions.chooses(fight, fighter) && likelyPatient(ruleSet, fight, fighter);
  return patient
    ? [{ type: "tend", args: { target: patient.id }, icon: "hand-holding-medical", asks: true, minor: true }]
    : [];
}
