import { expect, it } from "vitest";
import { ArrayField, HTMLField, htmlPaths, NumberField, SchemaField, StringField } from "./fields.ts";

const schema = new SchemaField({
  hp: new NumberField({ initial: 5, min: 0, max: 10, integer: true, nullable: false }),
  side: new StringField({ initial: "a", choices: ["a", "b"] }),
  notes: new ArrayField(new SchemaField({ rank: new NumberField({ initial: 0 }), text: new HTMLField() })),
});
const clean = (data, mode = "write") => schema.clean(data, "system", mode);

it("fills in initial values and clamps silently", () => {
  expect(clean({})).toEqual({ hp: 5, side: "a", notes: [] });
  expect([clean({ hp: "99" }).hp, clean({ hp: -1 }).hp]).toEqual([10, 0]);
});

it.each([
  [{ hp: null }, "system.hp: it may not be null"],
  [{ hp: 1.5 }, "not a whole number"],
  [{ hp: "many" }, "not a number"],
  [{ side: "c" }, "not one of a, b"],
  [{ notes: [{ rnak: 1 }] }, "system.notes.0.rnak: the schema has no such field"],
])("refuses %j", (data, message) => {
  expect(() => clean(data)).toThrow(message);
});

it("drops an unknown key from stored data", () => {
  expect(clean({ retired: 1 }, "load")).not.toHaveProperty("retired");
});

it("rebuilds a list from the indexes that were sent", () => {
  expect(clean({ notes: { 1: { rank: 2 } } }).notes).toEqual([
    { rank: 0, text: "" },
    { rank: 2, text: "" },
  ]);
});

it("finds the HTML fields that the manifest must list", () => {
  expect(htmlPaths(schema)).toEqual(["notes.*.text"]);
});
