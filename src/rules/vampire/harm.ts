import * as v from "valibot";
import { describeHealing } from "../../engine/effects/harm.ts";
import type { Harm } from "../../engine/fight/rule-set.ts";
import { optionsFrom } from "../../engine/moves/form.ts";
import { phrase, type Blanks, type Value } from "../../engine/phrase.ts";
import { choiceField, integer, numberField } from "../../engine/schema.ts";
import { successChances } from "./chances.ts";
import { DAMAGE_TYPES, HARM_KINDS, type DamageType } from "./character.ts";
import { heal, healable, injure, levelsOf, marksOf, statusOf, woundPenalty } from "./health.ts";
import { soakSpec } from "./rolls.ts";
import { namedLevel } from "./track.ts";
import type { Vampire } from "./types.ts";

const MAX_HARM = 200;

export function describeHarm({ levels, damageType, healed }: Vampire["harm"]): Value {
  const dealt = levels > 0 ? phrase(`levels.${damageType}`, { levels }) : [];
  return healed ? [dealt, describeHealing(healed)].flat() : dealt;
}

const typeOf = (kind?: string): DamageType => HARM_KINDS.find((one) => one === kind) ?? HARM_KINDS[0];

export const harm: Harm<Vampire> = {
  schema: v.strictObject({
    levels: numberField(0, MAX_HARM),
    damageType: choiceField(DAMAGE_TYPES, "lethal"),
    healed: v.optional(integer(0, MAX_HARM)),
  }),
  form: [
    { kind: "number", name: "levels", min: 0, max: MAX_HARM, row: "harm" },
    {
      kind: "select",
      name: "damageType",
      options: optionsFrom("options.damageType", DAMAGE_TYPES),
      value: "lethal",
      row: "harm",
    },
    { kind: "number", name: "healed", label: phrase("form.woundsHealed"), min: 0, max: MAX_HARM, row: "harm" },
  ],
  describe: describeHarm,
  kinds: HARM_KINDS,
  of({ nature }, amount, kind) {
    const levels = Math.min(levelsOf(amount, 0, nature, typeOf(kind)), MAX_HARM);
    return levels > 0 ? { levels, damageType: typeOf(kind) } : null;
  },
  armor(fight, target, kind) {
    const spec = soakSpec(fight, target, typeOf(kind));
    return spec.count > 0 ? { spec, chances: successChances(spec) } : 0;
  },
  healable: ({ health }) => healable(health),
  healing: (healed) => ({ levels: 0, damageType: "lethal", healed }),
  apply(context, { id: actor, character: { health, nature } }, { levels, damageType, healed }, exchange) {
    if (healed) heal(health, Math.min(healed, healable(health)));
    if (healed && levels === 0) return;
    const before = statusOf(health);
    const worsened = injure(health, nature, damageType, levels);
    const status = statusOf(health);
    const tell = (type: string, data?: Blanks): void =>
      context.record({ type, exchange, actor, data, rules: ["health"] });
    if (worsened > 0) tell("worsened", { worsened });
    if (status === "standing") {
      const penalty = woundPenalty(health);
      const level = namedLevel(health, marksOf(health));
      const type = penalty > 0 ? "hindered" : level > 1 ? "unhindered" : "bruised";
      tell(type, { level: phrase(`healthLevels.${level}`), penalty });
    } else if (status !== before) {
      tell(`became.${status === "dead" && nature === "vampire" ? "destroyed" : status}`);
    }
  },
};
