// One button and one dialog for all that a fighter may improvise. It only stands for the move that is picked in it.
import * as v from "valibot";
import type { Check } from "../checks/check.ts";
import type { Fight, Fighter, Shape } from "../fight/fight.ts";
import { movesOf, type Move, type Offer, type RuleSet } from "../fight/rule-set.ts";
import { canBeGiven } from "../giving/goods.ts";
import { handOverAction, handOverArgs } from "../giving/hand-over.ts";
import { asAction, type Demand } from "../moves/actions.ts";
import type { Aim } from "../moves/aim.ts";
import type { Command } from "../moves/command.ts";
import { modifierArgs, modifierFields, optionsFrom, targetField, type Field } from "../moves/form.ts";
import { judgeMove, type Judged } from "../moves/judge.ts";
import { findMove, getMove } from "../moves/registry.ts";
import { phrase, refuse } from "../phrase.ts";
import { id, parse, shortText, type Infer } from "../schema.ts";
import { heldBy, heldEffectOf } from "./holds.ts";
import { holdMoves, seizeArgs } from "./seize.ts";
import { HEFTS, improvisedId, NAME_LENGTH } from "./weapon.ts";

/** What a rule set makes of improvising. */
export interface Improvising<S extends Shape = Shape> {
  /** The tests to seize someone, and to slip out of a grip. */
  grip: Check;
  slip: Check;
  /** Its own command for one attack with a weapon. */
  attack(fight: Fight<S>, fighter: Fighter<S>, aim: Aim): Command;
  /** Actions that only this game has. They take a `target` and a `count`. */
  own?: Record<string, OwnAction<S>>;
}

interface OwnAction<S extends Shape> {
  move: Move<S>;
  isOpenTo(fighter: Fighter<S>): boolean;
  demand(target: string): Demand;
}

const argsSchema = v.strictObject({
  ...modifierArgs,
  ...handOverArgs,
  ...seizeArgs,
  /** By default, an attack. */
  how: v.optional(id),
  /** The target picked on the row, which a gift does not start from. */
  aim: v.optional(v.strictObject({ target: v.optional(id) })),
  name: v.optional(shortText(NAME_LENGTH)),
  heft: v.optional(v.picklist(HEFTS)),
  thrown: v.optional(v.boolean()),
});

type Args = Infer<typeof argsSchema>;

const WEAPON_FIELDS: Field[] = [
  { kind: "text", name: "name", label: phrase("improvising.with"), row: "weapon" },
  {
    kind: "select",
    name: "heft",
    label: phrase("improvising.heft"),
    options: optionsFrom("improvising.hefts", HEFTS),
    value: "solid",
    row: "weapon",
  },
  { kind: "flag", name: "thrown", label: phrase("improvising.thrown") },
];

function waysOf({ improvising }: RuleSet, fighter: Fighter): string[] {
  const own = Object.entries(improvising.own ?? {}).filter(([, action]) => action.isOpenTo(fighter));
  const gives = fighter.character.items.some(canBeGiven);
  return ["attack", "seize", ...(gives ? ["handOver"] : []), ...own.map(([type]) => type)];
}

function commandOf(ruleSet: RuleSet, fight: Fight, fighter: Fighter, args: Args): Command {
  const { how = "attack", aim, name = "", heft = "solid", thrown = false, ...rest } = args;
  if (!waysOf(ruleSet, fighter).includes(how)) refuse("unknownCommand", { type: how });
  const target = rest.target ?? (how === "handOver" ? undefined : aim?.target);
  if (how !== "attack") return { type: how, fighter: fighter.id, args: { ...rest, target } };
  const weapon = improvisedId({ name: name.trim(), heft, thrown });
  const attack = ruleSet.improvising.attack(fight, fighter, { target, weapon });
  return { type: attack.type, fighter: fighter.id, args: { ...rest, ...attack.args } };
}

function improvise(ruleSet: RuleSet): Move {
  const { declaration } = ruleSet.actions;
  const picked = (fight: Fight, fighter: Fighter, own: Args): Pick<Judged, "move" | "args"> => {
    const { type, args } = commandOf(ruleSet, fight, fighter, own);
    const move = getMove(ruleSet, type);
    return { move, args: parse(move.args, args) };
  };
  const questionsOf = (fight: Fight, fighter: Fighter, args: Args): Field[] => {
    const { how = "attack", aim } = args;
    const fields =
      how === "attack"
        ? [...WEAPON_FIELDS, targetField, ...(declaration ? [] : modifierFields)]
        : (findMove(ruleSet, how)?.form?.(fight, fighter, args) ?? []);
    return fields.map((field) => (field.kind === "target" ? { ...field, value: field.value ?? aim?.target } : field));
  };
  return movesOf<Shape>()({
    args: argsSchema,
    ...(declaration && { phases: [declaration.phase] }),
    // It takes an action, whose price the move that is picked pays.
    demand: () => ({}),
    forbids: (fight, fighter, args, ground) =>
      void judgeMove(ruleSet, fight, commandOf(ruleSet, fight, fighter, args), ground),
    warns(fight, fighter, own, ground) {
      const { move, args } = picked(fight, fighter, own);
      return move.warns?.(fight, fighter, args, ground);
    },
    reach(fight, fighter, own) {
      const { move, args } = picked(fight, fighter, own);
      return move.reach?.(fight, fighter, args) ?? [];
    },
    form(fight, fighter, args) {
      const options = optionsFrom("improvising.ways", waysOf(ruleSet, fighter));
      return [
        { kind: "select", name: "how", label: phrase("improvising.how"), options },
        ...questionsOf(fight, fighter, args),
      ];
    },
    odds(fight, fighter, own) {
      const { move, args } = picked(fight, fighter, own);
      return own.how ? move.odds?.(fight, fighter, args) : undefined;
    },
    apply(context, fighter, own) {
      const { move, args } = picked(context.fight, fighter, own);
      move.apply(context, fighter, args);
    },
  });
}

export function improvisedMoves(ruleSet: RuleSet): Record<string, Move> {
  const own = Object.entries(ruleSet.improvising.own ?? {}).map(([type, { move, demand }]): [string, Move] => [
    type,
    asAction(ruleSet, type, move, (_fight, _fighter, { target = "" }: Aim) => demand(target)),
  ]);
  return {
    improvise: improvise(ruleSet),
    handOver: handOverAction(ruleSet),
    ...holdMoves(ruleSet),
    ...Object.fromEntries(own),
  };
}

export function improvisedOffers(ruleSet: RuleSet, fight: Fight, fighter: Fighter, target?: Fighter): Offer[] {
  const letGo: Offer[] = heldBy(fight, fighter) ? [{ type: "letGo", icon: "hand", minor: true }] : [];
  if (!ruleSet.actions.chooses(fight, fighter)) return letGo;
  const breakFree: Offer[] = heldEffectOf(fighter) ? [{ type: "breakFree", icon: "link-slash", minor: true }] : [];
  const args = { aim: { target: target?.id } };
  return [...breakFree, ...letGo, { type: "improvise", args, icon: "chair", asks: true, menu: true, minor: true }];
}
