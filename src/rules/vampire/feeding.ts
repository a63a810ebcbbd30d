import * as v from "valibot";
import { canAct } from "../../engine/effects/borne.ts";
import { isRunning } from "../../engine/fight/fight.ts";
import { movesOf } from "../../engine/fight/rule-set.ts";
import { heldEffectOf } from "../../engine/improvising/holds.ts";
import { CONTACT } from "../../engine/map/map-rules.ts";
import { forbidsTarget, getTarget, reaching, type Aim } from "../../engine/moves/aim.ts";
import { mention, phrase, refusal, refuse } from "../../engine/phrase.ts";
import { id, integer } from "../../engine/schema.ts";
import { actions } from "./actions.ts";
import { bloodOf, limitsOf } from "./blood.ts";
import type { VampireCharacter } from "./character.ts";
import { describeHarm } from "./harm.ts";
import { canFight } from "./health.ts";
import { gauge } from "./summary.ts";
import type { Vampire, VampireFight, VampireFighter } from "./types.ts";

const move = movesOf<Vampire>();

/** In a fight. */
const POINTS_AN_ACTION = 3;
const points = integer(1, 50);

const roomIn = (character: VampireCharacter): number => limitsOf(character).pool - bloodOf(character);

/** A mortal has no pool: each point is a health level, and the one past the last kills. */
function bloodIn(character: VampireCharacter): number {
  if (character.health.dead) return 0;
  return character.nature === "mortal" ? gauge(character, true).left + 1 : bloodOf(character);
}

function victimOf(fight: VampireFight, vampire: VampireFighter, { target }: Aim): VampireFighter {
  const victim = getTarget(fight, target);
  if (victim === vampire) refuse("selfTarget");
  if (vampire.character.nature !== "vampire") refuse("notVampire", { actor: mention(vampire) });
  if (roomIn(vampire.character) === 0) refuse("sated", { actor: mention(vampire) });
  if (bloodIn(victim.character) === 0) refuse("drained", { target: mention(victim) });
  return victim;
}

export const feed = move({
  args: v.strictObject({ target: v.optional(id), count: v.optional(points) }),
  atOnce: true,
  forbids(fight, vampire, args) {
    const victim = victimOf(fight, vampire, args);
    if (!isRunning(fight)) return undefined;
    if ((args.count ?? 1) > POINTS_AN_ACTION) return refusal("feedsTooFast", { limit: POINTS_AN_ACTION });
    const resists = victim.side !== vampire.side && canFight(victim) && canAct(fight, victim) && !heldEffectOf(victim);
    return (
      forbidsTarget(vampire, victim) ?? (resists ? refusal("victimResists", { target: mention(victim) }) : undefined)
    );
  },
  reach: (_fight, _vampire, { target }) => reaching(target, CONTACT),
  form(fight, { character }) {
    const max = Math.max(Math.min(roomIn(character), isRunning(fight) ? POINTS_AN_ACTION : Infinity), 1);
    return [
      { kind: "target", name: "target", label: phrase("feeding.victim") },
      { kind: "number", name: "count", label: phrase("feeding.points"), note: phrase("feeding.note"), min: 1, max },
    ];
  },
  inFight(fight, vampire, args) {
    const due = actions.declaration?.due(fight, vampire);
    return { type: "feed", args: due?.type === "feed" ? due.args : { ...args } };
  },
  apply(context, vampire, args) {
    const victim = getTarget(context.fight, args.target);
    const { character } = vampire;
    const count = Math.min(args.count ?? 1, roomIn(character), bloodIn(victim.character));
    if (count === 0) return context.record({ type: "passed", role: "lead", actor: vampire.id });
    character.blood = bloodOf(character) + count;
    const about = { actor: vampire.id, target: victim.id };
    context.record({ ...about, type: "fed", role: "lead", data: { count }, rules: ["feeding"] });
    if (victim.character.nature === "mortal") {
      const harm = { levels: count, damageType: "lethal" } as const;
      context.harm(victim, harm, { ...about, type: "harm", data: { harm: describeHarm(harm) } });
    } else if (!context.postpones(victim, { type: "loseBlood", args: { count } }, phrase("feeding.loss", { count }))) {
      victim.character.blood = bloodOf(victim.character) - count;
    }
  },
});

/** Takes the blood that was drunk on a card outside a fight. */
export const loseBlood = move({
  args: v.strictObject({ count: points }),
  aside: true,
  apply(context, { id, character }, { count }) {
    character.blood = Math.max(bloodOf(character) - count, 0);
    context.record({ type: "lostBlood", role: "lead", actor: id, data: { count }, rules: ["feeding"] });
  },
});
