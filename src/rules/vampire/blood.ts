import * as v from "valibot";
import type { Field } from "../../engine/moves/form.ts";
import { phrase, refusal, refuse, type Phrase } from "../../engine/phrase.ts";
import { integer } from "../../engine/schema.ts";
import { MAX_RATING, PHYSICAL, type Physical, type VampireCharacter } from "./character.ts";
import { heal, healable } from "./health.ts";
import type { VampireContext, VampireFight, VampireFighter } from "./types.ts";

export interface BloodLimits {
  pool: number;
  perTurn: number;
  traitMax: number;
}

/** From the 4th generation to the 13th. */
const GENERATIONS = [
  [50, 10, 9],
  [40, 8, 8],
  [30, 6, 7],
  [20, 4, 6],
  [15, 3, 5],
  [14, 2, 5],
  [13, 1, 5],
  [12, 1, 5],
  [11, 1, 5],
  [10, 1, 5],
].map(([pool, perTurn, traitMax]) => ({ pool, perTurn, traitMax }) as BloodLimits);
const BLOODLESS: BloodLimits = { pool: 0, perTurn: 0, traitMax: 5 };

/** A ghoul counts as of the 13th generation. */
export function limitsOf({ nature, generation }: Pick<VampireCharacter, "nature" | "generation">): BloodLimits {
  return nature === "mortal" ? BLOODLESS : (GENERATIONS[(nature === "ghoul" ? 13 : generation) - 4] as BloodLimits);
}

/** The sheet may hold more than a changed nature or generation allows. */
export function bloodOf(character: VampireCharacter): number {
  return Math.min(character.blood, limitsOf(character).pool);
}

/** How many more points blood can add to an attribute. */
export function roomToBoost(character: VampireCharacter, attribute: Physical): number {
  return Math.max(0, limitsOf(character).traitMax + 1 - character.attributes[attribute] - character.boosts[attribute]);
}

export const BLOOD_USES = [...PHYSICAL, "heal", "celerity"] as const;

/** Points of blood, by use. */
export type Spending = Partial<Record<(typeof BLOOD_USES)[number], number>>;

const points = v.optional(integer(0, 50));
export const spendingArgs = { strength: points, dexterity: points, stamina: points, heal: points };

export function costOf({ strength = 0, dexterity = 0, stamina = 0, heal = 0, celerity = 0 }: Spending): number {
  return strength + dexterity + stamina + heal + celerity;
}

export function affordableCelerity({ houseRules }: VampireFight, character: VampireCharacter): number {
  const most = Math.min(character.disciplines.celerity, bloodOf(character));
  return houseRules.includes("celerityWithinLimit") ? Math.min(most, limitsOf(character).perTurn) : most;
}

/** What not even the GM can force. */
function checkMeans(character: VampireCharacter, spending: Spending): void {
  const cost = costOf(spending);
  const blood = bloodOf(character);
  if (cost > blood) refuse(character.nature === "mortal" ? "bloodless" : "notEnoughBlood", { cost, blood });
  if ((spending.heal ?? 0) > healable(character.health))
    refuse("nothingToHeal", { levels: healable(character.health) });
}

/** Outside a fight there is no turn, so no limit per turn. */
export function forbidsSpending(
  character: VampireCharacter,
  spending: Spending,
  fight?: VampireFight,
): Phrase | undefined {
  checkMeans(character, spending);
  const { perTurn, traitMax } = limitsOf(character);
  const { celerity = 0 } = spending;
  const cost = costOf(spending) - (fight && fight.houseRules.includes("celerityWithinLimit") ? 0 : celerity);
  if (fight && cost > perTurn) return refusal("bloodPerTurn", { cost, limit: perTurn });
  if (celerity > character.disciplines.celerity)
    return refusal("celerityRating", { limit: character.disciplines.celerity });
  const excessive = PHYSICAL.find((attribute) => (spending[attribute] ?? 0) > roomToBoost(character, attribute));
  return excessive && refusal("traitMax", { trait: phrase(`terms.${excessive}`), limit: traitMax + 1 });
}

export function spendBlood(context: VampireContext, { id, character }: VampireFighter, spending: Spending): void {
  const cost = costOf(spending);
  if (cost === 0) return;
  checkMeans(character, spending);
  const { boosts, health } = character;
  character.blood = bloodOf(character) - cost;
  for (const attribute of PHYSICAL)
    boosts[attribute] = Math.min(MAX_RATING, boosts[attribute] + (spending[attribute] ?? 0));
  heal(health, spending.heal ?? 0);

  const used = BLOOD_USES.filter((use) => spending[use]);
  const rules = new Set(used.map((use) => (use === "heal" || use === "celerity" ? use : "boost")));
  const limited = spending.celerity && context.fight.houseRules.includes("celerityWithinLimit");
  context.record({
    type: "bloodSpent",
    role: "lead",
    actor: id,
    data: { cost, uses: used.map((use) => phrase(`uses.${use}`, { points: spending[use] ?? 0 })) },
    rules: [...rules, ...(limited ? ["celerityWithinLimit"] : [])],
  });
}

export function endScene({ boosts }: VampireCharacter): void {
  boosts.strength = boosts.dexterity = boosts.stamina = 0;
}

export function spendingFields(character: VampireCharacter): Field[] {
  if (character.nature === "mortal") return [];
  return [...PHYSICAL, "heal"].map((name) => ({
    kind: "number",
    name,
    min: 0,
    max: MAX_RATING,
    value: 0,
    row: "blood",
  }));
}
