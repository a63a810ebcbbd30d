import { elhen } from "../../../rules/elhen/index.ts";
import type { Elhen } from "../../../rules/elhen/types.ts";
import { definePresentation } from "../presentation.ts";
import { rolls } from "./rolls.ts";
import { itemRow, sheet } from "./sheet.ts";

export default definePresentation<Elhen>({
  ruleSet: elhen,
  rolls,
  statusIcons: {
    dazed: "gi-star-swirl",
    stunned: "gi-knocked-out-stars",
    knockedOut: "gi-knockout",
    light: "gi-scar-wound",
    serious: "gi-bleeding-wound",
    coma: "gi-coma",
    unloaded: "gi-quiver",
  },
  defaultIcons: {
    character: "gi-cowled",
    profession: "gi-anvil",
    weapon: "gi-broadsword",
    armor: "gi-leather-armor",
    gear: "gi-knapsack",
  },
  sheet,
  itemRow,
});
