import type { RuleSet } from "../engine/fight/rule-set.ts";

/** `gi-…` pictures. */
interface Icons {
  statuses: Record<string, string>;
  /** For each kind of item, and `character`. */
  types: Record<string, string>;
}

const ICONS: Record<string, Icons> = {
  elhen: {
    statuses: {
      dazed: "gi-star-swirl",
      stunned: "gi-knocked-out-stars",
      knockedOut: "gi-knockout",
      light: "gi-scar-wound",
      serious: "gi-bleeding-wound",
      coma: "gi-coma",
      unloaded: "gi-quiver",
    },
    types: {
      character: "gi-cowled",
      profession: "gi-anvil",
      weapon: "gi-broadsword",
      armor: "gi-leather-armor",
      gear: "gi-knapsack",
      power: "gi-magic-swirl",
    },
  },
  skirmish: {
    statuses: {
      down: "gi-knockout",
      prone: "gi-falling",
      pushed: "gi-push",
      inspired: "gi-flying-flag",
      spurned: "gi-thumb-down",
      duel: "gi-sword-clash",
    },
    types: {
      character: "gi-swordman",
      weapon: "gi-broadsword",
      armor: "gi-chain-mail",
      gear: "gi-knapsack",
      power: "gi-magic-swirl",
    },
  },
  vampire: {
    statuses: {
      wounded: "gi-bleeding-wound",
      incapacitated: "gi-knockout",
      torpor: "gi-coffin",
      boosted: "gi-transfuse",
      celerity: "gi-sprint",
      passive: "gi-checked-shield",
      defending: "gi-dodging",
      delayed: "gi-hourglass",
    },
    types: {
      character: "gi-vampire-cape",
      weapon: "gi-broadsword",
      armor: "gi-chain-mail",
      shield: "gi-checked-shield",
      ability: "gi-scroll-unfurled",
      discipline: "gi-fangs",
      gear: "gi-knapsack",
      power: "gi-magic-swirl",
    },
  },
  esteren: {
    statuses: {
      offensive: "gi-sword-brandish",
      defensive: "gi-checked-shield",
      quick: "gi-wingfoot",
      movement: "gi-run",
      okay: "gi-scar-wound",
      bad: "gi-bleeding-wound",
      critical: "gi-broken-heart",
      agony: "gi-coma",
    },
    types: {
      character: "gi-hooded-figure",
      profession: "gi-anvil",
      discipline: "gi-triquetra",
      weapon: "gi-broadsword",
      armor: "gi-leather-armor",
      gear: "gi-knapsack",
      power: "gi-magic-swirl",
    },
  },
};

export function iconsOf({ id }: RuleSet): Icons {
  return ICONS[id] ?? { statuses: {}, types: {} };
}
