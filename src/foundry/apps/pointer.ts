/** `:is` forgives a browser that does not know `:open`. */
const IN_HAND = ".pda :is(button:active, label:active, select:open)";
const POLL_MS = 50;
const MOST_POLLS = 100;

/** A redraw between press and release would swallow the click, and would shut an open list. */
export async function untilHandsOff(): Promise<void> {
  for (let polls = 0; polls < MOST_POLLS && document.querySelector(IN_HAND); polls++)
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}
