import type { Checks } from "../../engine/checks/check.ts";
import { traitFields } from "../../engine/checks/form.ts";
import { itemsNamed, itemTraitOptions, tableTerms, tableTraitOptions, traitFrom } from "../../engine/checks/traits.ts";
import { optionsFrom } from "../../engine/moves/form.ts";
import type { Term } from "../../engine/rolls/spec.ts";
import { rollTest } from "./attack.ts";
import { successChances } from "./chances.ts";
import { ABILITIES, ATTRIBUTES, DISCIPLINES, type VampireCharacter } from "./character.ts";
import type { PoolSpec } from "./checks.ts";
import { adjustmentFields, difficultyField } from "./fields.ts";
import { woundPenalty } from "./health.ts";
import { poolOdds } from "./odds.ts";
import { attributeTerms, testSpec, willpowerSpec, type PoolParts } from "./rolls.ts";
import type { Vampire } from "./types.ts";

interface Rating {
  terms: Term[];
  specialty?: string;
}

function ratingOf(character: VampireCharacter, trait: string | undefined): Rating {
  const { abilities, disciplines, specialties, items } = character;
  const attribute = ATTRIBUTES.find((key) => key === trait);
  if (attribute) return { terms: attributeTerms(character, attribute), specialty: specialties[attribute] };
  const ability = ABILITIES.find((key) => key === trait);
  if (ability) return { terms: [{ key: ability, value: abilities[ability] }], specialty: specialties[ability] };
  const discipline = DISCIPLINES.find((key) => key === trait);
  if (discipline) return { terms: [{ key: discipline, value: disciplines[discipline] }] };
  const own = itemsNamed(items, trait).find((item) => item.type === "ability" || item.type === "discipline");
  if (!own) return { terms: tableTerms(character, trait) };
  const terms = [{ key: "ability", value: own.rating, text: own.name }];
  return own.type === "ability" ? { terms, specialty: own.specialty } : { terms };
}

export const checks: Checks<Vampire, PoolSpec> = {
  usual: { trait: "perception", with: "alertness" },
  resistance: { trait: "willpower" },
  form({ trait }, known) {
    const attributes = optionsFrom("terms", ATTRIBUTES);
    const abilities = optionsFrom("terms", ABILITIES);
    const rest = [
      ...optionsFrom("terms", DISCIPLINES),
      ...itemTraitOptions(known, "ability", "discipline"),
      ...tableTraitOptions(known),
    ];
    const traits = [...attributes, ...optionsFrom("terms", ["willpower"]), ...rest];
    const others = trait === "willpower" ? [] : [...abilities, ...rest, ...attributes];
    return [...traitFields(traits, others), { ...difficultyField, row: undefined }];
  },
  choices({ character, state }, check) {
    const specialties = [check.trait, check.with].map((trait) => ratingOf(character, trait).specialty ?? "");
    const maySpend = character.willpower.value > 0 && !state.willpowerSpent;
    return adjustmentFields(character, specialties).filter(
      ({ name }) => name === "specialty" || (name === "willpower" && maySpend),
    );
  },
  madeBy({ character }, { type, args = {} }) {
    if (type !== "roll") return undefined;
    return { trait: traitFrom(character, args.attribute) ?? "dexterity", with: traitFrom(character, args.ability) };
  },
  spec(fight, roller, check, { modifier, reason, against, choices }) {
    const { id, character } = roller;
    const difficulty = typeof check.difficulty === "number" ? check.difficulty : undefined;
    const [specialty, willpower] = [choices?.specialty === true, choices?.willpower === true];
    const args = { modifier, reason, difficulty, specialty, willpower };
    if (check.trait === "willpower") return willpowerSpec(fight, roller, args);
    const terms = [check.trait, check.with].flatMap((trait) => ratingOf(character, trait).terms);
    const parts: PoolParts = { roller: id, target: against, purpose: "trait", category: "check", terms };
    return testSpec(fight, roller, parts, { wounds: woundPenalty(character.health), split: 0 }, args);
  },
  odds: poolOdds,
  results: (pool) => successChances(pool).map((chance, margin) => ({ success: margin > 0, margin, chance })),
  roll: rollTest,
};
