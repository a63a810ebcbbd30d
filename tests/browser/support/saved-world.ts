import { readFileSync, writeFileSync } from "node:fs";

export const FORMAT_1 = "tests/fixtures/world-format-1.json";

/** A copy of the format 1 world, after an edit. */
export function editedWorld(edit: (documents) => void) {
  const world = JSON.parse(readFileSync(FORMAT_1, "utf8"));
  edit(world.documents);
  return async ({ dist: _dist }, use, testInfo) => {
    const file = testInfo.outputPath("edited.json");
    writeFileSync(file, JSON.stringify(world));
    await use(file);
  };
}

/** Plays the active fight by default, with the GM's next button, until that round begins. */
export function playUntilRound(gm, round: number) {
  return gm.evaluate(async (round) => {
    const combat = game.combats.active;
    while (combat.round < round && combat.phase !== "over") {
      await ui.combat.render();
      const button = document.querySelector<HTMLElement>(`#combat [data-combat="${combat.id}"] .pda-next`);
      button?.click();
      do await new Promise((resolve) => setTimeout(resolve, 10));
      while (button?.ariaBusy);
    }
  }, round);
}
