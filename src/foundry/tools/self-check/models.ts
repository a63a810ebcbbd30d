// What our data models count on.
import { leafPaths, storedBy } from "../../../rules/documents.ts";
import { write } from "../../data/write.ts";
import { eventually, expect, expectFrom, find } from "./probe.ts";

const pathsOf = ({ type }: Actor): string[] => leafPaths(expect(storedBy(type), "a type of ours").schema);

/** The first number of a sheet, with the most that its field allows. */
function boundedField(actor: Actor): { path: string; max: number } {
  const bounded = pathsOf(actor).flatMap((path) => {
    const field: unknown = actor.system.schema.getField(path);
    return field instanceof foundry.data.fields.NumberField && field.max ? [{ path, max: field.max }] : [];
  });
  return expect(bounded[0], "a bounded field");
}

export function expectLabels(actor: Actor): void {
  for (const path of pathsOf(actor)) {
    const label = game.i18n.localize(`PDA.models.${actor.type}.FIELDS.${path}.label`);
    expectFrom(`The label of schema.getField("${path}")`, actor.system.schema.getField(path)?.label, label);
  }
}

export async function expectBounds(actor: Actor): Promise<void> {
  const { getProperty, mergeObject } = foundry.utils;
  const { path, max } = boundedField(actor);
  const before: unknown = getProperty(actor.system, path);
  await write(actor, { [`system.${path}`]: max + 1 });
  expectFrom(`${path}, after an update beyond its bounds`, getProperty(actor.system, path), before);

  // Built and never saved, as a stored actor is when the world opens.
  const source = actor.toObject();
  mergeObject(source, { [`system.${path}`]: max + 1, "system.gender": "?" });
  const { system } = new Actor.implementation(source);
  expectFrom("A stored number beyond its bounds, in a new Actor", getProperty(system._source, path), max + 1);
  expectFrom("A stored value that is not among its choices", system.gender, "?");
}

export async function expectFreeKeys(actor: Actor): Promise<void> {
  await write(actor, { "system.traits.first": 2, "system.traits.second": "…" });
  await write(actor, { "system.traits.second": null });
  const stored: unknown = foundry.utils.getProperty(actor._source.system, "traits");
  expectFrom("An ObjectField, written key by key", stored, { first: 2, second: null });
}

/** What a change to the definitions of traits does to every actor. */
export async function expectReset(actor: Actor, sheet: HTMLElement): Promise<void> {
  Object.assign(actor.system, { purse: -1 });
  actor.reset();
  expect(actor.system.purse >= 0, "Actor#reset to prepare the data anew");
  const title = await find(sheet, ".pda-game");
  title.replaceChildren();
  actor.render();
  await eventually(() => sheet.querySelector(".pda-game")?.textContent, "Actor#render to redraw the open sheet");
}

export async function expectRollData(actor: Actor): Promise<void> {
  const data = actor.getRollData();
  expect("vitality" in data && !("parent" in data || "_source" in data), "Actor#getRollData to hold our values alone");
  expect(!("vitality" in actor.system.toObject(false)), "toObject(false) to give the stored keys only");
  const { path } = boundedField(actor);
  const { total } = await new foundry.dice.Roll(`100 + @${path}`, data).evaluate();
  expectFrom(`The total of 100 + @${path}`, total, 100 + Number(foundry.utils.getProperty(actor.system, path)));
}
