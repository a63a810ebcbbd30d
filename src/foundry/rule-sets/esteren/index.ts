import { boxCount, boxesLeft } from "../../../rules/esteren/health.ts";
import { esteren } from "../../../rules/esteren/index.ts";
import type { Esteren } from "../../../rules/esteren/types.ts";
import { definePresentation } from "../presentation.ts";
import { rolls } from "./rolls.ts";
import { itemRow, sheet } from "./sheet.ts";

export default definePresentation<Esteren>({
  ruleSet: esteren,
  rolls,
  statusIcons: {
    offensive: "gi-sword-brandish",
    defensive: "gi-checked-shield",
    quick: "gi-wingfoot",
    movement: "gi-run",
    okay: "gi-scar-wound",
    bad: "gi-bleeding-wound",
    critical: "gi-broken-heart",
    agony: "gi-coma",
  },
  defaultIcons: {
    character: "gi-hooded-figure",
    profession: "gi-anvil",
    discipline: "gi-triquetra",
    weapon: "gi-broadsword",
    armor: "gi-leather-armor",
    gear: "gi-knapsack",
  },
  tokenBar: "healthLeft",
  derive: ({ health }) => ({ healthLeft: { value: boxesLeft(health), max: boxCount(health) } }),
  sheet,
  itemRow,
});
