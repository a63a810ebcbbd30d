import { chromium, type Locator, type Page } from "@playwright/test";
import { startTable, USERS } from "../table/server/index.ts";
import { findBrowser } from "./find-browser.js";

interface Shot {
  name: string;
  ruleSet: string;
  theme: "light" | "dark";
  /** Takes the demo fight from its start to what the picture shows. */
  arrange(gm: Page): Promise<unknown>;
}

/** The same dice every time, so that the pictures change only with the product. */
const SEEDED_DICE = "{ let n = 7; CONFIG.Dice.randomUniform = () => (n = (n * 48271) % 2147483647) / 2147483647; }";
const SETTLE_MS = 800;
/** Long enough for notices and floating results to go. */
const FADE_MS = 6000;
const SIMULATION_MS = 120_000;

/** Presses the GM's next button so many times, or until the fight is over. */
async function advance(gm: Page, clicks: number): Promise<void> {
  for (let i = 0; i < clicks && (await gm.evaluate("game.combat.phase")) !== "over"; i++) {
    await gm.evaluate('window.played = false; Hooks.once("passe-darmes.fightChanged", () => (played = true))');
    await gm.locator("#pda-turn-bar .pda-next").click();
    await gm.waitForFunction("played");
    await gm.waitForTimeout(SETTLE_MS);
  }
}

const showTab = (gm: Page, tab: string): Promise<void> => gm.locator(`#sidebar-tabs [data-tab=${tab}]`).click();

const hideTurnBar = (gm: Page): Promise<void> => gm.keyboard.press("h");

const press = (within: Locator, name: string): Promise<void> =>
  within.getByRole("button", { name, exact: true }).click();

/** Fills the open dialog's fields, by their labels, and accepts it. An actor is listed after its tokens. */
async function answer(gm: Page, values: Record<string, number | string>): Promise<void> {
  const dialog = gm.locator(".pda-question");
  for (const [label, value] of Object.entries(values)) await dialog.getByLabel(label).last().fill(String(value));
  await dialog.locator("[data-action=yes]").click();
  await dialog.waitFor({ state: "hidden" });
}

async function saveEncounter(gm: Page, name: string, groups: Record<string, number>): Promise<void> {
  const window = gm.locator(".pda-encounters");
  await press(window, "Nouvelle rencontre");
  await gm.waitForTimeout(SETTLE_MS);
  await window.getByLabel("Nom", { exact: true }).fill(name);
  await press(window, "Ajouter");
  await answer(gm, groups);
  await window.locator(".pda-odds-chance").waitFor({ timeout: SIMULATION_MS });
}

const SHOTS: Shot[] = [
  { name: "elhen", ruleSet: "elhen", theme: "light", arrange: (gm) => advance(gm, 8) },
  {
    name: "board",
    ruleSet: "vampire",
    theme: "dark",
    arrange: (gm) => advance(gm, 9).then(() => gm.locator("#pda-turn-bar [data-pda=board]").click()),
  },
  {
    name: "vampire",
    ruleSet: "vampire",
    theme: "dark",
    async arrange(gm) {
      await advance(gm, 14);
      await showTab(gm, "combat");
      await hideTurnBar(gm);
      await gm.locator("#combat .side-allies .pda-name").first().click();
      await gm.locator(".pda-sheet").waitFor();
    },
  },
  {
    name: "esteren",
    ruleSet: "esteren",
    theme: "light",
    arrange: async (gm) => {
      const adjust = gm.locator("#pda-turn-bar .pda-adjust").first();
      await advance(gm, 3);
      while (!(await adjust.isVisible())) await advance(gm, 1);
      await adjust.click();
    },
  },
  {
    name: "simulator",
    ruleSet: "skirmish",
    theme: "dark",
    async arrange(gm) {
      await showTab(gm, "combat");
      await gm.locator("#combat [data-pda=simulate]").click();
      await gm.getByText("combats joués").waitFor({ timeout: SIMULATION_MS });
    },
  },
  {
    name: "encounters",
    ruleSet: "elhen",
    theme: "light",
    async arrange(gm) {
      await showTab(gm, "combat");
      await press(gm.locator("#combat"), "Rencontres");
      await saveEncounter(gm, "Un tricheur aux abois", { "La Fouine": 1 });
      await saveEncounter(gm, "Tout l’équipage", { Gaudry: 1, Batelier: 9 });
      await saveEncounter(gm, "Embuscade au gué", { Gaudry: 1, Batelier: 3 });
    },
  },
  {
    name: "party",
    ruleSet: "vampire",
    theme: "dark",
    async arrange(gm) {
      await advance(gm, 14);
      await showTab(gm, "actors");
      await hideTurnBar(gm);
      await press(gm.locator("#actors"), "Le groupe");
      await press(gm.locator(".pda-party"), "Choisir les traits");
      for (const trait of ["Perception", "Vigilance"]) await gm.locator(".pda-question").getByLabel(trait).check();
      await answer(gm, {});
      await press(gm.locator(".pda-party"), "Récompenser");
      await answer(gm, { Motif: "La relique du prieuré", Expérience: 4, Argent: 12 });
      await showTab(gm, "chat");
    },
  },
  {
    name: "aftermath",
    ruleSet: "skirmish",
    theme: "light",
    arrange: (gm) => advance(gm, 300).then(() => gm.locator(".pda-aftermath").waitFor()),
  },
];

const wanted = process.argv.slice(2);
const browser = await chromium.launch({ executablePath: findBrowser(), args: ["--disable-background-networking"] });
for (const { name, ruleSet, theme, arrange } of SHOTS.filter(
  (shot) => wanted.length === 0 || wanted.includes(shot.name),
)) {
  const table = await startTable({
    systemZip: "dist/passe-darmes.zip",
    clientDir: "dist/table",
    port: 0,
    generation: 13,
  });
  const gm = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await gm.goto(`${table.url}/game?user=${USERS.gm._id}&lang=fr&theme=${theme}`);
  await gm.locator(`[data-rule-set=${ruleSet}] [data-demo]`).click();
  await gm.locator("#chat .chat-message").waitFor();
  await gm.evaluate(SEEDED_DICE);
  await arrange(gm);
  await gm.mouse.move(0, 0);
  await gm.waitForTimeout(FADE_MS);
  await gm.screenshot({ path: `docs/screenshots/${name}.png` });
  await gm.close();
  await table.close();
}
await browser.close();
