import { isSurprise } from "../../../engine/effects/effect.ts";
import { SCOPES } from "../../../engine/effects/moves.ts";
import type { Character } from "../../../engine/fight/fight.ts";
import { SIDES } from "../../../engine/fight/standing.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { PARTY, type Encounter, type Group } from "../../../simulator/encounter.ts";
import { effectView } from "../../applications/effects/views.ts";
import { allScenes, findScene } from "../../canvas/scenes.ts";
import { byName, narratorFor, text } from "../../words.ts";
import { effectsOn, type Bearer } from "./edits.ts";
import type { Forecasts } from "./forecasts.ts";
import { healthOf, isUnique, lineUp, warningsOf, type LineUp } from "./line-up.ts";
import { forecastView, riskOf, suggestionsView } from "./odds-view.ts";
import { MAX_NAME, readEncounter } from "./store.ts";

export const scopeLabel = (scope: string): string => text(scope === "all" ? "effectPicker.all" : `sides.${scope}`);

/** The party's, and those that have a group. */
export function sidesOf({ groups }: Encounter): string[] {
  return SIDES.filter((side) => side === PARTY || groups.some((group) => group.side === side));
}

/** The surprise of a side has its own box. */
function chipsOf({ encounter, ruleSet }: LineUp, bearer: Bearer, label?: string): object[] {
  const hasBox = sidesOf(encounter).includes(bearer);
  return effectsOn(encounter, bearer).flatMap((effect, rank) =>
    hasBox && isSurprise(effect) ? [] : { ...effectView(ruleSet, effect), bearer, rank, label },
  );
}

function groupView(lined: LineUp, group: Group, forecasts: Forecasts, sized?: string): object {
  const troop = lined.troops.find((one) => one.group === group);
  if (!troop) return { ...group, name: group.name || text("encounters.unknown"), gone: true };
  const { actor } = troop;
  const { temperament, flees = "never" }: Character = actor.system.toCharacter();
  const habits = [temperament && `temperament.${temperament}`, flees !== "never" && `flees.${flees}`];
  const sizable = !isUnique(actor) && group.side !== PARTY;
  return {
    ...group,
    name: actor.name,
    img: actor.img,
    unique: isUnique(actor),
    habits: habits.flatMap((key) => (key ? text(`options.${key}`) : [])).join(" · "),
    effects: chipsOf(lined, group.id),
    sizable,
    suggestions: sizable && group.id === sized && suggestionsView(forecasts.suggestions(lined, troop), group.count),
  };
}

function fightersView(lined: LineUp, forecasts: Forecasts, sized?: string): object {
  const { encounter, ruleSet, party, heroes } = lined;
  const tally = forecasts.odds(lined);
  return {
    game: ruleSet.id,
    warnings: warningsOf(lined).map((one) => narratorFor().sentence(one)),
    odds: encounter.groups.length > 0 && forecastView(tally, heroes),
    groups: encounter.groups.map((group) => groupView(lined, group, forecasts, sized)),
    wholeParty: !encounter.heroes,
    party: party.map((hero) => ({
      id: hero.id,
      name: hero.name,
      img: hero.img,
      ticked: heroes.includes(hero),
      health: 100 * healthOf(ruleSet, hero),
      risk: riskOf(tally, hero),
    })),
    surprise: sidesOf(encounter).map((side) => ({
      side,
      label: scopeLabel(side),
      ticked: effectsOn(encounter, side).some(isSurprise),
    })),
    effects: SCOPES.flatMap((scope) => chipsOf(lined, scope, scopeLabel(scope))),
  };
}

function scenesView({ scene }: Encounter): object[] {
  const all = allScenes()
    .toSorted(byName())
    .map(({ id, name }) => ({ id, name }));
  if (scene && !findScene(scene.id)) all.unshift({ id: scene.id, name: text("encounters.deleted", scene) });
  return all.map((one) => ({ ...one, selected: one.id === scene?.id }));
}

/** `sized` is the id of the group for which counts are suggested. */
export function editorView(entry: JournalEntry, forecasts: Forecasts, sized?: string): object {
  const limits = { name: MAX_NAME, count: LIMITS.fighters, notes: LIMITS.wordsLength };
  const common = { id: entry.id, name: entry.name, limits };
  const encounter = readEncounter(entry);
  if (!encounter) return { ...common, damaged: true };
  const lined = lineUp(encounter);
  const placed = encounter.groups.some(({ spots }) => spots.length > 0);
  return {
    ...common,
    ...(lined && fightersView(lined, forecasts, sized)),
    sides: Object.fromEntries(SIDES.map((side) => [side, scopeLabel(side)])),
    scenes: scenesView(encounter),
    placed: placed && !!lined?.scene,
    sceneHint: lined?.scene && text(placed ? "encounters.placed" : "encounters.unplaced"),
    notes: encounter.notes,
  };
}
