import { skirmish } from "../../../rules/skirmish/index.ts";
import type { Skirmish } from "../../../rules/skirmish/types.ts";
import { definePresentation } from "../presentation.ts";
import { mapWarning } from "./map.ts";
import { rolls } from "./rolls.ts";
import { hiddenFields, itemRow, sheet } from "./sheet.ts";

export default definePresentation<Skirmish>({
  ruleSet: skirmish,
  rolls,
  statusIcons: {
    down: "gi-knockout",
    prone: "gi-falling",
    pushed: "gi-push",
    inspired: "gi-flying-flag",
    spurned: "gi-thumb-down",
    duel: "gi-sword-clash",
  },
  defaultIcons: {
    character: "gi-swordman",
    weapon: "gi-broadsword",
    armor: "gi-chain-mail",
    gear: "gi-knapsack",
  },
  tokenBar: "pv",
  sheet,
  itemRow,
  hiddenFields,
  mapWarning,
});
