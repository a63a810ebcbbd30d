import { checkForm } from "../../../engine/checks/form.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { orRefusal } from "../../../engine/moves/judge.ts";
import { Refusal } from "../../../engine/phrase.ts";
import type { TraitDefinition } from "../../../engine/traits/definition.ts";
import { definitionsOf, type TraitGroup } from "../../../engine/traits/drafts.ts";
import { consequencesOf, type Consequence } from "../../../engine/traits/redefining.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import { allActors } from "../../canvas/tokens.ts";
import { saveTraits, storedTraits, traitsOf } from "../../data/traits.ts";
import { mayWrite } from "../../migrations.ts";
import { byName, decline, narratorFor, text } from "../../words.ts";
import { confirm } from "../dialogs/confirm.ts";

const MOST_NAMED = 8;

function consequenceView({ label, cause, holders }: Consequence): object {
  const named = [...new Set(holders.toSorted(byName()).map(({ name, value }) => `${name} (${value})`))];
  const more = named.length - MOST_NAMED;
  const who = named.slice(0, MOST_NAMED).join(", ");
  return {
    label,
    what: text(`traits.consequences.${cause}`),
    who: more > 0 ? text("traits.more", { who, more }) : who,
  };
}

function consequencesFor(ruleSet: RuleSet, definitions: TraitDefinition[]): Consequence[] {
  const holders = allActors()
    .filter(({ type }) => ruleSetOfType(type) === ruleSet)
    .map((actor) => ({ name: actor.name, stored: storedTraits(actor) }));
  return consequencesOf(traitsOf(ruleSet), definitions, holders);
}

/** What a check's lists hold before the table adds anything. */
function builtInLabels(ruleSet: RuleSet): string[] {
  const narrator = narratorFor({ ruleSet });
  return checkForm(ruleSet)
    .flatMap((field) => (field.kind === "select" && field.name !== "difficulty" ? field.options : []))
    .map(({ label }) => narrator.say(label));
}

/** Checks the GM's drafts, says which characters they touch, and saves them. Resolves to whether it did. */
export async function saveDrafts(drafts: Map<RuleSet, TraitGroup[]>, look: RuleSet): Promise<boolean> {
  if (!mayWrite()) return false;
  const checked = orRefusal(() =>
    [...drafts].map(([ruleSet, groups]) => ({ ruleSet, list: definitionsOf(groups, builtInLabels(ruleSet)) })),
  );
  if (checked instanceof Refusal) return decline(checked.reason);
  const consequences = checked.flatMap(({ ruleSet, list }) => consequencesFor(ruleSet, list)).map(consequenceView);
  const context = { consequences, game: look.id };
  if (consequences.length > 0 && !(await confirm(text("traits.inUse"), "traits/consequences", context, text("save"))))
    return false;
  await saveTraits(checked);
  return true;
}
