// The party as this reader may see it. Of a sheet that is closed to her, she learns no more than the tracker would tell.
import { getFighter, type Character } from "../../../engine/fight/fight.ts";
import type { Resource, RuleSet } from "../../../engine/fight/rule-set.ts";
import { readAt } from "../../../engine/history/changes.ts";
import { experienceTotals } from "../../../engine/party/experience.ts";
import { traitPath } from "../../../engine/traits/definition.ts";
import { numericTrait } from "../../../engine/traits/values.ts";
import { appearanceOf } from "../../data/aliases.ts";
import { loadAlone, SELF } from "../../data/alone.ts";
import { experienceOf } from "../../data/experience.ts";
import { knownFight } from "../../data/fight-in-view.ts";
import { heroesOf, knowsActor } from "../../data/party.ts";
import { narratorFor } from "../../words.ts";
import { gaugeView } from "../board/tile-view.ts";
import { chipsOf } from "../effects/views.ts";
import { coinsName, currencyName, purseOf } from "../giving/coins.ts";
import { chosenColumns, type Column } from "./columns.ts";

export const knownHeroes = (ruleSet: RuleSet): Actor[] => heroesOf(ruleSet).filter(knowsActor);

/** The rule set's own, then the table's gauges. */
function resourcesOf(ruleSet: RuleSet, character: Character): Resource[] {
  const gauges = (character.traitDefinitions ?? []).filter(({ kind }) => kind === "gauge");
  return [
    ...(ruleSet.resources?.(character) ?? []),
    ...gauges.map((gauge) => ({
      name: gauge.label,
      left: numericTrait(character, traitPath(gauge))?.value ?? 0,
      of: gauge.max,
    })),
  ];
}

interface Row {
  uuid: string;
  /** Only if the reader may look at its sheet. */
  details?: { resources: { name: string }[]; traits: unknown[]; purse: number; experience: object };
}

function rowOf(ruleSet: RuleSet, actor: Actor, columns: Column[]): Row {
  const loaded = loadAlone(ruleSet, actor);
  const fight = knownFight(loaded);
  const fighter = getFighter(fight, SELF);
  const { character } = fighter;
  const narrator = narratorFor(loaded);
  const isOpen = actor.testUserPermission(game.user, "OBSERVER");
  const gauge = ruleSet.gauge(character, isOpen);
  const row = {
    uuid: actor.uuid ?? "",
    ...(isOpen ? { name: actor.name, img: actor.img } : appearanceOf(actor)),
    viewable: actor.visible,
    vitality: ruleSet.vitality(character),
    health: { ...gaugeView(narrator, gauge), figure: isOpen && `${gauge.left}/${gauge.of}` },
    conditions: ruleSet.condition(character).map((one) => narrator.say(one, { actor: { fighter: SELF } })),
    effects: chipsOf(ruleSet, fight, fighter, actor),
  };
  if (!isOpen) return row;
  const details = {
    resources: resourcesOf(ruleSet, character).map((one) => ({ ...one, name: narrator.say(one.name) })),
    traits: columns.map(({ path }) => readAt(character, path.split("."))),
    purse: purseOf(actor),
    experience: experienceTotals(experienceOf(actor)),
  };
  return { ...row, details };
}

/** `aside` lists the heroes whom the GM has unticked, by uuid. */
export function partyView(ruleSet: RuleSet, aside: ReadonlySet<string>): object {
  const columns = chosenColumns(ruleSet);
  const rows = knownHeroes(ruleSet).map((actor) => rowOf(ruleSet, actor, columns));
  const open = rows.flatMap(({ details }) => details ?? []);
  const resources = open[0]?.resources.map(({ name }) => name) ?? [];
  const wealth = open.reduce((sum, { purse }) => sum + purse, 0);
  return {
    rows: rows.map((row) => ({ ...row, ticked: !aside.has(row.uuid) })),
    allTicked: rows.every(({ uuid }) => !aside.has(uuid)),
    resources,
    columns,
    currency: currencyName(),
    // With the purse and the experience.
    closedSpan: resources.length + columns.length + 2,
    summary: narratorFor().text(open.length === rows.length ? "party.wealth" : "party.count", {
      count: rows.length,
      coins: coinsName(wealth),
    }),
  };
}
