import type { Gauge, Offer, Overview, Summary } from "../../engine/fight/rule-set.ts";
import { phrase, type Phrase } from "../../engine/phrase.ts";
import { sum } from "../../engine/rolls/spec.ts";
import type { ElhenCharacter } from "./character.ts";
import { weaponName } from "./fields.ts";
import { canFight, LIGHT_TO_COMA, lightWoundsIn, penaltyTerms, setLightWounds } from "./health.ts";
import { CARE_DEADLINE, DAY, MINUTE } from "./recovery.ts";
import { owedDeed, owesAttack } from "./turn.ts";
import type { ElhenFight, ElhenFighter, FighterState } from "./types.ts";

export function summary(fight: ElhenFight, fighter: ElhenFighter): Summary {
  const { intent, reloading, blow, acted } = fighter.state;
  const strikes = owesAttack(fight, fighter);
  const target = blow?.target ?? (strikes ? intent?.target : undefined);
  const penalty = sum(penaltyTerms(fighter.character.wounds));
  return {
    intent:
      intent &&
      phrase(`intents.${intent.deed ? "deed" : intent.kind}`, {
        ...(intent.deed && { said: intent.deed.said }),
        target: { fighter: intent.target ?? "" },
        weapon: weaponName(fighter, intent.weapon),
      }),
    targets: target ? [target] : (owedDeed(fight, fighter)?.targets ?? []),
    done: !!acted && !blow,
    mayStepIn: fight.phase === "declare" && !!intent && !fighter.npc,
    notes: [
      ...(strikes && fight.phase === "resolve" && !canFight(fighter) ? [phrase("notes.lastBlow")] : []),
      ...(penalty > 0 ? [phrase("notes.penalty", { penalty })] : []),
      ...Object.entries(reloading).map(([id, turns]) =>
        phrase("notes.unloaded", { weapon: weaponName(fighter, id), turns }),
      ),
    ],
  };
}

export function overview({ phase, houseRules }: ElhenFight): Overview {
  if (phase !== "resolve") return {};
  return { tempo: phrase(houseRules.includes("sequentialTurn") ? "tempo.sequential" : "tempo.simultaneous") };
}

function unconsciousness({ wounds, recovery }: ElhenCharacter): Phrase | undefined {
  const { treated, neglected, unconscious } = recovery;
  if (wounds.coma && !treated) {
    const minutes = Math.ceil((CARE_DEADLINE - neglected) / MINUTE);
    return minutes > 0 ? phrase("conditions.comaDeadline", { minutes }) : phrase("conditions.comaOverdue");
  }
  if (!wounds.coma && !wounds.knockedOut) return undefined;
  const state = wounds.coma ? "coma" : "knockedOut";
  const left = Math.ceil(unconscious / (wounds.coma ? DAY : MINUTE));
  return left > 0 ? phrase(`conditions.${state}For`, { left }) : phrase(`conditions.${state}`);
}

export function condition(character: ElhenCharacter): Phrase[] {
  const { wounds } = character;
  if (wounds.dead) return [phrase("conditions.dead")];
  const stun = wounds.stunned ? "stunned" : wounds.dazed ? "dazed" : undefined;
  const state = unconsciousness(character) ?? (stun && phrase(`conditions.${stun}`));
  const counted = (["serious", "light", "scratches"] as const).filter((kind) => wounds[kind] > 0);
  return [...(state ? [state] : []), ...counted.map((kind) => phrase(`conditions.${kind}`, { count: wounds[kind] }))];
}

export function gauge({ wounds }: ElhenCharacter): Gauge {
  const taken = wounds.dead || wounds.coma ? LIGHT_TO_COMA : lightWoundsIn(wounds);
  return { left: Math.max(LIGHT_TO_COMA - taken, 0), of: LIGHT_TO_COMA };
}

export function setGauge({ wounds }: ElhenCharacter, left: number): void {
  wounds.coma = left === 0;
  setLightWounds(wounds, (LIGHT_TO_COMA - left) % LIGHT_TO_COMA);
}

export function statuses({ wounds }: ElhenCharacter, state?: FighterState): string[] {
  const marks = (["dazed", "stunned", "knockedOut", "light", "serious", "coma"] as const).filter(
    (kind) => wounds[kind],
  );
  return Object.keys(state?.reloading ?? {}).length > 0 ? [...marks, "unloaded"] : marks;
}

export function care({ character }: ElhenFighter): Offer[] {
  return [{ type: "treat", icon: "kit-medical", asks: character.wounds.coma }];
}
