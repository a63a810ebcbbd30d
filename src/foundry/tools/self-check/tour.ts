import { display } from "../../applications/turn-bar/preferences.ts";
import { fightTour } from "../tour.ts";
import { eventually, expect, expectFrom, need } from "./probe.ts";

/** Goes through the tour, during a fight. */
export async function tour(): Promise<void> {
  need(display() === "open", "the turn bar unfolded");
  const ours = expect(fightTour(), "our tour in game.tours");
  try {
    for (const [rank, { id, selector = "", content }] of ours.steps.entries()) {
      await (rank === 0 ? ours.start() : ours.next());
      expectFrom("Tour#currentStep", ours.currentStep?.id, id);
      expect(ours.targetElement?.matches(selector), `${selector} as Tour#targetElement`);
      await eventually(() => document.body.textContent.includes(game.i18n.localize(content)), `the text of ${id}`);
    }
  } finally {
    ours.exit();
  }
}
