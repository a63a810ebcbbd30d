import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { isNumeric, TRAIT_KINDS, TRAIT_LIMITS } from "../../../engine/traits/definition.ts";
import { BLANK_TRAIT, isSameLabel, type TraitGroup } from "../../../engine/traits/drafts.ts";
import { narratorFor, text } from "../../words.ts";

/** The rule set's starting groups, in the GM's language, less the traits that the table already has. */
export function startingGroups(ruleSet: RuleSet, groups: readonly TraitGroup[]): TraitGroup[] {
  const narrator = narratorFor({ ruleSet });
  const labels = groups.flatMap(({ traits }) => traits.map(({ label }) => label));
  const offered = Object.entries(ruleSet.startingTraits ?? {}).map(([group, traits]) => ({
    name: narrator.text(`startingTraits.groups.${group}`),
    traits: Object.entries(traits)
      .map(([key, trait]) => ({ ...BLANK_TRAIT, ...trait, label: narrator.text(`startingTraits.labels.${key}`) }))
      .filter(({ label }) => !labels.some((taken) => isSameLabel(taken, label))),
  }));
  return offered.filter(({ name, traits }) => traits.length > 0 && !groups.some((one) => isSameLabel(one.name, name)));
}

export function editorView(ruleSet: RuleSet, choices: readonly RuleSet[], groups: readonly TraitGroup[]): object {
  return {
    game: ruleSet.id,
    ruleSets:
      choices.length > 1 && choices.map(({ id }) => ({ id, name: text(`${id}.name`), selected: id === ruleSet.id })),
    limits: TRAIT_LIMITS,
    limitsNote: text("traits.limits", TRAIT_LIMITS),
    groups: groups.map(({ name, traits }) => ({
      name,
      traits: traits.map((trait) => ({
        ...trait,
        numeric: isNumeric(trait),
        kinds: TRAIT_KINDS.map((id) => ({ id, name: text(`traits.kinds.${id}`), selected: id === trait.kind })),
      })),
    })),
    offers: startingGroups(ruleSet, groups).map(({ name, traits }) => ({
      name,
      hint: traits.map(({ label }) => label).join(", "),
    })),
  };
}
