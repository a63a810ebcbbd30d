import { dataOf } from "./base.ts";

/** The GM's next button, unless it would choose for a player who is at the table: no habit of the hand must do that. */
export const SAFE_NEXT = ".pda-next:not([data-scope=all])";

/** Where the focus goes when a redraw removes the control that had it, best first. */
const HEIRS = [".is-awaited .pda-choose", SAFE_NEXT, "ol", ".pda-roll"];

/** Foundry replaces a card whole, so its heir is in the new one, or in the log's last if it was undone. */
function heirOnCard(log: Element, control: HTMLElement): HTMLElement | undefined {
  const cards = [...log.querySelectorAll<HTMLElement>("[data-message]")];
  const card = cards.find(({ dataset }) => dataset.message === dataOf(control, "message"));
  if (!card) return cards.at(-1);
  const alike = [...card.querySelectorAll<HTMLElement>(control.localName)].filter(
    ({ dataset, tabIndex }) => tabIndex >= 0 && dataset.pda === control.dataset.pda,
  );
  return alike.find(({ id }) => id === control.id) ?? alike[0] ?? card;
}

/** Gives the focus back to the control that opened a dialog, or to its redrawn twin, if the keyboard opened it. */
export function returningFocus<T>(answer: Promise<T>): Promise<T> {
  const opener = document.querySelector<HTMLElement>(".pda :focus-visible");
  return answer.finally(() => opener && (document.getElementById(opener.id) ?? opener).focus());
}

/** For what only stands for a button, as a portrait must for Foundry's file picker. */
function clickOnEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter") return;
  event.preventDefault();
  (event.target as HTMLElement).click();
}

/** Follows a focus that came by keyboard. After a click, Foundry's own shortcuts must go on working. */
export function watchKeyboard(): void {
  let redraws: MutationObserver | undefined;
  addEventListener("pointerdown", () => redraws?.disconnect());
  addEventListener("focusin", (event) => {
    const control = event.target as HTMLElement;
    const home = control.closest(".pda");
    redraws?.disconnect();
    if (!home || !control.matches(":focus-visible:read-only:not(select)")) return;
    // Outside a form, Foundry otherwise keeps Tab and Space for the map.
    control.dataset.keyboardFocus = "true";
    if (control.role === "button") control.onkeydown = clickOnEnter;
    const log = home.closest("[data-message-id]")?.parentElement;
    const isLost = (): boolean => !control.isConnected && document.activeElement === document.body;
    redraws = new MutationObserver(() => {
      if (log && isLost()) heirOnCard(log, control)?.focus();
      for (const heir of HEIRS) if (isLost()) home.querySelector<HTMLElement>(heir)?.focus();
    });
    redraws.observe(log ?? home, { childList: true, subtree: true });
  });
}
