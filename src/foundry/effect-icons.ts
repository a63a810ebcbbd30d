import type { EffectDefinition, ReadyEffect } from "../engine/effects/effect.ts";
import { iconPath } from "./system.ts";

/** The pictures that the editor offers, each named `effectEditor.icons.<key>`. A ready effect has that of its id. */
export const EFFECT_ICONS = {
  aura: "gi-aura",
  darkness: "gi-eclipse",
  cover: "gi-stone-wall",
  surprised: "gi-surprised",
  held: "gi-manacles",
  poisoned: "gi-poison-bottle",
  burning: "gi-flame",
  regeneration: "gi-regeneration",
  inspired: "gi-sun-radiations",
  curse: "gi-evil-moon",
  fear: "gi-screaming",
  sleep: "gi-night-sleep",
  blind: "gi-sight-disabled",
  frost: "gi-snowflake-2",
  blood: "gi-blood",
  might: "gi-biceps",
  speed: "gi-running-shoe",
  ward: "gi-magic-shield",
  drink: "gi-beer-stein",
  web: "gi-spider-web",
} satisfies Record<ReadyEffect | (string & {}), string>;

type Pictured = Partial<Pick<EffectDefinition, "icon" | "ready">>;

/** `icon` is one of those keys or, from a macro, the path of any picture. */
export function iconOf({ icon = "", ready }: Pictured): string {
  return icon.includes("/") || Object.hasOwn(EFFECT_ICONS, icon) ? icon : (ready ?? "aura");
}

export function effectPicture(effect: Pictured): string {
  const icon = iconOf(effect);
  return icon.includes("/") ? icon : iconPath(EFFECT_ICONS[icon as keyof typeof EFFECT_ICONS]);
}
