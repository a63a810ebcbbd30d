import { copyFileSync } from "node:fs";
import { test as base, expect, type Page } from "@playwright/test";
import { startTable, USERS, type Generation, type Table, type TableOptions } from "../../../table/server/index.ts";
import { Tabs } from "./tabs.ts";

export { expect, USERS };

interface JoinOptions {
  lang?: "fr" | "en";
  theme?: "light" | "dark";
}

export interface TestTable extends Table {
  /** Opens the table in a browser of its own and waits for `ready`. Joining twice gives one user two connections. */
  join(user: keyof typeof USERS, options?: JoinOptions): Promise<Page>;
  /** Page and console errors so far. Any left at the end fails the test, so a test that expects one removes it. */
  errors: string[];
}

interface Fixtures {
  generation: Generation;
  /** The folder that holds `passe-darmes.zip` and `table/`. */
  dist: string;
  /** By default the GM has already answered the welcome window, and kept every rule set. */
  firstLaunch: boolean;
  /** A saved world to open. The table works on a copy. */
  savedWorld: string | undefined;
  table: TestTable;
}

/** Waits for the `ready` hook, and seeds the dice. Call it after `page.reload()`. */
export async function ready(page: Page): Promise<void> {
  const body = page.locator("body[data-state]");
  await body.waitFor({ state: "attached", timeout: 45_000 });
  if ((await body.getAttribute("data-state")) !== "ready") throw new Error(await body.innerText());
  await seedDice(page);
}

/** Waits until these pages have all that the server holds: call it before acting on what another page has written. */
export async function catchUp(...pages: Page[]): Promise<void> {
  await Promise.all(pages.map((page) => page.evaluate("practiceTable.catchUp()")));
}

/** Waits for the last of the writes that a gesture has set off on this page. Until then, the next may be refused as stale. */
export async function finishWrites(page: Page): Promise<void> {
  await page.evaluate("practiceTable.finishWrites()");
}

/** Sets the next faces that this page rolls. */
export async function queueFaces(page: Page, faces: number[]): Promise<void> {
  await page.evaluate(`practiceTable.queueFaces(${JSON.stringify(faces)})`);
}

/** Starts this page's dice again from their seed. */
export async function seedDice(page: Page): Promise<void> {
  await page.evaluate(`{
    let state = 7;
    CONFIG.Dice.randomUniform = () => (state = (state * 48271) % 2147483647) / 2147483647;
  }`);
}

/** `LAG=player` or `LAG=gm` slows those users' links, so that a test that races fails every time. */
const LAGGING = process.env.LAG;
const LAG_MS = 150;

const lastPorts = new Map<string, number>();

/** A tab keeps the files that it has parsed by their address. Another program may have taken the port, though. */
async function startOnLastPort(options: Omit<TableOptions, "port">): Promise<Table> {
  const start = (port = 0): Promise<Table> => startTable({ ...options, cached: true, port });
  const table = await start(lastPorts.get(options.systemZip)).catch(() => start());
  lastPorts.set(options.systemZip, Number(new URL(table.url).port));
  return table;
}

export const test = base.extend<Fixtures, { tabs: Tabs }>({
  generation: [13, { option: true }],
  dist: ["dist", { option: true }],
  firstLaunch: [false, { option: true }],

  savedWorld: [undefined, { option: true }],

  tabs: [({ browser }, use) => use(new Tabs(browser)), { scope: "worker" }],

  table: async ({ tabs, generation, dist, firstLaunch, savedWorld }, use, testInfo) => {
    const worldFile = savedWorld && testInfo.outputPath("world.json");
    if (worldFile) copyFileSync(savedWorld, worldFile);
    const paths = { systemZip: `${dist}/passe-darmes.zip`, clientDir: `${dist}/table` };
    const settings = firstLaunch ? {} : { "passe-darmes.ruleSet": "all" };
    const table = await startOnLastPort({ ...paths, worldFile, settings, generation });
    for (const [name, { _id }] of Object.entries(USERS))
      if (LAGGING && name.startsWith(LAGGING)) table.faults.lags.set(_id, LAG_MS);
    const pages: Page[] = [];
    const errors: string[] = [];

    const join: TestTable["join"] = async (user, { lang = "fr", theme = "light" } = {}) => {
      const page = await tabs.take();
      pages.push(page);
      page.on("pageerror", (error) => errors.push(`${user}: ${error.stack ?? error.message}`));
      page.on("console", (message) => {
        if (message.type() === "error") errors.push(`${user}: ${message.text()} (${message.location().url})`);
      });
      await page.goto(`${table.url}/game?user=${USERS[user]._id}&lang=${lang}&theme=${theme}`);
      await ready(page);
      return page;
    };

    await use({ ...table, join, errors });
    const seen = [...errors];
    await tabs.giveBack(pages);
    await table.close();
    expect(seen, "errors in the browser").toEqual([]);
  },
});
