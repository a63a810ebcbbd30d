import * as v from "valibot";
import { describeHealing } from "../../engine/effects/harm.ts";
import type { Harm } from "../../engine/fight/rule-set.ts";
import { phrase } from "../../engine/phrase.ts";
import { integer, numberField } from "../../engine/schema.ts";
import { armorOf, HARM_KINDS, MAX_WOUNDS } from "./character.ts";
import { boxCount, boxesLeft, levelOf, PENALTIES } from "./health.ts";
import type { Esteren } from "./types.ts";

export const harm: Harm<Esteren> = {
  schema: v.strictObject({ wounds: numberField(0, MAX_WOUNDS), healed: v.optional(integer(0, MAX_WOUNDS)) }),
  form: [
    { kind: "number", name: "wounds", min: 0, max: MAX_WOUNDS, row: "harm" },
    { kind: "number", name: "healed", label: phrase("form.woundsHealed"), min: 0, max: MAX_WOUNDS, row: "harm" },
  ],
  describe({ wounds, healed }) {
    const dealt = wounds > 0 ? phrase("wounds", { wounds }) : [];
    return healed ? [dealt, describeHealing(healed)].flat() : dealt;
  },
  kinds: HARM_KINDS,
  of: (_target, amount) => ({ wounds: Math.min(amount, MAX_WOUNDS) }),
  armor: (_fight, { character }) => armorOf(character),
  healable: ({ health }) => (health.dead ? 0 : Math.min(health.wounds, boxCount(health))),
  healing: (healed) => ({ wounds: 0, healed }),
  apply(context, target, { wounds, healed }, exchange) {
    const { health } = target.character;
    if (healed) health.wounds = Math.max(Math.min(health.wounds, boxCount(health)) - healed, 0);
    const before = levelOf(health, health.wounds);
    health.wounds += Math.min(wounds, boxesLeft(health));
    const level = levelOf(health, health.wounds);
    if (level === before) return;
    context.record({
      type: level === "agony" ? "agony" : "worsened",
      exchange,
      actor: target.id,
      data: { level: phrase(`levels.${level}`), penalty: PENALTIES[level] },
      rules: level === "agony" ? ["health", "agony"] : ["health", "penalty"],
    });
  },
};
