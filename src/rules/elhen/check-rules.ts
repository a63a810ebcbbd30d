import type { Check, Checks } from "../../engine/checks/check.ts";
import { traitFields } from "../../engine/checks/form.ts";
import {
  isItemTrait,
  itemsNamed,
  itemTraitOptions,
  tableTerms,
  tableTraitOptions,
  traitFrom,
} from "../../engine/checks/traits.ts";
import { itemsOf } from "../../engine/fight/fight.ts";
import { optionsFrom } from "../../engine/moves/form.ts";
import { phrase } from "../../engine/phrase.ts";
import type { Term } from "../../engine/rolls/spec.ts";
import { prevails } from "./attack.ts";
import { DIFFICULTIES, STATS, type ElhenCharacter, type Profession } from "./character.ts";
import { betterTraining, chanceToPrevail, checkOdds, SIDES, type Training } from "./checks.ts";
import { difficultyField, thresholdField } from "./fields.ts";
import { CONTEST_NAMES, ratingSpec, tradeSpec } from "./rolls.ts";
import type { Elhen } from "./types.ts";

/** A trade's check that nobody has the trade for. */
const UNQUALIFIED = "unqualified";

function isTrade({ trait }: Check): boolean {
  return trait === UNQUALIFIED || isItemTrait(trait);
}

function professionFor(character: ElhenCharacter, { trait }: Check): Profession | undefined {
  const named = itemsNamed(itemsOf(character, "profession"), trait);
  const trainings = named.map(({ kind, level }): Training => ({ kind, level, difficulty: "medium" }));
  return named.length > 0 ? named[trainings.indexOf(trainings.reduce(betterTraining))] : undefined;
}

function ratingsOf(character: ElhenCharacter, trait: string | undefined): Term[] {
  const key = STATS.find((stat) => stat === trait);
  return key ? [{ key, value: character.stats[key] }] : tableTerms(character, trait);
}

/** A trade is rolled alone, or with the approach of a social contest. */
export const checks: Checks<Elhen> = {
  usual: { trait: "perception" },
  resistance: { trait: "willpower" },
  form(check, known) {
    const [stats, own] = [optionsFrom("terms", STATS), tableTraitOptions(known)];
    const traits = [...stats, ...itemTraitOptions(known, "profession"), ...optionsFrom("terms", [UNQUALIFIED]), ...own];
    if (isTrade(check)) return [...traitFields(traits, optionsFrom("terms", CONTEST_NAMES)), difficultyField("medium")];
    const others = stats.some(({ value }) => value === check.trait) ? own : [...stats, ...own];
    return [...traitFields(traits, others), { ...thresholdField, name: "difficulty", label: phrase("form.threshold") }];
  },
  choices: ({ character }, check) =>
    professionFor(character, check)?.level === 4 ? [{ kind: "flag", name: "specialty" }] : [],
  madeBy({ character }, { type, args = {} }) {
    if (type === "statCheck") return { trait: String(args.stat) };
    if (type !== "professionCheck" && type !== "contest") return undefined;
    return { trait: traitFrom(character, args.profession) ?? UNQUALIFIED, with: traitFrom(character, args.contest) };
  },
  spec(fight, roller, check, { modifier, reason, against, choices }) {
    const { character } = roller;
    const args = { modifier, reason, against };
    if (isTrade(check)) {
      return tradeSpec(fight, roller, {
        ...args,
        profession: professionFor(character, check)?.id,
        contest: CONTEST_NAMES.find((name) => name === check.with),
        difficulty: DIFFICULTIES.find((name) => name === check.difficulty),
        specialty: choices?.specialty === true,
      });
    }
    const threshold = typeof check.difficulty === "number" ? check.difficulty : undefined;
    const ratings = [...ratingsOf(character, check.trait), ...ratingsOf(character, check.with)];
    return ratingSpec(fight, roller, ratings, { ...args, threshold });
  },
  odds: checkOdds,
  roll(context, _roller, spec, { rules = [], ...details }) {
    const own =
      spec.purpose === "stat" ? ["stat"] : spec.purpose === "profession" ? ["threshold"] : ["threshold", "contest"];
    return context.roll(spec, { ...details, rules: [...own, ...rules] });
  },
  opposition: {
    tieDie: SIDES,
    chance: (own, other) => (own.success ? chanceToPrevail(own.margin, other) : 0),
    decide: (context, initiator, own, other, about) =>
      own.success && prevails(context, initiator, own.margin, other, about),
  },
};
