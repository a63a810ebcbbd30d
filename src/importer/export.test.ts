import fc from "fast-check";
import * as v from "valibot";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { readContent } from "../../scripts/build/catalog.ts";
import { layoutOf, parse } from "../engine/schema.ts";
import { definitionSchema } from "../engine/traits/definition.ts";
import { itemType } from "../rules/documents.ts";
import { RULE_SETS } from "../rules/index.ts";
import { fold } from "./catalog.ts";
import { importerOf } from "./fixtures.ts";

const text = fc
  .array(fc.constantFrom(..."aé2 ,;:()\"'=+-@/.<", "Épée", "Aucun"), { minLength: 1, maxLength: 8 })
  .map((parts) => parts.join("").trim())
  .filter((one) => /[\p{L}\d]/u.test(one));

/** In a cell of its own, "Aucun" is read as a blank. */
const meansSomething = (one) => !fold(one).startsWith("aucun");

function anyOf(schema) {
  const { type, entries, options, min, max, initial } = layoutOf(schema);
  if (entries) return fc.record(Object.fromEntries(Object.entries(entries).map(([key, one]) => [key, anyOf(one)])));
  if (options) return fc.constantFrom(...options);
  if (type === "number") return fc.integer({ min, max });
  if (type === "boolean") return fc.boolean();
  // A text with an initial value is a formula.
  return initial
    ? fc.constantFrom(initial, "4", "2d6-1")
    : fc.oneof(
        fc.constant(""),
        text.filter(meansSomething).filter((one) => v.is(schema, one)),
      );
}

/** Effects do not travel, an item's picture and description come from the compendium, and items are grouped by column. */
function essentials({ source: { items, effects, ...actor }, ...entry }) {
  const bare = items.map(({ name, type, system: { description, ...system } }) => ({ name, type, system }));
  const key = ({ name, type, system }) => JSON.stringify([name, type, system.kind]);
  return { ...entry, ...actor, items: bare.toSorted((a, b) => key(a).localeCompare(key(b))) };
}

describe.each(RULE_SETS)("the export of $id", (ruleSet) => {
  const { read, write } = importerOf(ruleSet.id);

  it.each(["fr", "en"])("brings the compendium's characters back, in %s", (language) => {
    const fighters = [...readContent(ruleSet).characters.values()].map((sources) => ({
      source: sources[language],
      side: "third",
      count: 2,
    }));
    const back = read(Buffer.from(write(fighters, language)));
    expect(back).toMatchObject({ errors: [], warnings: [] });
    expect(back.fighters.map(essentials)).toEqual(fighters.map(essentials));
  });

  it("brings any character back, and holds no formula", () => {
    const [blank] = read("Nom\nA").fighters;
    const item = fc.oneof(
      ...Object.entries(ruleSet.items).map(([kind, schema]) =>
        fc.record({ name: text, type: fc.constant(itemType(ruleSet, kind)), system: anyOf(schema) }),
      ),
    );
    fc.assert(
      fc.property(text, anyOf(ruleSet.character), fc.array(item, { maxLength: 4 }), (name, system, items) => {
        const entry = {
          ...blank,
          source: { ...blank.source, name, items, system: { ...blank.source.system, ...system } },
        };
        const csv = write([entry]);
        expect(read(csv).errors).toEqual([]);
        expect(read(csv).fighters.map(essentials)).toEqual([essentials(entry)]);
        expect(Papa.parse(csv, { delimiter: ";" }).data[1].filter((cell) => /^[=+@]|^-(?!\d+$)/.test(cell))).toEqual(
          [],
        );
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});

it.each(["fr", "en"])("brings back the purse, prices and the table's own traits, in %s", (language) => {
  const traits = [
    { id: "clan", label: "Clan", kind: "text" },
    { id: "nature", label: "Nature", kind: "text" },
    { id: "courage", label: "Courage", kind: "rating" },
    { id: "foi", label: "Foi", kind: "gauge", max: 10 },
  ].map((one) => parse(definitionSchema, one));
  const { read, write } = importerOf("vampire", traits);
  const { fighters } = read(
    "Nom : A\nClan : Brujah\nNature : Juge\nCourage ●●●○○\nFoi : 7/10\nArme : Épée (prix 40)\nBourse : 12 deniers\nNom : B",
  );
  expect(fighters[0].source).toMatchObject({
    system: { purse: 12, traits: { clan: "Brujah", nature: "Juge", courage: 3, foi: 7 }, biography: "" },
    items: [{ system: { price: 40 } }],
  });
  const back = read(write(fighters, language));
  expect(back).toMatchObject({ warnings: [], errors: [] });
  expect(back.fighters[0]).toEqual(fighters[0]);
  expect(back.fighters[1].source.system.traits).toBeUndefined();
  expect(read("Nom;Courage\nA;6").errors).toEqual([expect.stringMatching(/^Row 2, column “Courage”.*at most 5/)]);
});
