import { isRunning } from "../../../engine/fight/fight.ts";
import type { Mark } from "../../canvas/markers.ts";
import type { FightView } from "../fight/fight-view.ts";
import { shownTokenOf } from "./fighters.ts";

/** What the reader's view of a fight puts on the map. */
export function marksOf(view: FightView): Mark[] {
  const { loaded, fight, fighters } = view;
  if (!isRunning(fight)) return [];
  const mark = (kind: Mark["kind"], ids: string[], side?: string): Mark[] => {
    const tokens = ids.flatMap((id) => shownTokenOf(view, id) ?? []);
    return tokens.length === ids.length ? [{ kind, tokens, side }] : [];
  };
  const duelists = loaded.ruleSet.duelists?.(fight)?.map(({ id }) => id) ?? [];
  // The ring says whom a duelist strikes.
  const attackers = fighters.filter(({ id }) => !duelists.includes(id));
  return [
    ...(duelists.length === 2 ? mark("duel", duelists) : []),
    ...fighters.flatMap(({ id, awaited }) => (awaited ? mark("awaited", [id]) : [])),
    ...attackers.flatMap(({ id, side, targets }) => targets.flatMap((target) => mark("attack", [id, target], side))),
  ];
}
