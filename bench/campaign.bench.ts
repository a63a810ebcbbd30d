import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "@playwright/test";
import type { World } from "../table/common/protocol.ts";
import { USERS } from "../table/server/index.ts";
import { saveWorld } from "../table/server/store.ts";
import { withBrowser, withGmPage, type GmPage } from "./gm-page.ts";
import { median, ms, report, times } from "./measure.ts";

// A campaign at three sizes, on the GM's page. Its heroes and its closed fights are copies of those of a demo fight.

const RULE_SET = "esteren";
const FULL = { heroes: 50, encounters: 200, fights: 100 };
/** By how much each size divides the full one. */
const DIVISORS = [10, 2, 1];
const EXPERIENCE_LINES = 20;
const TURNS = 3;
const MARGIN = 1.2;

/** Runs in the page. */
const PLAY_AND_CLOSE = `(async () => {
  let state = 1;
  CONFIG.Dice.randomUniform = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const [combat] = game.combats.contents;
  while (combat.phase !== "over") {
    await ui.combat.render();
    await press({ ...document.querySelector("#combat .pda-next").dataset });
  }
  await combat.delete();
})()`;

async function worldOfOneFight({ page, table }: GmPage): Promise<World> {
  await page.evaluate(`game.settings.set("core", "noCanvas", true).then(() => 0)`);
  await page.locator("#sidebar-tabs [data-tab=settings]").dispatchEvent("click");
  await page.locator('[data-menu="passe-darmes.welcome"]').dispatchEvent("click");
  await page.locator(`#pda-welcome [data-rule-set=${RULE_SET}] [data-demo]`).dispatchEvent("click");
  await page.locator("#chat .pda-demo").waitFor({ state: "attached" });
  await page.locator("#sidebar-tabs [data-tab=combat]").dispatchEvent("click");
  await page.evaluate(PLAY_AND_CLOSE);
  await page.waitForFunction(`!game.journal.some((one) => one.getFlag("passe-darmes", "done"))`);
  return table.world();
}

const idOf = (kind: string, rank: number): string => kind + String(rank).padStart(16 - kind.length, "0");
const repeat = <T>(count: number, make: (rank: number) => T): T[] => Array.from({ length: count }, (_, i) => make(i));

function campaignOf({ documents, settings }: World, divisor: number): World {
  const { Actor = [], ChatMessage = [], JournalEntry = [] } = documents;
  const isNpc = ({ system }: (typeof Actor)[number]): boolean => (system as { npc: boolean }).npc;
  const [npcs, models] = [Actor.filter(isNpc), Actor.filter((actor) => !isNpc(actor))];
  const log = repeat(EXPERIENCE_LINES, (at) => {
    const id = idOf("line", at);
    return [id, JSON.stringify({ id, points: 3, reason: `Mission ${at}`, at, user: USERS.gm._id })];
  });
  const heroes = repeat(FULL.heroes / divisor, (rank) => ({
    ...models[rank % models.length],
    _id: idOf("hero", rank),
    name: `Varigal ${rank}`,
    ownership: { [USERS.player1._id]: 3 },
    flags: { "passe-darmes": { experience: Object.fromEntries(log) as object } },
  }));
  const encounter = JSON.stringify({ ruleSet: RULE_SET, groups: [{ actor: npcs[0]?._id, count: 3 }] });
  const encounters = repeat(FULL.encounters / divisor, (rank) => ({
    _id: idOf("encounter", rank),
    name: `Embuscade ${rank}`,
    pages: [],
    flags: { "passe-darmes": { encounter } },
  }));
  const leftByFights = (kind: string, left: typeof Actor): typeof Actor =>
    repeat(FULL.fights / divisor, () => left)
      .flat()
      .map((document, rank) => ({ ...document, _id: idOf(kind, rank) }));
  return {
    settings,
    documents: {
      ...documents,
      Actor: [...npcs, ...heroes],
      ChatMessage: leftByFights("card", ChatMessage),
      JournalEntry: [...leftByFights("recap", JournalEntry), ...encounters],
    },
  };
}

/** Runs in the page: does `gesture`, then waits until the party screen has so many rows that match. */
const until = (gesture: string, rows: string, count: number): string => `(async () => {
  ${gesture};
  const shown = () => [...document.querySelectorAll(".pda-party tbody tr")].filter((row) => ${rows}).length;
  while (shown() !== ${count}) await new Promise((resolve) => setTimeout(resolve, 20));
})()`;

const COSTS = ["login", "opening the party screen", "redrawing it after an edit"];

function costsOf(browser: Browser, worldFile: string, heroes: number): Promise<number[]> {
  const open = `document.querySelector(".pda-launchers [name=pdaParty]").click()`;
  const edit = `await game.actors.get("${idOf("hero", 0)}").update({ "system.purse": 4321 })`;
  const measure = async ({ page, login, cost }: GmPage): Promise<number[]> => {
    await page.locator("#sidebar-tabs [data-tab=actors]").click();
    const opening = await cost(until(open, "true", heroes));
    const redrawing = await cost(until(edit, `row.textContent.includes("4321")`, 1));
    return [login, opening.time, redrawing.time];
  };
  return withGmPage(browser, RULE_SET, measure, worldFile);
}

await withBrowser(async (browser) => {
  const seed = await withGmPage(browser, RULE_SET, worldOfOneFight);
  const folder = mkdtempSync(join(tmpdir(), "campaign-"));
  const sizes = DIVISORS.map((divisor) => ({ divisor, world: campaignOf(seed, divisor), turns: [] as number[][] }));
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { divisor, world, turns } of sizes) {
      const file = join(folder, `${divisor}-${turn}.json`);
      saveWorld(file, world);
      turns.push(await costsOf(browser, file, FULL.heroes / divisor));
    }
  }
  rmSync(folder, { recursive: true });

  for (const [index, name] of COSTS.entries()) {
    const medians = sizes.map(({ turns }) => median(turns.map((costs) => costs[index] ?? NaN)));
    const ratios = medians.map((time) => (medians.at(-1) ?? NaN) / time);
    const figures = sizes.map(({ divisor, world }, size) => {
      const [heroes, encounters, fights] = Object.values(FULL).map((count) => count / divisor);
      const cards = world.documents.ChatMessage?.length;
      const label = `${heroes} heroes, ${encounters} encounters, ${fights} fights (${cards} cards)`;
      return [label, `${ms(medians[size] ?? NaN)}, ${times(ratios[size] ?? NaN)}`];
    });
    const holds = sizes.every(({ divisor }, size) => (ratios[size] ?? NaN) <= divisor * MARGIN);
    const claim = `The cost of ${name} grows no faster than the campaign (its time, and the full size against it)`;
    report(claim, holds, Object.fromEntries(figures));
  }
});
