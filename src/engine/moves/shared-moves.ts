import * as v from "valibot";
import { tendAction } from "../care/tend.ts";
import { isHealing } from "../effects/harm.ts";
import { effectMoves } from "../effects/moves.ts";
import { springSurprises } from "../effects/shared.ts";
import { findFighter, getFighter, PRESENCES, type Shape } from "../fight/fight.ts";
import { movesOf, type Move, type RuleSet } from "../fight/rule-set.ts";
import { awaitedIn, phaseOf, SIDES } from "../fight/standing.ts";
import { improvisedMoves } from "../improvising/improvise.ts";
import { walkMove } from "../map/walk.ts";
import { mention } from "../phrase.ts";
import { powerInFight } from "../powers/move.ts";
import { id, parse } from "../schema.ts";
import { forbidsSelf } from "./aim.ts";
import type { RuleContext } from "./context.ts";
import { optionsFrom, type Field } from "./form.ts";

const move = movesOf<Shape>();
const noArgs = v.strictObject({});

/** The GM's commands about the whole fight. */
export const fightCommands: Record<string, (context: RuleContext) => void> = {
  start(context) {
    context.fight.round = 1;
    springSurprises(context);
    context.ruleSet.start(context);
  },
  next(context) {
    phaseOf(context.ruleSet, context.fight)?.next(context);
  },
  end(context) {
    if (!context.ruleSet.postponesEnd?.(context)) context.finish();
  },
};

/** The moves of a fight that every rule set has. */
export function sharedMoves(ruleSet: RuleSet): Record<string, Move> {
  const always = ["setup", ...Object.keys(ruleSet.phases), "over"];
  const harmFields = ruleSet.harm.form.map((field): Field => ({ ...field, name: `harm.${field.name}` }));
  return {
    pass: move({
      args: noArgs,
      whenAwaited: true,
      apply(context, fighter) {
        ruleSet.forfeit(context, fighter);
        context.record({ type: "passed", role: "quiet", actor: fighter.id });
      },
    }),

    walk: walkMove(ruleSet),

    usePower: powerInFight(ruleSet),
    tend: tendAction(ruleSet),
    ...improvisedMoves(ruleSet),

    ...effectMoves(ruleSet, always),

    /** The pass of a fighter who finds no way to an enemy. It is told once a round. */
    giveUp: move({
      args: noArgs,
      whenAwaited: true,
      apply(context, fighter) {
        const exchange = `turn${context.fight.round}-noWay-${fighter.id}`;
        context.record({ type: "noWay", role: "lead", exchange, actor: fighter.id, rules: ["approach"] });
        ruleSet.forfeit(context, fighter);
      },
    }),

    /** Only posts the command's words, for the GM to settle. */
    describe: move({ args: noArgs, aside: true, form: () => [], apply: () => undefined }),

    narrate: move({
      args: v.strictObject({
        target: v.optional(id),
        harm: v.optional(v.unknown()),
        exchange: v.optional(id),
        free: v.optional(v.boolean()),
      }),
      gmOnly: true,
      form: (_fight, _fighter, args) => [
        { kind: "target", name: "target", optional: true, self: true },
        ...(args.target ? harmFields : []),
      ],
      apply(context, fighter, args) {
        const target = findFighter(context.fight, args.target);
        const harm = target && args.harm !== undefined ? parse(ruleSet.harm.schema, args.harm) : undefined;
        const exchange = args.exchange ?? context.exchange;
        if (!args.free && awaitedIn(ruleSet, context.fight).includes(fighter)) ruleSet.spendAction(context, fighter);
        const event = { role: "lead", exchange, actor: fighter.id, target: target?.id, rules: ["narration"] } as const;
        const told = harm ? ruleSet.harm.describe(harm) : [];
        const harmless = Array.isArray(told) && told.length === 0;
        if (!target || !harm || harmless) return context.record({ ...event, type: "narrated" });
        const type = target === fighter ? "narratedMishap" : "narratedHarm";
        context.harm(target, harm, { ...event, type, data: { harm: told } });
      },
    }),

    /** Takes the harm of a card that was rolled outside the fight. */
    suffer: move({
      args: v.strictObject({ harm: v.unknown() }),
      aside: true,
      apply(context, fighter, args) {
        const harm = parse(ruleSet.harm.schema, args.harm);
        const data = { harm: ruleSet.harm.describe(harm) };
        const type = isHealing(ruleSet, harm) ? "power.healed" : "harm";
        context.harm(fighter, harm, { type, role: "lead", actor: fighter.id, target: fighter.id, data });
      },
    }),

    setSide: move({
      args: v.strictObject({ side: v.picklist(SIDES) }),
      phases: always,
      gmOnly: true,
      form: (_fight, { side }) => [{ kind: "select", name: "side", options: optionsFrom("sides", SIDES), value: side }],
      apply(_play, fighter, { side }) {
        fighter.side = side;
      },
    }),

    setPresence: move({
      args: v.strictObject({ presence: v.picklist(PRESENCES) }),
      gmOnly: true,
      apply(context, fighter, { presence }) {
        if (presence !== "present" && awaitedIn(ruleSet, context.fight).includes(fighter))
          ruleSet.forfeit(context, fighter);
        fighter.presence = presence;
        context.record({ type: presence, role: "lead", actor: fighter.id });
      },
    }),

    /** Puts the fighter just before the target. */
    reorder: move({
      args: v.strictObject({ target: id }),
      phases: always,
      gmOnly: true,
      form: () => [{ kind: "target", name: "target", label: { key: "form.before" } }],
      forbids: forbidsSelf,
      apply(context, fighter, args) {
        const { fight } = context;
        const target = getFighter(fight, args.target);
        fight.fighters = fight.fighters.flatMap((other) =>
          other === target ? [...new Set([fighter, target])] : other === fighter ? [] : [other],
        );
        ruleSet.reordered?.(fight, fighter);
        context.record({ type: "reordered", role: "quiet", actor: fighter.id, data: { other: mention(target) } });
      },
    }),
  };
}
