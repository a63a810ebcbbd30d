import type { Encounter } from "../../../simulator/encounter.ts";
import { findScene } from "../../canvas/scenes.ts";
import { narratorFor, text } from "../../words.ts";
import type { Forecasts } from "./forecasts.ts";
import { lineUp, warningsOf } from "./line-up.ts";
import { forecastView } from "./odds-view.ts";
import { readEncounter } from "./store.ts";

const folded = (words: string): string => words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function gistOf(encounter: Encounter | undefined): string {
  if (!encounter) return text("encounters.damaged");
  const groups = encounter.groups.map(({ actor, name, count }) => {
    const shown = game.actors.get(actor)?.name ?? (name || text("encounters.unknown"));
    return count > 1 ? `${shown} ×\u00a0${count}` : shown;
  });
  const scene = encounter.scene && (findScene(encounter.scene.id) ?? encounter.scene).name;
  return [groups.join(", ") || text("encounters.nobody"), scene].filter(Boolean).join(" · ");
}

interface ListState {
  search: string;
  selected?: JournalEntry;
  /** Only these rows are set against the world, and simulated. */
  onView: ReadonlySet<string>;
}

export function listView(entries: readonly JournalEntry[], state: ListState, forecasts: Forecasts): object[] {
  const wanted = folded(state.search.trim());
  return entries.flatMap((entry) => {
    const { id, name } = entry;
    const encounter = readEncounter(entry);
    const gist = gistOf(encounter);
    if (wanted && !folded(`${name} ${gist}`).includes(wanted)) return [];
    const lined = encounter && state.onView.has(id ?? "") ? lineUp(encounter) : undefined;
    return {
      id,
      name,
      gist,
      selected: entry === state.selected,
      played: !!encounter?.launches && text("encounters.launches", { count: encounter.launches }),
      warning:
        lined &&
        warningsOf(lined)
          .map((one) => narratorFor().sentence(one))
          .join(" "),
      odds: lined && forecastView(forecasts.odds(lined), lined.heroes),
    };
  });
}
