import * as v from "valibot";
import { describeHealing } from "../../engine/effects/harm.ts";
import type { Harm } from "../../engine/fight/rule-set.ts";
import { optionsFrom } from "../../engine/moves/form.ts";
import { phrase } from "../../engine/phrase.ts";
import { chanceSpec } from "../../engine/rolls/sums.ts";
import { integer } from "../../engine/schema.ts";
import { armorOf, HARM_KINDS } from "./character.ts";
import { SIDES } from "./checks.ts";
import { injure, INJURIES, LIGHT_TO_COMA, lightWoundsIn, setLightWounds, vitality, type Injury } from "./health.ts";
import { MINUTE } from "./recovery.ts";
import type { Elhen, ElhenContext, ElhenFighter } from "./types.ts";

export function rollKnockOut(context: ElhenContext, fighter: ElhenFighter, dice: number, exchange?: string): void {
  const { total: minutes } = context.roll(chanceSpec(fighter, "knockOut", SIDES, dice), { exchange });
  fighter.character.recovery.unconscious = minutes * MINUTE;
  context.record({ type: "unconscious", exchange, actor: fighter.id, data: { minutes }, rules: ["knockOut"] });
}
const MAX_HEALED = LIGHT_TO_COMA - 1;

export const harm: Harm<Elhen> = {
  schema: v.strictObject({
    injuries: v.pipe(v.array(v.picklist(INJURIES)), v.maxLength(INJURIES.length)),
    healed: v.optional(integer(0, MAX_HEALED)),
  }),
  form: [
    { kind: "checks", name: "injuries", options: optionsFrom("injuryNames", INJURIES) },
    { kind: "number", name: "healed", label: phrase("form.woundsHealed"), min: 0, max: MAX_HEALED },
  ],
  describe: ({ injuries, healed }) => [
    ...[...new Set(injuries)].map((injury) => {
      const count = injuries.filter((other) => other === injury).length;
      const isCounted = count > 1 && HARM_KINDS.some((kind) => kind === injury);
      return isCounted ? phrase(`amounts.${injury}`, { amount: count, count }) : phrase(`injuries.${injury}`);
    }),
    ...(healed ? [describeHealing(healed)] : []),
  ],
  kinds: HARM_KINDS,
  of: (_target, amount, kind) => ({
    injuries: Array<Injury>(Math.min(amount, INJURIES.length)).fill(
      HARM_KINDS.find((one) => one === kind) ?? HARM_KINDS[0],
    ),
  }),
  armor: (_fight, { character }) => armorOf(character),
  healable: ({ wounds }) => (wounds.dead ? 0 : lightWoundsIn(wounds)),
  healing: (healed) => ({ injuries: [], healed }),
  apply(context, target, { injuries, healed }, exchange) {
    const { wounds, recovery } = target.character;
    if (healed) setLightWounds(wounds, Math.max(lightWoundsIn(wounds) - healed, 0));
    const before = vitality(target.character);
    const about = { exchange, actor: target.id };
    for (const injury of injuries) {
      if (injury === "dazed") target.state.dazedThisTurn = true;
      if (injury === "stunned") recovery.rested = 0;
      if (injury === "light" || injury === "serious") recovery.treated &&= wounds.coma;
      for (const worse of injure(wounds, injury)) {
        context.record({ ...about, type: `became.${worse}`, rules: ["conversions"] });
      }
    }
    const after = vitality(target.character);
    if (after === before) return;
    if (after === "dying") {
      Object.assign(recovery, { treated: false, unconscious: 0, neglected: 0 });
      context.record({ ...about, type: "needsCare", rules: ["coma"] });
    } else if (after === "down") rollKnockOut(context, target, 1, exchange);
  },
};
