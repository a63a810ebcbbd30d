// What our data models count on.
import { leafPaths, storedBy } from "../../../rules/documents.ts";
import { write } from "../../data/write.ts";
import { eventually, expect, find } from "./probe.ts";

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
    expect(actor.system.schema.getField(path)?.label === label, `a label on ${path}`);
  }
}

export async function expectBounds(actor: Actor): Promise<void> {
  const { getProperty, mergeObject } = foundry.utils;
  const { path, max } = boundedField(actor);
  const before: unknown = getProperty(actor.system, path);
  await write(actor, { [`system.${path}`]: max + 1 });
  expect(getProperty(actor.system, path) === before, "a number out of bounds to be refused, not clamped");

  // Built and never saved, as a stored actor is when the world opens.
  const source = actor.toObject();
  mergeObject(source, { [`system.${path}`]: max + 1, "system.gender": "?" });
  const { system } = new Actor.implementation(source);
  expect(getProperty(system._source, path) === max + 1 && String(system.gender) === "?", "stored values to be kept");
}

export async function expectFreeKeys(actor: Actor): Promise<void> {
  await write(actor, { "system.traits.first": 2, "system.traits.second": "…" });
  await write(actor, { "system.traits.second": null });
  const stored = JSON.stringify(foundry.utils.getProperty(actor._source.system, "traits"));
  expect(stored === '{"first":2,"second":null}', "the table's traits to be written one by one");
}

/** What a change to the definitions of traits does to every actor. */
export async function expectReset(actor: Actor, sheet: HTMLElement): Promise<void> {
  Object.assign(actor.system, { purse: -1 });
  actor.reset();
  expect(actor.system.purse >= 0, "prepared data to be made anew");
  const title = await find(sheet, ".pda-game");
  title.replaceChildren();
  actor.render();
  await eventually(() => sheet.querySelector(".pda-game")?.textContent, "an actor to redraw its open sheet");
}

export async function expectRollData(actor: Actor): Promise<void> {
  const data = actor.getRollData();
  expect("vitality" in data && !("parent" in data || "_source" in data), "roll data to hold our values alone");
  expect(!("vitality" in actor.system.toObject(false)), "prepared data to have the stored keys only");
  const { path } = boundedField(actor);
  const { total } = await new foundry.dice.Roll(`100 + @${path}`, data).evaluate();
  expect(total === 100 + Number(foundry.utils.getProperty(actor.system, path)), `@${path} in a formula`);
}
