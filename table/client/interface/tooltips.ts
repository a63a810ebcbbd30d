import { labelOf } from "../core/i18n.ts";
import { strict } from "../core/strict.ts";
import { element } from "./dom.ts";

const DELAY_MS = 400;
const GAP = 6;

const bubble = element("div", { id: "tooltip", role: "tooltip", hidden: true });
let timer: number | undefined;

/** `data-tooltip-text` is plain text. `data-tooltip` is a key or HTML, or when empty, the `aria-label`. */
function activate(target: HTMLElement): void {
  const { tooltipText, tooltip: markup } = target.dataset;
  if (tooltipText === undefined && markup) bubble.innerHTML = labelOf(markup);
  else bubble.textContent = tooltipText ?? target.ariaLabel;
  bubble.hidden = !target.isConnected || !bubble.textContent;
  const box = target.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const below = box.bottom + GAP + height < innerHeight;
  bubble.style.top = `${below ? box.bottom + GAP : box.top - GAP - height}px`;
  bubble.style.left = `${Math.max(GAP, Math.min(box.left + (box.width - width) / 2, innerWidth - width - GAP))}px`;
}

function deactivate(): void {
  clearTimeout(timer);
  bubble.hidden = true;
}

export const tooltip = strict("game.tooltip", { activate, deactivate });

export function installTooltips(): void {
  document.body.append(bubble);
  document.addEventListener("pointerdown", deactivate);
  document.addEventListener("pointerover", (event) => {
    deactivate();
    const target = (event.target as Element).closest<HTMLElement>("[data-tooltip], [data-tooltip-text]");
    if (target) timer = window.setTimeout(() => activate(target), DELAY_MS);
  });
}
