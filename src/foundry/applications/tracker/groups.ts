import type { FighterView } from "../fight/fight-view.ts";

/** Beyond so many fighters the list would scroll, so like NPCs are gathered and folded. */
export const CROWD = 10;
const SMALLEST_GROUP = 3;

export interface Group {
  key: string;
  name: string;
  members: FighterView[];
}

/** "Brigand 3", and Foundry's "Brigand (3)", are both a "Brigand". */
const kindOf = ({ name }: FighterView): string => name.replace(/ (\d+|\(\d+\))$/, "");

/** The list's entries. Like NPCs of one side make a group where they follow one another or, in a crowd, at the first's place. */
export function grouped(fighters: FighterView[]): (FighterView | Group)[] {
  const likeness = (one: FighterView): string => (one.npc ? `${one.side} ${kindOf(one)}` : one.id);
  let run = 0;
  const sets = Map.groupBy(fighters, (one, i) => {
    const before = fighters[i - 1];
    if (fighters.length <= CROWD && before && likeness(before) !== likeness(one)) run++;
    return `${run} ${likeness(one)}`;
  });
  const setOf = new Map([...sets.values()].flatMap((members) => members.map((one) => [one, members])));
  return fighters.flatMap((one): (FighterView | Group)[] => {
    const members = setOf.get(one) ?? [];
    if (members.length < SMALLEST_GROUP) return [one];
    return one === members[0] ? [{ key: likeness(one), name: kindOf(one), members }] : [];
  });
}
