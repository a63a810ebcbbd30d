// What a fighter takes from its token.
import type { CastMember } from "../../engine/fight/visibility.ts";
import { SYSTEM_ID } from "../system.ts";
import { stillPicture } from "./aliases.ts";
import { castMemberOf } from "./characters.ts";

/** Foundry hides a token and its combatant separately. Either hides the fighter. */
export function isHidden({ hidden, token }: Combatant): boolean {
  return hidden || !!token?.hidden;
}

/** An encounter has hidden it, until it strikes. */
export function isLurking(combatant: Combatant | undefined): boolean {
  return !!combatant?.getFlag(SYSTEM_ID, "lurks") && isHidden(combatant);
}

/** Nothing where the sheet decides: for a secret disposition, and for a neutral hero. */
export function sideOfToken({ disposition, actor }: TokenDocument): string | undefined {
  const { FRIENDLY, NEUTRAL, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  if (disposition === NEUTRAL) return actor?.system.npc ? "third" : undefined;
  return disposition === FRIENDLY ? "allies" : disposition === HOSTILE ? "enemies" : undefined;
}

export function usualSide({ system }: Actor): string {
  return system.npc ? "enemies" : "allies";
}

/** The side that the GM chose when it joined, else its token's. */
export function sideOf(combatant: Combatant): string | undefined {
  return combatant.getFlag(SYSTEM_ID, "side") ?? (combatant.token ? sideOfToken(combatant.token) : undefined);
}

/** With no token, a combatant only holds a copy of the name and portrait that its actor had on joining. */
export function castMemberFor(combatant: Combatant, actor: Actor): CastMember {
  const { token, _source: own } = combatant;
  const shown = token && {
    name: own.name || token.name || actor.name,
    img: stillPicture(own.img || (token.texture.src ?? null), actor),
  };
  return { ...castMemberOf(actor), ...shown, hidden: isHidden(combatant) };
}
