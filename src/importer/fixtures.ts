import { readContent } from "../../scripts/build/catalog.ts";
import { TREES } from "../../scripts/build/pack-files.ts";
import type { RuleSet } from "../engine/fight/rule-set.ts";
import type { TraitDefinition } from "../engine/traits/definition.ts";
import { findRuleSet } from "../rules/index.ts";
import { dictionaryOf, Narrator } from "../words/narrator.ts";
import type { Language, RosterEntry } from "./catalog.ts";
import { writeRoster } from "./export.ts";
import { noCorrections, type Corrections } from "./reading.ts";
import { readRoster, type Roster } from "./roster.ts";
import { withTableTraits } from "./table-traits.ts";

export interface Importer {
  /** Messages are in English. */
  read(
    input: string | Uint8Array,
    corrections?: Partial<Corrections>,
  ): { fighters: RosterEntry[]; warnings: string[]; errors: string[]; questions: string[] };
  /** The same, once the first question has this answer. */
  answer(input: string, option: number): RosterEntry[];
  write(fighters: RosterEntry[], language?: Language): string;
}

/** For tests: the importer over the real sources of `packs/`. */
export function importerOf(id: string, traits: TraitDefinition[] = []): Importer {
  const ruleSet = findRuleSet(id) as RuleSet;
  const catalog = withTableTraits(readContent(ruleSet).catalog, traits);
  const narrator = new Narrator(dictionaryOf("en", TREES.en));
  const read = (input: string | Uint8Array, corrections?: Partial<Corrections>): Roster =>
    readRoster(input, ruleSet, catalog, "fr", { ...noCorrections(), ...corrections });
  return {
    answer(input, option) {
      const answers = { [read(input).questions[0]?.id ?? ""]: option };
      return read(input, { answers }).fighters;
    },
    read(input, corrections) {
      const { fighters, warnings, errors, questions } = read(input, corrections);
      return {
        fighters,
        warnings: warnings.map((one) => narrator.say(one)),
        questions: questions.map(({ prompt }) => narrator.say(prompt)),
        errors: errors.map((one) => narrator.say(one)),
      };
    },
    write: (fighters, language = "fr") => writeRoster(fighters, ruleSet, catalog, language),
  };
}
