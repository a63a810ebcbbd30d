import type { Fight } from "../../../engine/fight/fight.ts";
import { createFight, join } from "../../../engine/fight/roster.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { SIDES } from "../../../engine/fight/standing.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import { squadsOf, type Squad } from "../../../simulator/line-up.ts";
import { isLurking } from "../../data/combatants.ts";
import { entrantOf, loadCombat } from "../../data/loaded-fight.ts";
import { houseRulesOf } from "../../settings.ts";
import { byName } from "../../words.ts";

/** A copy of a fight, and the names of those in it. */
export interface NamedFight {
  ruleSet: RuleSet;
  fight: Fight;
  nameOf(id: string): string | undefined;
}

/** A copy of the world's data, which the simulator's window is free to change. */
export interface Matchup {
  ruleSet: RuleSet;
  fight: Fight;
  squads: Squad[];
}

/** What the GM has set for a squad, by the id of its first member. */
export type Tweaks = Map<string | undefined, { count: number; side: string }>;

export function namedFightOf(combat: Combat | undefined): NamedFight | undefined {
  const loaded = combat && loadCombat(combat);
  for (const fighter of loaded?.fight.fighters ?? [])
    if (isLurking(combat?.combatants.get(fighter.id))) fighter.lurks = true;
  return loaded && { ...loaded, nameOf: (id) => loaded.cast[id]?.name };
}

/** A fight as it stands, with some more actors; or those actors alone. */
export function matchupOf(base: NamedFight | undefined, actors: readonly Actor[], tweaks: Tweaks): Matchup | undefined {
  const ruleSet = base?.ruleSet ?? ruleSetOfType(actors[0]?.type);
  if (!ruleSet) return undefined;
  const fight =
    base && base.fight.phase !== "over"
      ? base.fight
      : createFight(ruleSet, base?.fight.fighters ?? [], houseRulesOf(ruleSet));
  for (const actor of actors) join(ruleSet, fight, entrantOf(actor.uuid, actor));
  const squads = squadsOf(fight, (id) => base?.nameOf(id) ?? actors.find(({ uuid }) => uuid === id)?.name ?? "");
  const rankOf = ({ members }: Squad): number => SIDES.findIndex((side) => side === members[0]?.side);
  const compare = byName();
  squads.sort((a, b) => rankOf(a) - rankOf(b) || compare(a, b));
  for (const squad of squads) {
    const tweak = tweaks.get(squad.members[0]?.id);
    if (!tweak) continue;
    squad.count = tweak.count;
    for (const member of squad.members) member.side = tweak.side;
  }
  return { ruleSet, fight, squads };
}
