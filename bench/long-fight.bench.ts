import { execSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { findBrowser } from "../scripts/find-browser.js";
import { startTable, USERS } from "../table/server/index.ts";
import { median, ms, report, times } from "./measure.ts";

// A hundred fighters for a hundred rounds, on the practice table. Each round, all declare and one is scratched.

const FIGHTERS = 100;
const ROUNDS = 100;
const TURNS = 7;
const USABLE_MS = 100;

/** Runs in the page. `press` clicks a button like the tracker's own, and waits for the referee's answer. */
const SET_UP = `(async () => {
  const data = Array.from({ length: ${FIGHTERS} }, (_, i) => ({ name: "Brigand " + i, type: "elhenCharacter", system: { npc: true } }));
  const actors = await Actor.createDocuments(data);
  const combat = await Combat.create({ active: true });
  const sides = actors.map(({ id }, i) => ({ actorId: id, flags: { "passe-darmes": { side: i % 2 ? "allies" : "enemies" } } }));
  const [fighter, target] = (await combat.createEmbeddedDocuments("Combatant", sides)).map(({ id }) => id);
  const press = async (dataset) => {
    const button = document.querySelector("#combat").appendChild(document.createElement("button"));
    Object.assign(button.dataset, { combat: combat.id, ...dataset });
    button.click();
    button.remove();
    while (button.ariaBusy) await new Promise((resolve) => setTimeout(resolve, 10));
  };
  const play = (command) => press({ pda: "play", command: JSON.stringify(command) });
  globalThis.scratch = () => play({ type: "narrate", fighter, args: { target, harm: { injuries: ["scratch"] } } });
  globalThis.playRound = async () => {
    await scratch();
    await press({ pda: "auto", scope: "repeat" });
    await combat.nextRound();
  };
  globalThis.standAside = async () => {
    for (const { id } of combat.combatants.contents) if (id !== fighter) await play({ type: "declare", fighter: id, args: { kind: "other" } });
    await combat.nextRound();
  };
  await combat.startCombat();
})()`;

execSync("npm run build", { stdio: "ignore" });
const paths = { systemZip: "dist/passe-darmes.zip", clientDir: "dist/table" };
const table = await startTable({ ...paths, settings: { "passe-darmes.ruleSet": "elhen" }, port: 0, generation: 13 });
const browser = await chromium.launch({ executablePath: findBrowser() });
try {
  const page = await browser.newPage();
  let written = 0;
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => (written += Buffer.byteLength(payload))));
  await page.goto(`${table.url}/game?user=${USERS.gm._id}&lang=fr`);
  await page.locator("#sidebar-tabs [data-tab=combat]").click({ timeout: 0 });
  await page.locator("body[data-state=ready]").waitFor();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpuTime = async (): Promise<number> => {
    // Long enough for the redrawing that follows a write.
    await page.waitForTimeout(200);
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  const cost = async (work: string): Promise<{ bytes: number; time: number }> => {
    const turns = [];
    for (let turn = 0; turn <= TURNS; turn++) {
      const [start, before] = [await cpuTime(), written];
      await page.evaluate(work);
      turns.push({ time: (await cpuTime()) - start, bytes: written - before });
    }
    turns.shift();
    return { bytes: median(turns.map(({ bytes }) => bytes)), time: median(turns.map(({ time }) => time)) };
  };
  const RENDER = "ui.combat.render().then(() => document.body.offsetHeight)";

  await page.evaluate(SET_UP);
  const [firstRender, first] = [await cost(RENDER), await cost("scratch()")];
  await page.evaluate("standAside()");
  for (let round = 2; round < ROUNDS; round++) await page.evaluate("playRound()");
  const [lastRender, last] = [await cost(RENDER), await cost("scratch()")];
  const round = Number(await page.evaluate("game.combats.contents[0].round"));
  const journal = JSON.stringify(table.world().documents.JournalEntry).length;

  const claim = `With ${FIGHTERS} fighters, a command writes no more in round ${ROUNDS} than in round 1 (+20 %)`;
  report(claim, round === ROUNDS && last.bytes <= 1.2 * first.bytes, {
    "bytes sent in round 1": String(first.bytes),
    [`bytes sent in round ${round}`]: String(last.bytes),
    "size ratio": times(last.bytes / first.bytes),
    "the GM's page, command and redrawing, round 1": ms(first.time),
    [`the GM's page, command and redrawing, round ${round}`]: ms(last.time),
    "the whole journal": `${(journal / 2 ** 20).toFixed(1)} MB`,
  });
  report(`The tracker is then drawn in under ${USABLE_MS} ms`, lastRender.time < USABLE_MS, {
    "round 1": ms(firstRender.time),
    [`round ${round}`]: ms(lastRender.time),
    "time ratio": times(lastRender.time / firstRender.time),
  });
} finally {
  await browser.close();
  await table.close();
}
