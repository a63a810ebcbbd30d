import * as v from "valibot";
import type { Harm } from "../../engine/fight/rule-set.ts";
import { noOption, optionsFrom } from "../../engine/moves/form.ts";
import { phrase } from "../../engine/phrase.ts";
import { integer } from "../../engine/schema.ts";
import { absorptionOf, HARM_KINDS, armorsOf, MAX_PV, MAX_WEAR } from "./character.ts";
import type { Skirmish } from "./types.ts";

const WEARS = ["chipped", "cracked"] as const;
const points = v.optional(integer(0, MAX_PV));

export const harm: Harm<Skirmish> = {
  schema: v.strictObject({ loss: points, healing: points, wear: v.optional(v.picklist(WEARS)) }),
  form: [
    { kind: "number", name: "loss", min: 0, max: MAX_PV, row: "pv" },
    { kind: "number", name: "healing", label: phrase("form.regained"), min: 0, max: MAX_PV, row: "pv" },
    {
      kind: "select",
      name: "wear",
      options: [noOption("form.wears.none"), ...optionsFrom("form.wears", WEARS)],
      row: "pv",
    },
  ],
  describe: ({ loss = 0, healing, wear }) => [
    ...(loss > 0 ? [phrase("harms.loss", { loss })] : []),
    ...(healing ? [phrase("harms.healing", { healing })] : []),
    ...(wear ? [phrase(`harms.${wear}`)] : []),
  ],
  kinds: HARM_KINDS,
  of: (_target, loss) => ({ loss }),
  armor: (_fight, { character }) => absorptionOf(armorsOf(character)),
  healable: ({ dead, pv }) => (dead ? 0 : Math.max(pv.max - pv.value, 0)),
  healing: (healing) => ({ healing }),
  apply(context, target, { loss = 0, healing = 0, wear }, exchange) {
    const { character, state, id: actor } = target;
    const { pv } = character;
    if (character.dead) return;
    if (wear) {
      const armors = armorsOf(character);
      const count = wear === "chipped" ? "chips" : "cracks";
      for (const armor of armors) armor[count] = Math.min(armor[count] + 1, MAX_WEAR);
      context.record({ type: wear, exchange, actor, data: { left: absorptionOf(armors) }, rules: ["wear"] });
    }
    const stood = pv.value > 0;
    pv.value = Math.max(0, Math.min(pv.value - loss + healing, Math.max(pv.value, pv.max)));
    if (stood === pv.value > 0) return;
    if (!stood) return context.record({ type: "revived", exchange, actor, rules: ["out"] });
    character.dead = state.exchanges !== undefined;
    state.actions = 0;
    delete state.prone;
    delete state.pushed;
    context.record({ type: character.dead ? "died" : "fell", exchange, actor, rules: ["out"] });
  },
};
