import { showTab } from "./sidebar.ts";
import { catchUp, expect, USERS } from "./table.ts";

export interface Sketch {
  name: string;
  /** The player who owns it. With none it is an NPC. */
  owner?: keyof typeof USERS;
  gender?: "masculine" | "feminine";
  system?: object;
  /** `kind` is the rule set's own name for the type, such as `weapon`. */
  items?: { name: string; kind: string; system?: object }[];
}

export function setSetting(gm, key: string, value: unknown) {
  return gm.evaluate(([key, value]) => game.settings.set("passe-darmes", key, value), [key, value]);
}

/** Makes this the world's rule set, and creates its actors. */
export async function createActors(gm, ruleSet: string, sketches: Sketch[]) {
  const data = sketches.map(({ name, owner, gender = "masculine", system, items = [] }) => ({
    name,
    type: `${ruleSet}Character`,
    ownership: owner ? { [USERS[owner]._id]: 3 } : {},
    system: { npc: !owner, gender, ...system },
    items: items.map(({ kind, ...item }) => ({ ...item, type: ruleSet + kind[0].toUpperCase() + kind.slice(1) })),
  }));
  await setSetting(gm, "ruleSet", ruleSet);
  await gm.evaluate((data) => Actor.createDocuments(data).then(() => undefined), data);
}

/** Puts these actors themselves in a new fight, which has not started, and shows everyone the tracker. */
export async function createFight(gm, ruleSet: string, sketches: Sketch[], ...players) {
  await createActors(gm, ruleSet, sketches);
  await gm.evaluate(
    async (names) => {
      const combat = await Combat.create({ active: true });
      const actors = names.map((name) => game.actors.find((actor) => actor.name === name));
      await combat.createEmbeddedDocuments(
        "Combatant",
        actors.map(({ id }) => ({ actorId: id })),
      );
    },
    sketches.map(({ name }) => name),
  );
  await catchUp(...players);
  for (const page of [gm, ...players]) await showTracker(page);
}

export function showTracker(page) {
  return showTab(page, "combat");
}

export function showChat(page) {
  return showTab(page, "chat");
}

export function heading(page) {
  return page.locator("#combat h2");
}

export function row(page, name: string) {
  return page.locator("#combat .combatant").filter({ has: page.locator(".pda-name").getByText(name, { exact: true }) });
}

/** One of the choices on a row, a sheet or a card, by its label. */
export function choice(within, label: string | RegExp) {
  return within.locator(".pda-choose").filter({ hasText: label });
}

/** The GM's one obvious button, once it reads `label`. */
export function next(gm, label: string | RegExp) {
  return gm.locator("#combat .pda-next").filter({ hasText: label });
}

export function tool(gm, label: string) {
  return gm.locator("#combat .pda-tools").getByRole("button", { name: label });
}

/** Picks an entry of a fighter's menu, and closes the menu. */
export async function fromMenu(page, name: string, label: string | RegExp) {
  await showTracker(page);
  const toggle = row(page, name).locator("[data-action=expandRow]");
  await toggle.click();
  await row(page, name).locator(".pda-menu button").filter({ hasText: label }).click();
  await toggle.dispatchEvent("click");
}

export function card(page, text: string | RegExp) {
  return page.locator("#chat .pda-card").filter({ hasText: text }).last();
}

export function moveDialog(page) {
  return page.locator(".pda-move");
}

/** The last move's dialog stays open, and busy, until the referee has answered. */
export function submit(page) {
  return page.locator(".pda-move:not([aria-busy]) [type=submit]").click();
}

export function question(page) {
  return page.locator(".pda-question");
}

export function accept(page) {
  return question(page).locator("[data-action=yes]").click();
}

export function warning(page, text: string | RegExp) {
  return page.locator(".notification.warning").filter({ hasText: text }).last();
}

export async function openSheet(page, name: string) {
  await catchUp(page);
  await expect.poll(() => page.evaluate((name) => game.actors.some((actor) => actor.name === name), name)).toBe(true);
  const id = await page.evaluate(
    async (name) => (await game.actors.find((actor) => actor.name === name).sheet.render(true)).id,
    name,
  );
  return page.locator(`[id="${id}"]`);
}

/** An actor as the server stores it. */
export function stored(table, name: string) {
  return table.world().documents.Actor.find((actor) => actor.name === name);
}

export function statusesOf(page, name: string) {
  return page.evaluate((name) => [...game.actors.find((actor) => actor.name === name).statuses].sort(), name);
}

export async function turnTo(sheet, tab: string) {
  await sheet.locator(`[data-shows=${tab}]`).click();
  await sheet.locator(`.pda-tabs[data-open=${tab}]`).waitFor();
}
