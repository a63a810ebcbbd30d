// Items that no label announces.
import type { List } from "../catalog.ts";
import { isRated } from "../items/lists.ts";
import type { Reading } from "../reading.ts";
import type { Entry } from "./entries.ts";
import { traitsIn } from "./given.ts";
import type { Outlined } from "./outline.ts";
import { joinsThings, tellsGear, thingOf } from "./things.ts";

const mayBeThing = ({ meaning }: Entry): boolean => !meaning || (meaning.is === "item" && !isRated(meaning.list));

function kindsIn(reading: Reading, line: Outlined): (string | undefined)[] {
  const hasTraits = traitsIn(line).length > 0;
  if (!hasTraits && tellsGear(reading, line.text)) return line.entries.map(() => "gear");
  if (!hasTraits && (line.style || line.text.includes(":"))) return [];
  const strays = line.entries.map((entry, rank) => {
    if ((hasTraits && rank === 0) || !mayBeThing(entry)) return undefined;
    return tellsGear(reading, entry.written) || joinsThings(reading, entry.written)
      ? { kind: "gear", isSure: true }
      : thingOf(reading, entry.written);
  });
  const sure = strays.filter((stray) => stray?.isSure).length;
  return hasTraits || sure > 1 || (sure > 0 && strays.every(Boolean)) ? strays.map((stray) => stray?.kind) : [];
}

/** The things that stand among a line's traits, or in a line of known things, each with its list. */
export function strayItems(reading: Reading, line: Outlined): Map<Entry, List | undefined> {
  const { lists } = reading.catalog.vocabulary;
  return new Map(
    kindsIn(reading, line).map((kind, rank) => [line.entries[rank] as Entry, lists.find((list) => list.kind === kind)]),
  );
}
