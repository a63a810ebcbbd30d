import * as v from "valibot";
import { optionsFrom } from "../../engine/form.ts";
import { phrase, type Value } from "../../engine/phrase.ts";
import type { Harm } from "../../engine/rule-set.ts";
import { SIDES } from "./checks.ts";
import { INJURIES, injure, vitality, type Injury } from "./injuries.ts";
import { MINUTE } from "./recovery.ts";
import type { Elhen } from "./types.ts";

export function describeInjuries(injuries: readonly Injury[]): Value {
  return injuries.map((injury) => phrase(`injuries.${injury}`));
}

export const harm: Harm<Elhen> = {
  schema: v.strictObject({ injuries: v.pipe(v.array(v.picklist(INJURIES)), v.maxLength(INJURIES.length)) }),
  form: [{ kind: "checks", name: "injuries", options: optionsFrom("injuryNames", INJURIES) }],
  describe: ({ injuries }) => describeInjuries(injuries),
  apply(play, target, { injuries }, exchange) {
    const { wounds, recovery } = target.character;
    const before = vitality(target.character);
    const about = { exchange, actor: target.id };
    for (const injury of injuries) {
      if (injury === "dazed") target.state.dazedThisTurn = true;
      if (injury === "stunned") recovery.rested = 0;
      if (injury === "light" || injury === "serious") recovery.treated &&= wounds.coma;
      for (const worse of injure(wounds, injury)) {
        play.record?.({ ...about, type: `became.${worse}`, rules: ["conversions"] });
      }
    }
    const after = vitality(target.character);
    if (after === before) return;
    if (after === "dying") {
      Object.assign(recovery, { treated: false, unconscious: 0, neglected: 0 });
      play.record?.({ ...about, type: "needsCare", rules: ["coma"] });
    } else if (after === "down") {
      const minutes = play.die(target, "knockOut", SIDES);
      recovery.unconscious = minutes * MINUTE;
      play.record?.({
        ...about,
        type: "knockOut",
        test: { sides: SIDES, faces: [minutes], terms: [], total: minutes },
      });
      play.record?.({ ...about, type: "unconscious", data: { minutes }, rules: ["knockOut"] });
    }
  },
};
