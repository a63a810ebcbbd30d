// How an NPC behaves when it is played by default: whom it goes for, and when it has had enough.
import { choiceField } from "../schema.ts";

/** With `shrewd`, the rule set weighs every enemy, as it does for a hero. */
export const TEMPERAMENTS = ["spread", "weakest", "revenge", "nearest", "shrewd"] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

export const FLIGHTS = ["never", "wounded", "half", "routed"] as const;
export type Flight = (typeof FLIGHTS)[number];

/** Every actor stores them, and only an NPC's count. */
export const temperamentFields = {
  temperament: choiceField(TEMPERAMENTS, "spread"),
  flees: choiceField(FLIGHTS, "never"),
};
