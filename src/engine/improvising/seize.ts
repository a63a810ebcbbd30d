import * as v from "valibot";
import { checkOdds, opposedOdds, rollCheck, rollOpposed, type Attempt } from "../checks/roll.ts";
import { canAct } from "../effects/borne.ts";
import { effectSchema, type EffectDefinition } from "../effects/effect.ts";
import { giveEffect } from "../effects/give.ts";
import { readyEffect } from "../effects/ready.ts";
import type { Fight, Fighter, Shape } from "../fight/fight.ts";
import { movesOf, type Move, type RuleSet } from "../fight/rule-set.ts";
import { isActive } from "../fight/standing.ts";
import { CONTACT } from "../map/map-rules.ts";
import { asAction } from "../moves/actions.ts";
import { forbidsTarget, getTarget, reaching, type Aim } from "../moves/aim.ts";
import type { Command } from "../moves/command.ts";
import type { RuleContext } from "../moves/context.ts";
import { modifierArgs, modifierFields, targetField, type ModifierArgs } from "../moves/form.ts";
import { mention, phrase, refusal, refuse } from "../phrase.ts";
import type { Odds } from "../rolls/odds.ts";
import { id } from "../schema.ts";
import { heldBy, heldEffectOf, holderOf, release, takeHold } from "./holds.ts";

const move = movesOf<Shape>();
const CITED = { rules: ["seizing"] };

/** Filled in by `withItsHold`. */
export const seizeArgs = { effect: v.optional(effectSchema) };

function grip({ improvising }: RuleSet, roller: Fighter, { modifier, reason }: ModifierArgs = {}): Attempt {
  return { roller, check: improvising.grip, args: { modifier, reason } };
}

/** By force or by slipping away, whichever the fighter is better at. */
function struggle(ruleSet: RuleSet, fight: Fight, roller: Fighter, args?: ModifierArgs): Attempt {
  const forcing = grip(ruleSet, roller, args);
  const slipping = { ...forcing, check: ruleSet.improvising.slip };
  return checkOdds(ruleSet, fight, slipping).chance > checkOdds(ruleSet, fight, forcing).chance ? slipping : forcing;
}

/** An attempt, and whoever resists it. With nobody, it is a plain test. */
type Contest = [own: Attempt, other?: Attempt];

function oddsOf(ruleSet: RuleSet, fight: Fight, [own, other]: Contest): Odds {
  return other ? opposedOdds(ruleSet, fight, own, other) : checkOdds(ruleSet, fight, own);
}

function wins(context: RuleContext, [own, other]: Contest): boolean {
  return other ? rollOpposed(context, own, other, CITED).won : rollCheck(context, own, CITED).success;
}

function seize(ruleSet: RuleSet): Move {
  const contest = (fight: Fight, fighter: Fighter, args: Aim & ModifierArgs): Contest => {
    const [own, target] = [grip(ruleSet, fighter, args), getTarget(fight, args.target)];
    return canAct(fight, target) ? [own, struggle(ruleSet, fight, target)] : [own];
  };
  return move({
    args: v.strictObject({ ...modifierArgs, target: v.optional(id), ...seizeArgs }),
    forbids(fight, fighter, args) {
      const [target, held] = [getTarget(fight, args.target), heldBy(fight, fighter)];
      if (target === fighter) refuse("selfTarget");
      if (held) return refusal("alreadyHolds", { actor: mention(fighter), target: mention(held) });
      if (heldEffectOf(target)) return refusal("alreadyHeld", { target: mention(target) });
      const isOut = !isActive(ruleSet, target);
      return forbidsTarget(fighter, target) ?? (isOut ? refusal("outOfFight", { actor: mention(target) }) : undefined);
    },
    reach: (_fight, _fighter, { target }) => reaching(target, CONTACT),
    form: () => [targetField, ...modifierFields],
    odds: (fight, fighter, args) => oddsOf(ruleSet, fight, contest(fight, fighter, args)),
    apply(context, fighter, args) {
      const { fight } = context;
      const target = getTarget(fight, args.target);
      const won = wins(context, contest(fight, fighter, args));
      context.record({ type: won ? "seize.won" : "seize.lost", role: "lead", actor: fighter.id, target: target.id });
      const { effect = readyEffect(ruleSet, "held") } = args;
      if (won && giveEffect(context, target, effect, { role: "quiet" })) takeHold(fight, fighter, target);
    },
  });
}

/** A seizing gives the GM's own "held", whatever its sender wrote. It is kept in the command for its replays. */
export function withItsHold(command: Command, saved: readonly EffectDefinition[] = []): Command {
  const { effect: _sent, ...args } = command.args ?? {};
  if ((command.type === "improvise" ? args.how : command.type) !== "seize") return command;
  const effect = saved.find(({ ready }) => ready === "held");
  return { ...command, args: { ...args, ...(effect && { effect }) } };
}

/** Against the holder's grip or, from a net or a trap, as a plain test. */
function breakFree(ruleSet: RuleSet): Move {
  const contest = (fight: Fight, fighter: Fighter, args: ModifierArgs): Contest => {
    const holder = holderOf(fight, fighter);
    return [struggle(ruleSet, fight, fighter, args), holder && grip(ruleSet, holder)];
  };
  return move({
    args: v.strictObject(modifierArgs),
    forbids: (_fight, fighter) => (heldEffectOf(fighter) ? undefined : refuse("notHeld", { actor: mention(fighter) })),
    form: () => modifierFields,
    odds: (fight, fighter, args) => oddsOf(ruleSet, fight, contest(fight, fighter, args)),
    apply(context, fighter, args) {
      const { fight } = context;
      const holder = holderOf(fight, fighter);
      const won = wins(context, contest(fight, fighter, args));
      const type = `breakFree.${holder ? "grip" : "bonds"}.${won ? "won" : "lost"}`;
      context.record({ type, role: "lead", actor: fighter.id, target: holder?.id });
      if (won) release(context, fighter, { role: "quiet" });
    },
  });
}

/** It costs nothing, and need not wait for the holder's turn. */
const letGo = move({
  args: v.strictObject({}),
  aside: true,
  forbids: (fight, fighter) =>
    heldBy(fight, fighter) ? undefined : refuse("holdsNobody", { actor: mention(fighter) }),
  apply(context, fighter) {
    const held = heldBy(context.fight, fighter) ?? refuse("holdsNobody", { actor: mention(fighter) });
    context.record({ type: "letGo", role: "lead", actor: fighter.id, target: held.id, ...CITED });
    release(context, held, { role: "quiet" });
  },
});

export function holdMoves(ruleSet: RuleSet): Record<string, Move> {
  return {
    seize: asAction(ruleSet, "seize", seize(ruleSet), (_fight, _fighter, { target = "" }: Aim) => ({
      hostile: true,
      targets: [target],
      said: phrase("improvising.seizes", { target: { fighter: target } }),
    })),
    breakFree: asAction(ruleSet, "breakFree", breakFree(ruleSet), () => ({ said: phrase("improvising.struggles") })),
    letGo,
  };
}
