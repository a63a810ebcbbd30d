import { labelOf } from "../core/i18n.ts";
import { element } from "./dom.ts";

const DELAY_MS = 400;
const GAP = 6;

/** `data-tooltip-text` is plain text. `data-tooltip` is a key or HTML, or when empty, the `aria-label`. */
export function installTooltips(): void {
  const tooltip = document.body.appendChild(element("div", { id: "tooltip", role: "tooltip", hidden: true }));
  let timer: number | undefined;

  const hide = (): void => {
    clearTimeout(timer);
    tooltip.hidden = true;
  };
  const show = (target: HTMLElement): void => {
    const { tooltipText, tooltip: markup } = target.dataset;
    if (tooltipText === undefined && markup) tooltip.innerHTML = labelOf(markup);
    else tooltip.textContent = tooltipText ?? target.ariaLabel;
    tooltip.hidden = !target.isConnected || !tooltip.textContent;
    const box = target.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = tooltip;
    const below = box.bottom + GAP + height < innerHeight;
    tooltip.style.top = `${below ? box.bottom + GAP : box.top - GAP - height}px`;
    tooltip.style.left = `${Math.max(GAP, Math.min(box.left + (box.width - width) / 2, innerWidth - width - GAP))}px`;
  };

  document.addEventListener("pointerdown", hide);
  document.addEventListener("pointerover", (event) => {
    hide();
    const target = (event.target as Element).closest<HTMLElement>("[data-tooltip], [data-tooltip-text]");
    if (target) timer = window.setTimeout(() => show(target), DELAY_MS);
  });
}
