import * as v from "valibot";
import type { Fight, Shape } from "../fight/fight.ts";
import { movesOf, type Move, type RuleSet } from "../fight/rule-set.ts";
import { SIDES } from "../fight/standing.ts";
import { LIMITS } from "../limits.ts";
import { mention, refuse } from "../phrase.ts";
import { id } from "../schema.ts";
import { isInScope } from "./borne.ts";
import { effectSchemaFor } from "./effect.ts";
import { endEffect, giveEffect, hasRoomFor } from "./give.ts";
import { endShared, sharedOf, shareEffect } from "./shared.ts";

const move = movesOf<Shape>();

export const SCOPES = ["all", ...SIDES] as const;

/** The ways of starting and ending an effect. */
export function effectMoves(ruleSet: RuleSet, phases: readonly Fight["phase"][]): Record<string, Move> {
  const common = { phases, gmOnly: true, aside: true };
  return {
    /** On the fighter or, with a scope, on a side or on everyone: the fighter may then be any. */
    applyEffect: move({
      ...common,
      args: v.strictObject({ effect: effectSchemaFor(ruleSet), scope: v.optional(v.picklist(SCOPES)) }),
      apply(context, fighter, { effect, scope }) {
        const bearers = scope ? context.fight.fighters.filter((one) => isInScope({ scope }, one)) : [fighter];
        const full = bearers.find(({ character }) => !hasRoomFor(character, effect));
        if (full) refuse("tooManyEffects", { actor: mention(full), limit: LIMITS.effects });
        if (scope) shareEffect(context, effect, scope);
        else giveEffect(context, fighter, effect, { role: "lead" });
      },
    }),

    /** Takes the effect of a card that was rolled outside the fight. */
    receiveEffect: move({
      args: v.strictObject({ effect: effectSchemaFor(ruleSet) }),
      aside: true,
      apply: (context, fighter, { effect }) => void giveEffect(context, fighter, effect, { role: "lead" }),
    }),

    /** `effect` is the id of one of the fighter's, or of the fight's. A shared one ends for all, unless `alone`. */
    removeEffect: move({
      ...common,
      args: v.strictObject({ effect: id, alone: v.optional(v.boolean()) }),
      apply(context, fighter, args) {
        const { fight } = context;
        const own = fighter.character.effects?.find((effect) => effect.id === args.effect);
        const shared = own ? sharedOf(fight, own) : fight.effects?.find((effect) => effect.id === args.effect);
        if (shared && !(own && args.alone)) endShared(context, shared);
        else endEffect(context, fighter, own ?? refuse("missingEffect"), { role: "lead" });
      },
    }),
  };
}
