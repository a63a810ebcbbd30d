import type { Improvising } from "../../engine/improvising/improvise.ts";
import { phrase } from "../../engine/phrase.ts";
import { feed } from "./feeding.ts";
import { actionsDue } from "./turn.ts";
import type { Vampire } from "./types.ts";

export const improvising: Improvising<Vampire> = {
  grip: { trait: "strength", with: "brawl" },
  slip: { trait: "dexterity", with: "dodge" },
  // The other parts of a split action strike with the weapon in hand.
  attack: (fight, fighter, { target, weapon }) => ({
    type: "declare",
    args: { target, count: actionsDue(fight, fighter) || 1, actions: [{ weapon }] },
  }),
  own: {
    feed: {
      move: feed,
      isOpenTo: ({ character }) => character.nature === "vampire",
      demand: (target) => ({
        hostile: true,
        targets: [target],
        said: phrase("feeding.intent", { target: { fighter: target } }),
      }),
    },
  },
};
