import type { Checks } from "../../engine/checks/check.ts";
import { traitFields } from "../../engine/checks/form.ts";
import { tableTerms, tableTraitOptions } from "../../engine/checks/traits.ts";
import { findItem } from "../../engine/fight/fight.ts";
import { optionsFrom } from "../../engine/moves/form.ts";
import { DOMAINS, WAYS, type Domain } from "./character.ts";
import { rollScore, scoreOdds } from "./domain-test.ts";
import { DIFFICULTY_NAMES, difficultyField, testFields } from "./fields.ts";
import { scoreSpec, testTerms } from "./rolls.ts";
import type { Esteren } from "./types.ts";

const domainOf = (trait: string | undefined): Domain | undefined => DOMAINS.find((domain) => domain === trait);

/** A domain brings its own Way, unless it is rolled with another. */
export const checks: Checks<Esteren> = {
  usual: { trait: "perception" },
  resistance: { trait: "combativity" },
  form({ trait }, known) {
    const [domains, ways, own] = [optionsFrom("terms", DOMAINS), optionsFrom("terms", WAYS), tableTraitOptions(known)];
    const others = domainOf(trait) ? ways : WAYS.some((way) => way === trait) ? [] : [...ways, ...domains];
    return [...traitFields([...domains, ...ways, ...own], [...others, ...own]), difficultyField];
  },
  choices: (roller, check) =>
    testFields(roller, { domain: domainOf(check.trait) ?? domainOf(check.with) }).filter(
      ({ name }) => name === "discipline",
    ),
  madeBy({ character }, { type, args = {} }) {
    const discipline = findItem(character, "discipline", String(args.discipline));
    const trait = discipline?.domain ?? args.domain ?? args.way;
    return type === "test" && typeof trait === "string" ? { trait } : undefined;
  },
  spec(fight, roller, check, { modifier, reason, against, choices }) {
    const { character } = roller;
    const traits = [check.trait, check.with];
    const domain = domainOf(check.trait) ?? domainOf(check.with);
    const way = WAYS.find((one) => traits.includes(one));
    const discipline = typeof choices?.discipline === "string" ? choices.discipline : undefined;
    const terms = [
      ...(domain || way ? testTerms(character, { domain, way, discipline }) : []),
      ...traits.flatMap((trait) => tableTerms(character, trait)),
    ];
    const difficulty = DIFFICULTY_NAMES.find((name) => name === check.difficulty);
    return scoreSpec(fight, roller, terms, { modifier, reason, difficulty }, against);
  },
  odds: scoreOdds,
  roll: (context, _roller, spec, details) => rollScore(context, spec, details),
};
