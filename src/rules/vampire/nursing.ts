import type { Nursing } from "../../engine/care/care.ts";
import { healable } from "./health.ts";
import type { Vampire } from "./types.ts";

export const nursing: Nursing<Vampire> = {
  test: () => ({ trait: "intelligence", with: "medicine" }),
  // A vampire mends with blood.
  helps: ({ nature, health }) => nature !== "vampire" && healable(health) > 0,
  amount: "1",
};
