// `usePower`: one move for a fight and for a sheet.
import * as v from "valibot";
import { judgeCheck } from "../checks/form.ts";
import { itemName, type Fight, type Fighter, type Shape } from "../fight/fight.ts";
import { movesOf, type Move, type RuleSet } from "../fight/rule-set.ts";
import { LIMITS } from "../limits.ts";
import type { Survey } from "../map/ground.ts";
import { whileStanding } from "../moves/able.ts";
import { asAction, type Demand } from "../moves/actions.ts";
import { modifierArgs, modifierFields, type Field } from "../moves/form.ts";
import { mention, mentionItem, phrase, type Phrase } from "../phrase.ts";
import { id, shortText, type Infer } from "../schema.ts";
import { forbidsCost } from "./costs.ts";
import { powerOdds } from "./odds.ts";
import { commandInFight } from "./offers.ts";
import { checkOf, powerOf, powersOf } from "./power.ts";
import { resolvePower } from "./resolve.ts";
import {
  aimingOf,
  everyTarget,
  forbidsAim,
  isInFight,
  mostTargets,
  pickedIn,
  powerArea,
  powerReach,
  targetsOf,
  type Casting,
  type PowerAim,
} from "./targets.ts";
import { isHostile } from "./worth.ts";

const argsSchema = v.strictObject({
  item: id,
  target: v.optional(id),
  targets: v.optional(v.pipe(v.array(id), v.maxLength(LIMITS.fighters))),
  ...modifierArgs,
  choices: v.optional(v.record(v.string(), v.optional(v.union([v.boolean(), shortText()])))),
});

type Args = Infer<typeof argsSchema>;

/** Outside a fight, a power for all allies is first meant for its user and, for a hero, the other heroes. */
function ownParty({ fight, user, power }: Casting): string[] {
  const party = fight.fighters.filter((one) => one === user || !(one.npc || user.npc));
  return power.targets === "allies" ? party.slice(0, LIMITS.targets).map((one) => one.id) : [];
}

function aimFields(casting: Casting, aim: PowerAim): Field[] {
  const { user, power } = casting;
  const aiming = aimingOf(casting);
  const self = !isHostile(power);
  if (aiming === "one") {
    return [{ kind: "target", name: "target", self, optional: !isInFight(casting), ...(self && { value: user.id }) }];
  }
  if (aiming === "list") {
    const note = phrase("form.mostTargets", { limit: mostTargets(power) });
    return [{ kind: "targets", name: "targets", self, note, value: aim.target ? [aim.target] : ownParty(casting) }];
  }
  if (aiming !== "radius") return [];
  const note = phrase("form.caught", { radius: power.radius, caught: targetsOf(casting, aim).map(mention) });
  return [{ kind: "target", name: "target", self: true, label: phrase("form.center"), note }];
}

function testFields({ ruleSet, user, power }: Casting): Field[] {
  const check = checkOf(power.test);
  if (!check) return [];
  const choices = (ruleSet.checks.choices?.(user, check) ?? []).map((field) => ({
    ...field,
    name: `choices.${field.name}`,
  }));
  return [...modifierFields, ...choices];
}

function warningFor(casting: Casting, aim: PowerAim): Phrase | undefined {
  const { ruleSet, user, power } = casting;
  const targets = everyTarget(casting, aim);
  if (targets.length > LIMITS.targets) return phrase("warnings.power.crowd", { limit: LIMITS.targets });
  const onlyHeals = power.healing.amount && !power.harm.amount && !power.effects?.length;
  const patients = power.healing.user ? [user] : targets;
  const isWasted = onlyHeals && patients.length > 0 && patients.every((one) => !ruleSet.harm.healable(one.character));
  return isWasted ? phrase("warnings.power.unhurt") : undefined;
}

/** Only those who are named: a side or a radius may hold someone hidden. */
function demandOf(user: Fighter, args: Args): Demand {
  const power = powerOf(user, args.item);
  const targets = pickedIn(power, args).filter((one) => one !== user.id);
  const data = { power: mentionItem(user, power), targets: targets.map((fighter) => ({ fighter })) };
  const hostile = isHostile(power);
  return {
    long: power.kind === "spell",
    hostile,
    targets,
    said: phrase(targets.length > 0 ? "intents.powerOn" : "intents.power", data),
    plain: !power.test.trait,
  };
}

function powerMove(ruleSet: RuleSet): Move {
  const castingOf = (fight: Fight, user: Fighter, { item }: Partial<Args>, ground?: Survey): Casting => ({
    ruleSet,
    fight,
    user,
    power: powerOf(user, item),
    ground,
  });
  return movesOf<Shape>()({
    args: argsSchema,
    title: (user, { item }) => itemName(user, item, "moves.usePower"),
    forbids(fight, user, args, ground) {
      const casting = castingOf(fight, user, args, ground);
      for (const check of [casting.power.test, casting.power.resistance].map(checkOf))
        if (check) judgeCheck(ruleSet, check);
      return forbidsCost(ruleSet, user, casting.power) ?? forbidsAim(casting, args);
    },
    warns: (fight, user, args, ground) => warningFor(castingOf(fight, user, args, ground), args),
    reach: (_fight, user, args) => powerReach(user, powerOf(user, args.item), args),
    area: (_fight, user, args) => powerArea(user, powerOf(user, args.item), args),
    form(fight, user, args, ground) {
      // A power may have left the sheet since it was declared.
      if (!powersOf(user.character).some((power) => power.id === args.item)) return [];
      const casting = castingOf(fight, user, args, ground);
      return [...aimFields(casting, args), ...testFields(casting)];
    },
    odds(fight, user, args, ground) {
      const casting = castingOf(fight, user, args, ground);
      return powerOdds(casting, targetsOf(casting, args), args);
    },
    apply(context, user, args) {
      const casting = castingOf(context.fight, user, args, context.ground);
      resolvePower(context, casting, targetsOf(casting, args), args);
    },
  });
}

export function powerInFight(ruleSet: RuleSet): Move {
  return asAction(ruleSet, "usePower", powerMove(ruleSet), (_fight, user, args) => demandOf(user, args as Args));
}

export function powerOnSheet(ruleSet: RuleSet): Move {
  const { usePower } = whileStanding(ruleSet.vitality, { usePower: powerMove(ruleSet) });
  return { ...usePower, atOnce: true, inFight: (fight, user, args) => commandInFight(ruleSet, fight, user, args) };
}
