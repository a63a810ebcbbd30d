import type { Fight, Fighter } from "../engine/fight/fight.ts";
import { join } from "../engine/fight/roster.ts";
import type { RuleSet } from "../engine/fight/rule-set.ts";

/** Fighters who are alike, and how many of them should take part. */
export interface Squad {
  name: string;
  members: Fighter[];
  count: number;
}

/** NPCs who differ only by the number after their name form one squad. */
export function squadsOf({ fighters }: Fight, nameOf: (id: string) => string): Squad[] {
  const squads = new Map<string, Squad>();
  for (const fighter of fighters) {
    const { id, npc, side, presence, character, lurks } = fighter;
    const name = nameOf(id);
    const stem = name.replace(/\s*\(?\d+\)?$/, "") || name;
    const sheet = { ...character, items: character.items.map(({ id: _id, ...item }) => item) };
    const key = npc ? JSON.stringify([stem, side, presence, lurks, sheet]) : id;
    const members = [...(squads.get(key)?.members ?? []), fighter];
    squads.set(key, { name: members.length > 1 ? stem : name, members, count: members.length });
  }
  return [...squads.values()];
}

/** The ids of a squad's fighters: its members first, then copies of the first of them. */
export function idsOf({ members, count }: Squad): string[] {
  return Array.from({ length: count }, (_, rank) => members[rank]?.id ?? `${members[0]?.id}#${rank + 1}`);
}

/** The fight with each squad brought to its count. In a fight under way, copies join as latecomers. */
export function lineUp(ruleSet: RuleSet, fight: Fight, squads: readonly Squad[]): Fight {
  const kept = new Set(squads.flatMap(idsOf));
  const lined = { ...fight, fighters: fight.fighters.filter(({ id }) => kept.has(id)) };
  for (const squad of squads) {
    for (const id of idsOf(squad).slice(squad.members.length))
      join(ruleSet, lined, { ...(squad.members[0] as Fighter), id });
  }
  return lined;
}
