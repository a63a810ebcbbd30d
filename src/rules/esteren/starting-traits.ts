import type { StartingTraits } from "../../engine/traits/definition.ts";

export const startingTraits: StartingTraits = {
  sanity: {
    resistance: { max: 20 },
    trauma: { kind: "gauge", max: 20 },
    hardening: { kind: "gauge", max: 20 },
    disorder: { kind: "text" },
  },
  survival: { survival: { kind: "gauge", max: 3, initial: 3 } },
};
