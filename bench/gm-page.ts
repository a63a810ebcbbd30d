import { execSync } from "node:child_process";
import { chromium, type Browser, type Page } from "@playwright/test";
import { findBrowser } from "../scripts/find-browser.js";
import { startTable, USERS, type Table } from "../table/server/index.ts";

/** Long enough for the redrawing that follows a write. */
const SETTLE_MS = 200;

/** Runs in the page. `press` clicks a button like the tracker's own, and waits for the referee's answer. */
const PRESS = `globalThis.press = async (dataset) => {
  const button = document.querySelector("#combat").appendChild(document.createElement("button"));
  Object.assign(button.dataset, { combat: game.combats.contents[0].id, ...dataset });
  button.click();
  button.remove();
  while (button.ariaBusy) await new Promise((resolve) => setTimeout(resolve, 10));
}`;

export interface GmPage {
  table: Table;
  page: Page;
  /** The page's CPU time up to the end of its login, in milliseconds. */
  login: number;
  /** The cost of some work: the page's CPU time in milliseconds, redrawing included, and the bytes that it sends. */
  cost(work: string): Promise<{ time: number; bytes: number }>;
}

/** Builds the system, and lends a browser. */
export async function withBrowser(use: (browser: Browser) => Promise<void>): Promise<void> {
  execSync("npm run build", { stdio: "ignore" });
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    await use(browser);
  } finally {
    await browser.close();
  }
}

/** Lends the GM's page of a new practice table, with the tracker on view. It opens `worldFile`, or an empty world. */
export async function withGmPage<T>(
  browser: Browser,
  ruleSet: string,
  use: (gm: GmPage) => Promise<T>,
  worldFile?: string,
): Promise<T> {
  const paths = { systemZip: "dist/passe-darmes.zip", clientDir: "dist/table" };
  const settings = { "passe-darmes.ruleSet": ruleSet, "passe-darmes.confirmHarm": "never" };
  const table = await startTable({ ...paths, settings, worldFile, port: 0, generation: 13 });
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  try {
    let written = 0;
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => (written += Buffer.byteLength(payload))));
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const cpuTime = async (): Promise<number> => {
      await page.waitForTimeout(SETTLE_MS);
      const { metrics } = await devtools.send("Performance.getMetrics");
      return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
    };
    await page.goto(`${table.url}/game?user=${USERS.gm._id}&lang=fr`);
    await page.locator("body[data-state=ready]").waitFor();
    const login = await cpuTime();
    await page.locator("#sidebar-tabs [data-tab=combat]").click();
    await page.evaluate(`void (${PRESS})`);
    const cost: GmPage["cost"] = async (work) => {
      const [start, before] = [await cpuTime(), written];
      await page.evaluate(work);
      return { time: (await cpuTime()) - start, bytes: written - before };
    };
    return await use({ table, page, login, cost });
  } finally {
    await page.close();
    await table.close();
  }
}
