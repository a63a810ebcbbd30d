import type { StartingTraits } from "../../engine/traits/definition.ts";

const virtue = { initial: 1 };

export const startingTraits: StartingTraits = {
  lineage: { clan: { kind: "text" }, sire: { kind: "text" } },
  road: { road: { kind: "text" }, roadRating: { max: 10 } },
  virtues: { conscience: virtue, selfControl: virtue, courage: virtue },
  backgrounds: { allies: {}, contacts: {}, herd: {}, influence: {}, resources: {}, retainers: {}, status: {} },
};
