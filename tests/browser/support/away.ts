import { bar } from "./clicks.ts";
import { showTracker } from "./fight.ts";
import { ready } from "./table.ts";

export const queued = (page) => bar(page).locator(".pda-queued > li");

/** Leaves the table, and gives the address to come back to. */
export async function goAway(page): Promise<string> {
  const address = page.url();
  await page.goto(new URL("/lobby.json", address).href);
  return address;
}

export async function comeBack(page, address: string) {
  await page.goto(address);
  await ready(page);
  if ((await page.locator("#halt").count()) === 0) await showTracker(page);
}

/** The ids of the moves that the actors store, and that are not marked as played. */
export function storedQueue(world): string[] {
  return world.documents.Actor.flatMap(({ flags }) => {
    const { queued = {}, settled = {} } = flags?.["passe-darmes"] ?? {};
    return Object.entries<string>(queued).flatMap(([place, text]) => {
      const { id, stamp } = JSON.parse(text) ?? {};
      return id && settled[place] !== JSON.stringify({ stamp }) ? id : [];
    });
  });
}

/** Withdraws every move that this page lists. Resolves once the referee has none in hand. */
export function withdrawAll(page): Promise<void> {
  return page.evaluate(async () => {
    for (;;) {
      await foundry.applications.instances.get("pda-turn-bar").render();
      const button = document.querySelector<HTMLElement>("#pda-turn-bar [data-pda=withdrawQueued]");
      if (!button) break;
      button.click();
      while (button.ariaBusy) await new Promise((resolve) => setTimeout(resolve, 10));
    }
    // The referee takes requests in turn, and refuses a description with no words.
    const [combat] = game.combats.contents;
    await combat.combatants.find(({ actor }) => actor.isOwner).play("describe");
  });
}
