// How each user likes the bar. These belong to the browser, like the size of its window.
import { listed, listedChoice, storedText } from "../../settings.ts";
import { SYSTEM_ID } from "../../system.ts";

declare global {
  interface SettingConfig {
    "passe-darmes.turnBar": string;
    "passe-darmes.turnBarSpot": string;
    "passe-darmes.turnSound": boolean;
  }
}

const DISPLAYS = ["open", "folded", "hidden"] as const;
export type Display = (typeof DISPLAYS)[number];

/** Where the bar was dropped, in shares of the screen: its middle, and the edge that stays put as it grows. */
export interface Spot {
  x: number;
  y: number;
  edge: "top" | "bottom";
}

export function registerPreferences(onChange: () => void): void {
  game.settings.register(SYSTEM_ID, "turnBar", {
    ...listedChoice("turnBar", "client", DISPLAYS),
    default: "open",
    onChange,
  });
  game.settings.register(SYSTEM_ID, "turnSound", {
    ...listed("turnSound", "client"),
    type: Boolean,
    default: true,
    onChange,
  });
  game.settings.register(SYSTEM_ID, "turnBarSpot", storedText("client"));
}

export function display(): Display {
  const chosen = game.settings.get(SYSTEM_ID, "turnBar");
  return DISPLAYS.find((one) => one === chosen) ?? "open";
}

export async function setDisplay(value: Display): Promise<void> {
  await game.settings.set(SYSTEM_ID, "turnBar", value);
}

export function wantsSound(): boolean {
  return game.settings.get(SYSTEM_ID, "turnSound");
}

export async function toggleSound(): Promise<void> {
  await game.settings.set(SYSTEM_ID, "turnSound", !wantsSound());
}

/** Nothing while the bar is in its usual place. */
export function savedSpot(): Spot | undefined {
  const [across, down, edge] = game.settings.get(SYSTEM_ID, "turnBarSpot").split(" ");
  const [x, y] = [Number(across), Number(down)];
  return Number.isFinite(x + y) && (edge === "top" || edge === "bottom") ? { x, y, edge } : undefined;
}

export async function saveSpot(spot?: Spot): Promise<void> {
  await game.settings.set(SYSTEM_ID, "turnBarSpot", spot ? `${spot.x} ${spot.y} ${spot.edge}` : "");
}
