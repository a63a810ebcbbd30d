import { chancesOf, MAX_DICE, MAX_SIDES, readAmount, type Amount } from "../../engine/effects/amount.ts";
import { refuse, type Value } from "../../engine/phrase.ts";
import { weaponsOf, type SkirmishCharacter, type Weapon } from "./character.ts";
import { lossOf } from "./checks.ts";

/** `subject` names the weapon or the field, for the refusal. */
export function requireAmount(text: string, subject: Value): Amount {
  return readAmount(text) ?? refuse("unreadable", { subject, text, dice: MAX_DICE, sides: MAX_SIDES });
}

/** The mean loss through armor, before the wound die. */
export function meanLoss({ count, sides, bonus }: Amount, absorption: number): number {
  return chancesOf(sides)(count).reduce(
    (mean, chance, index) => mean + chance * lossOf(count + index + bonus, absorption),
    0,
  );
}

/** Nothing for a weapon that cannot be read. */
function heftOf({ damage }: Weapon): number {
  const amount = readAmount(damage);
  return amount ? meanLoss(amount, 0) : 0;
}

function best(weapons: Weapon[]): Weapon | undefined {
  let chosen: Weapon | undefined;
  for (const weapon of weapons) if (!chosen || heftOf(weapon) > heftOf(chosen)) chosen = weapon;
  return chosen;
}

export function riposteWeapon(character: SkirmishCharacter): Weapon | undefined {
  return best(weaponsOf(character).filter(({ reach }) => reach === "melee"));
}

export function duelWeapon(character: SkirmishCharacter): Weapon | undefined {
  return riposteWeapon(character) ?? best(weaponsOf(character));
}
