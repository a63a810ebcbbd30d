import { cardId, cardOf } from "../data/card.ts";
import { heldCards, promptsOf } from "./cards/card-view.ts";
import { clearCombatCache, cachedCombat } from "../data/combat-cache.ts";
import { namedHooks, writeHooks } from "../named-hooks.ts";
import { redrawCard } from "./cards/chat-log.ts";
import { untilHandsOff } from "./pointer.ts";

/** One command makes several writes in a row; they share one drawing. */
const DELAY_MS = 15;

type Redraw = () => unknown;

const views = new Set<Redraw>();
/** What the next drawing takes in. */
const due = new Set<Redraw>();

/** Open windows that show a fight, each with its way of redrawing that part. */
export const fightViews = {
  /** It is redrawn once straight away: the fight may have moved on while the window was opening. */
  add(redraw: Redraw): void {
    views.add(redraw);
    if (game.ready) drawSoon(redraw);
  },
  delete(redraw: Redraw): void {
    views.delete(redraw);
    due.delete(redraw);
  },
};

/** The buttons that each card was last drawn with, by message id. */
let drawn = new Map<string, string>();
let timer: ReturnType<typeof setTimeout> | undefined;

function redrawCards(): void {
  const wanted = new Map<string, string>();
  for (const combat of game.combats) {
    const loaded = cachedCombat(combat);
    if (!loaded) continue;
    for (const [exchange = "", prompts] of promptsOf(loaded))
      wanted.set(cardId(combat, exchange), JSON.stringify(prompts));
    for (const exchange of heldCards(loaded)) wanted.set(cardId(combat, exchange), "suspended");
    if (loaded.held) wanted.set(cardId(combat, loaded.held), "held");
  }
  for (const id of new Set([...drawn.keys(), ...wanted.keys()])) if (drawn.get(id) !== wanted.get(id)) redrawCard(id);
  drawn = wanted;
}

const redrawTracker: Redraw = () => ui.combat?.render();

/** Foundry redraws the tracker itself when a combat changes. That drawing stands for the one that was due. */
export function trackerIsDrawn(): void {
  due.delete(redrawTracker);
}

function drawSoon(...redraws: Redraw[]): void {
  for (const redraw of redraws) due.add(redraw);
  timer ??= setTimeout(async () => {
    await untilHandsOff();
    timer = undefined;
    for (const redraw of [redrawTracker, ...views, redrawCards]) if (due.delete(redraw)) redraw();
  }, DELAY_MS);
}

export function refreshViews(): void {
  clearCombatCache();
  drawSoon(redrawTracker, ...views, redrawCards);
}

const RECENT_CARDS = 100;

/** Redraws the latest cards that meet a condition; older ones are drawn afresh when scrolled to. */
function redrawRecent(concerns: (card: NonNullable<ReturnType<typeof cardOf>>) => boolean): void {
  for (const message of game.messages.contents.slice(-RECENT_CARDS)) {
    const card = cardOf(message);
    if (card && concerns(card)) redrawCard(message.id);
  }
}

export function watchDocuments(): void {
  const documents = ["Actor", "Item", "ActiveEffect", "Combat", "Combatant", "Token", "Wall", "Scene"];
  for (const hook of writeHooks(...documents)) namedHooks.on(hook, refreshViews);
  // The bar and the board quote cards, which may land after the fight's own write. The tracker quotes none.
  for (const hook of writeHooks("ChatMessage"))
    namedHooks.on(hook, (message: ChatMessage) => {
      if (cardOf(message)?.combat) drawSoon(...views, redrawCards);
    });
  Hooks.on("userConnected", refreshViews);
  Hooks.on("deleteCombat", ({ id }) => redrawRecent(({ combat }) => combat === id));
  Hooks.on("updateCombat", ({ id }, changes) => {
    // A fight that is mended gives its cards their buttons back.
    if (changes.flags) redrawRecent(({ combat }) => combat === id);
  });
  Hooks.on("updateActor", ({ uuid }, changes) => {
    if (changes.flags) redrawRecent(({ cast }) => Object.values(cast).some((member) => member.uuid === uuid));
  });
  refreshViews();
}
