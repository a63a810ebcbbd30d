import type { KnownTraits } from "../../engine/checks/check.ts";
import { rollableTraits } from "../../engine/checks/traits.ts";
import type { RuleSet } from "../../engine/fight/rule-set.ts";
import { storedBy } from "../../rules/documents.ts";
import { traitsOf } from "./traits.ts";

/** What a check's lists offer in this world: the table's traits, and the items of the actors that this user may look at. */
export function knownTraits(ruleSet: RuleSet): KnownTraits {
  const actors = game.actors.filter((actor) => actor.testUserPermission(game.user, "OBSERVER"));
  const items = [...game.items.filter(({ visible }) => visible), ...actors.flatMap((actor) => actor.items.contents)];
  return {
    items: items.flatMap(({ type, name }) => {
      const stored = storedBy(type);
      return stored?.ruleSet === ruleSet && stored.kind ? { type: stored.kind, name } : [];
    }),
    traits: rollableTraits(traitsOf(ruleSet)),
  };
}
