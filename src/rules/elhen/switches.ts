import type { Switches } from "../../engine/fight/rule-set.ts";
import type { ElhenCharacter } from "./character.ts";

export const switches: Switches<ElhenCharacter> = {
  dazed: ({ wounds }, on) => (wounds.dazed = on),
  stunned: ({ wounds }, on) => (wounds.stunned = on),
  knockedOut: ({ wounds }, on) => (wounds.knockedOut = on),
  light: ({ wounds }, on) => (wounds.light = Number(on)),
  serious: ({ wounds }, on) => (wounds.serious = Number(on)),
  coma: ({ wounds }, on) => (wounds.coma = on),
  dead: ({ wounds }, on) => (wounds.dead = on),
};
