// A token's picture, drawn in a box of 100 units a space.
import { hasIcon } from "../documents/effect.ts";
import { currentUser } from "../documents/registry.ts";
import type { BarName } from "../documents/token.ts";
import { TOKEN_DISPLAY_MODES as MODES } from "../documents/token-settings.ts";
import type { Size } from "../grid/geometry.ts";
import { ui } from "../interface/ui.ts";
import { words } from "../interface/words.ts";
import { svg, type Part } from "./svg.ts";
import type { Token } from "./token.ts";

export const VIDEO_FILE_EXTENSIONS = { m4v: "video/mp4", mp4: "video/mp4", ogv: "video/ogg", webm: "video/webm" };
const ICON = 24;

function isShown({ hover, controlled, isOwner, document }: Token, mode: number): boolean {
  const shown = {
    [MODES.CONTROL]: controlled,
    [MODES.OWNER_HOVER]: isOwner && hover,
    [MODES.HOVER]: hover,
    [MODES.OWNER]: isOwner,
    [MODES.ALWAYS]: true,
  };
  return !document.isSecret && Boolean(shown[mode]);
}

/** The table plays no video. */
function pictureOf({ document: { texture }, actor }: Token): string {
  const isVideo = Object.keys(VIDEO_FILE_EXTENSIONS).some((extension) => texture.src.endsWith(`.${extension}`));
  return (!isVideo && (texture.src || actor?.img)) || "icons/svg/mystery-man.svg";
}

function bar(token: Token, name: BarName, { width, height }: Size): Part {
  const { value = 0, max } = token.document.getBarAttribute(name) ?? {};
  if (!max || !isShown(token, token.document.displayBars)) return false;
  const share = Math.min(1, Math.max(0, value / max));
  const box = { x: 8, y: name === "bar1" ? height - 11 : 1, height: 10, rx: 3 };
  return svg(
    "g",
    { class: "table-bar", "data-bar": name, "data-value": value, "data-max": max },
    svg("rect", { ...box, width: width - 16 }),
    svg("rect", { ...box, width: (width - 16) * share, fill: `hsl(${name === "bar1" ? share * 110 : 210} 60% 48%)` }),
  );
}

function statuses({ actor, document }: Token): Part[] {
  return (document.isSecret || !actor ? [] : actor.appliedEffects.filter(hasIcon)).map(({ img, name }, index) => {
    const box = { x: Math.floor(index / 3) * ICON, y: 12 + (index % 3) * ICON, width: ICON, height: ICON };
    const picture = svg("image", { ...box, href: img });
    return svg("g", { class: "table-status", "aria-label": name }, svg("rect", { ...box, rx: 4 }), picture);
  });
}

/** Four arrowheads for this user's target, and a dot for each other user's. */
function targetMarks({ isTargeted, targeted }: Token, { width, height }: Size): Part[] {
  const corners = [`0 0`, `${width} 0`, `${width} ${height}`, `0 ${height}`];
  const arrows = corners.map((corner, turn) =>
    svg("path", { d: "M14 14L-8 4L4 -8Z", transform: `translate(${corner}) rotate(${turn * 90})` }),
  );
  const others = [...targeted].filter((user) => user !== currentUser());
  const dots = others.map((_, index) => svg("circle", { cx: width - 8, cy: 22 + index * 14, r: 6 }));
  return [targeted.size > 0 && svg("g", { class: "table-target" }, ...(isTargeted ? arrows : []), ...dots)];
}

export function tokenArt(token: Token): { attributes: Record<string, string>; parts: Part[] } {
  const { document, visible } = token;
  const { size, units } = document.parent.grid;
  const box = { width: (token.w / size) * 100, height: (token.h / size) * 100 };
  const ring = (name: string, inset: number): SVGElement => {
    const [cx, cy] = [box.width / 2, box.height / 2];
    const r = Math.min(cx, cy) - inset;
    return svg("circle", { class: name, cx, cy, r });
  };
  // The turn marker needs a current combatant.
  const hasTurn = ui.combat?.viewed?.combatant?.token === document;
  // Whoever owns a token reads its name under the pointer, whatever it shows to others.
  const isNamed = isShown(token, document.displayName) || (token.isOwner && token.hover);
  const attributes = {
    display: visible ? "inline" : "none",
    transform: `translate(${document.x} ${document.y}) scale(${size / 100})`,
    "aria-label": (visible && (isNamed || token.isOwner) && document.name) || words.token,
    "aria-pressed": String(token.controlled),
    "aria-current": String(hasTurn),
    "data-name": document.name,
    "data-disposition": String(document.isSecret ? 0 : document.disposition),
    "data-hidden": String(document.hidden),
    "data-targeted": String(token.isTargeted),
  };
  const picture = { x: 8, y: 8, width: box.width - 16, height: box.height - 16, href: pictureOf(token) };
  const height = `${document.elevation > 0 ? "+" : ""}${document.elevation} ${units}`;
  const draw = (): Part[] => [
    svg("rect", { ...box, class: "table-frame", rx: 8 }),
    hasTurn && ring("table-turn", -3),
    ring("table-base", 7),
    svg("image", picture),
    ring("table-ring", 7),
    ...statuses(token),
    bar(token, "bar1", box),
    bar(token, "bar2", box),
    ...targetMarks(token, box),
    isNamed && svg("text", { class: "table-name", x: box.width / 2, y: box.height + 20 }, document.name),
    document.elevation !== 0 && svg("text", { x: box.width / 2, y: -6 }, height),
  ];
  return { attributes, parts: visible ? draw() : [] };
}
