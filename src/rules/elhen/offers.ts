import { findFighter, itemsOf } from "../../engine/fight/fight.ts";
import { phrase } from "../../engine/phrase.ts";
import type { Offer } from "../../engine/fight/rule-set.ts";
import { weaponName } from "./fields.ts";
import { canFight, vitality } from "./health.ts";
import { blowsAgainst, exchangeId, owesAttack } from "./turn.ts";
import type { ElhenFight, ElhenFighter } from "./types.ts";

const FORM_ICONS = { brawl: "hand-fist", melee: "blade", ranged: "bullseye" };

function declarations(fighter: ElhenFighter, target: ElhenFighter | undefined): Offer[] {
  const arms = [...itemsOf(fighter.character, "weapon"), undefined].map((weapon): Offer => {
    const name = weaponName(fighter, weapon?.id);
    if (weapon && fighter.state.reloading[weapon.id]) {
      const label = phrase("moves.reload", { weapon: name });
      return { type: "declare", args: { kind: "reload", weapon: weapon.id }, label, icon: "rotate" };
    }
    const args = { kind: "attack", target: target?.id, weapon: weapon?.id };
    return { type: "declare", args, label: name, icon: FORM_ICONS[weapon?.form ?? "brawl"], aimed: true };
  });
  return [
    ...arms,
    { type: "declare", args: { kind: "dodge" }, label: phrase("moves.declareDodge"), icon: "person-running" },
    { type: "declare", args: { kind: "other" }, label: phrase("moves.other"), icon: "hourglass-half" },
  ];
}

function turnOffers(fight: ElhenFight, fighter: ElhenFighter, target: ElhenFighter | undefined): Offer[] {
  if (fight.phase === "declare") return canFight(fighter) ? declarations(fighter, target) : [];
  if (owesAttack(fight, fighter)) {
    const aimed = !findFighter(fight, fighter.state.intent?.target);
    const args = aimed ? { target: target?.id } : {};
    return [{ type: "attack", args, aimed, icon: "dice-d20", exchange: exchangeId(fight, fighter) }];
  }
  const [attacker] = blowsAgainst(fight, fighter);
  return attacker ? [{ type: "dodge", icon: "person-running", exchange: exchangeId(fight, attacker) }] : [];
}

export function offers(fight: ElhenFight, fighter: ElhenFighter, target: ElhenFighter | undefined): Offer[] {
  const own = turnOffers(fight, fighter, target);
  const { dazed, stunned } = fighter.character.wounds;
  if (fight.phase === "declare" && (dazed || stunned))
    own.push({ type: "pause", icon: "mug-hot", asks: true, minor: true });
  if (vitality(fighter.character) !== "down") return own;
  return [...own, { type: "prolong", args: { dice: 2 }, icon: "hourglass-half", asks: true, minor: true }];
}
