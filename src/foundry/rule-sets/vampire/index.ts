import { HEALTH_LEVELS } from "../../../rules/vampire/character.ts";
import { marksOf } from "../../../rules/vampire/health.ts";
import { vampire } from "../../../rules/vampire/index.ts";
import type { Vampire } from "../../../rules/vampire/types.ts";
import { definePresentation } from "../presentation.ts";
import { rolls } from "./rolls.ts";
import { itemRow, sheet } from "./sheet.ts";

export default definePresentation<Vampire>({
  ruleSet: vampire,
  rolls,
  statusIcons: {
    wounded: "gi-bleeding-wound",
    incapacitated: "gi-knockout",
    torpor: "gi-coffin",
    boosted: "gi-transfuse",
    celerity: "gi-sprint",
    passive: "gi-checked-shield",
    defending: "gi-dodging",
    delayed: "gi-hourglass",
  },
  defaultIcons: {
    character: "gi-vampire-cape",
    weapon: "gi-broadsword",
    armor: "gi-chain-mail",
    shield: "gi-checked-shield",
    ability: "gi-scroll-unfurled",
    discipline: "gi-fangs",
    gear: "gi-knapsack",
  },
  tokenBar: "healthLeft",
  derive: ({ health }) => ({ healthLeft: { value: Math.max(HEALTH_LEVELS - marksOf(health), 0), max: HEALTH_LEVELS } }),
  sheet,
  itemRow,
});
