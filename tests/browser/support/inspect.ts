import { readFileSync } from "node:fs";
import type axe from "axe-core";
import { showTab } from "./sidebar.ts";

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

/** Runs in the page. Lists what is wrong with the elements that match, in words that say where to look. */
async function faultsIn(selector: string): Promise<string[]> {
  const roots = [...document.querySelectorAll<HTMLElement>(selector)].filter((root) => root.checkVisibility());
  if (roots.length === 0) return [`nothing on view matches ${selector}`];
  const faults: string[] = [];
  const nameOf = (element: Element) =>
    `${element.localName}.${element.className} "${element.textContent.trim().slice(0, 40)}"`;
  const ancestorsOf = (element: Element | null): Element[] =>
    element ? [element, ...ancestorsOf(element.parentElement)] : [];
  const textsOf = (node: Node): string[] =>
    node instanceof Text ? [node.data.replace(/^[\s,]+|[\s,]+$/g, "")] : [...node.childNodes].flatMap(textsOf);
  /** Kept for screen readers alone, or cut with an ellipsis under a tooltip that gives all its words. */
  const isCutOnPurpose = (element: Element) => {
    const { clipPath, textOverflow, overflowX } = getComputedStyle(element);
    if (clipPath === "inset(50%)") return true;
    if (textOverflow !== "ellipsis" || overflowX !== "hidden") return false;
    const tooltip = element.closest<HTMLElement>("[data-tooltip-text]")?.dataset.tooltipText ?? "";
    return textsOf(element).every((text) => tooltip.includes(text));
  };
  const isTooWide = (element: Element, frame: DOMRect) => {
    const spills = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
    const sticksOut = element.getBoundingClientRect().right > frame.right + 1;
    if (!spills && !sticksOut) return false;
    return !ancestorsOf(sticksOut ? element.parentElement : element).some(isCutOnPurpose);
  };

  for (const root of roots) {
    faults.push(...(root.outerHTML.match(/\b(PDA|TYPES)\.[\w.]+/g) ?? []).map((key) => `raw key ${key}`));
    const frame = root.getBoundingClientRect();
    const isWindow = root.matches(".application:not(.sidebar-tab)");
    if (isWindow && (frame.top < 0 || frame.left < 0 || frame.right > innerWidth || frame.bottom > innerHeight))
      faults.push(`off screen: ${nameOf(root)}`);
    for (const element of [root, ...root.querySelectorAll("*")]) {
      if (!element.checkVisibility() || element.matches("input, select, textarea, i, .window-title")) continue;
      if (isTooWide(element, frame)) faults.push(`too wide: ${nameOf(element)}`);
    }
  }

  // The theme changes nothing but colors, so the second pass checks those alone.
  for (const runOnly of [undefined, ["color-contrast"]]) {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(roots, {
      runOnly,
      resultTypes: ["violations"],
      // A fault is named by its markup, and only an experimental rule reads the style sheets.
      selectors: false,
      preload: { assets: ["media"] },
    });
    const theme = document.body.matches(".theme-dark") ? "dark" : "light";
    for (const { id, nodes } of violations)
      faults.push(...nodes.map(({ html }) => `${id} (${theme}): ${html.slice(0, 200)}`));
    for (const name of ["theme-light", "theme-dark"]) document.body.classList.toggle(name);
  }
  return faults;
}

/** Axe in both themes, raw language keys, sideways overflow, and windows that leave the screen. The chat and the
 * tracker are each opened if the selector names them. */
export async function inspect(page, selector: string): Promise<string[]> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const tabs = ["chat", "combat"].filter((tab) => new RegExp(`(^|, )#${tab}(?![\\w-])`).test(selector));
  if (tabs.length === 0) return page.evaluate(faultsIn, selector);
  const faults: string[] = [];
  for (const tab of tabs) {
    await showTab(page, tab);
    faults.push(...(await page.evaluate(faultsIn, selector)));
  }
  return faults;
}
