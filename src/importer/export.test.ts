import fc from "fast-check";
import * as v from "valibot";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { readContent } from "../../scripts/build/catalog.ts";
import { readyEffect } from "../engine/effects/ready.ts";
import { layoutOf, parse } from "../engine/schema.ts";
import { definitionSchema } from "../engine/traits/definition.ts";
import { actorType, fieldsOf, itemType, storedBy } from "../rules/documents.ts";
import { toEffectSource } from "../rules/effect-source.ts";
import { RULE_SETS } from "../rules/index.ts";
import { fold, toActorData } from "./catalog.ts";
import { leftOut } from "./export.ts";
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

/** An item's picture and description come from the compendium, and items are grouped by column. */
function essentials({ source: { items, ...actor }, ...entry }) {
  const bare = items.map(({ img, system: { description, ...system }, ...item }) => ({ ...item, system }));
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

  it("brings back every field that all games share", () => {
    const [blank] = read("Nom\nA").fighters;
    const fields = Object.entries(fieldsOf(storedBy(actorType(ruleSet)).schema));
    const common = fields.filter(([key]) => !(key in blank.source.system) && key !== "traits");
    fc.assert(
      fc.property(fc.record(Object.fromEntries(common.map(([key, field]) => [key, anyOf(field)]))), (given) => {
        const system = { ...blank.source.system, ...given };
        const [back] = read(write([{ ...blank, source: { ...blank.source, system } }])).fighters;
        for (const [key, field] of common) expect(parse(field, back.source.system[key])).toEqual(given[key]);
      }),
      { seed: 1, numRuns: 10 },
    );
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
    "Nom : A\nClan : Brujah\nNature : Juge\nCourage ●●●○○\nFoi : 7/10\nArme : Épée (prix 40), Crocs (naturelle)\nBourse : 12 deniers\nNom : B",
  );
  expect(fighters[0].source).toMatchObject({
    system: {
      purse: 12,
      traits: { clan: "Brujah", nature: "Juge", courage: 3, foi: 7 },
      biography: "<p>Bourse : 12 deniers</p>",
    },
    items: [{ system: { price: 40 } }, { name: "Crocs", system: { natural: true } }],
  });
  const back = read(write(fighters, language));
  expect(back).toMatchObject({ warnings: [], errors: [] });
  expect(back.fighters[0]).toEqual(fighters[0]);
  expect(back.fighters[1].source.system.traits).toBeUndefined();
  expect(read("Nom;Courage\nA;6").errors).toEqual([expect.stringMatching(/^Row 2, column “Courage”.*at most 5/)]);
});

describe("effects", () => {
  const [elhen] = RULE_SETS;
  const { read, write } = importerOf("elhen");
  const effect = (ready, more) => toEffectSource({ ...readyEffect(elhen, ready), ...more });
  const armed = () => read("Nom;Arme;Pouvoirs\nAubin;2 dagues;Poudre aveuglante").fighters;

  it("come back on their bearers, as they were left", () => {
    const fighters = armed();
    const [{ source }] = fighters;
    source.effects = [
      effect("poisoned", { left: 2, name: 'Venin "noir"; lent' }),
      { ...effect("held"), disabled: true },
    ];
    source.items[1].effects = [effect("burning", { trigger: "wound" })];
    expect(source.items[2].effects.splice(0)).toHaveLength(1);
    expect(read(write(fighters))).toMatchObject({ errors: [], warnings: [] });
    // An effect is stored as JSON text, whose keys come in any order.
    const opened = (data) =>
      JSON.parse(JSON.stringify(data), (key, value) => (key === "effect" ? JSON.parse(value) : value));
    expect(opened(read(write(fighters)).fighters)).toEqual(opened(fighters));
  });

  it("take no column while the compendium has them all", () => expect(write(armed())).not.toContain("JSON"));

  it.each([
    ["Poison", /not as the export writes it/],
    ['[{"item":"Arc","effects":[]}]', /“Arc”, which this character does not carry/],
    ['[{"effects":[{"name":"A","healing":"much"}]}]', /^Row 2, column “Effets JSON”/],
  ])("are refused when written %s", (cell, reason) => {
    expect(read(`Nom;Effets JSON\nAubin;${cell}`).errors).toEqual([expect.stringMatching(reason)]);
  });

  it("of a module are named among what is left out", () => {
    const [{ source }] = armed();
    const losses = () =>
      leftOut({ source }, elhen, readContent(elhen).catalog, "fr").map(({ key, data }) => [key, data.name]);
    expect(losses()).toEqual([]);
    source.effects = [{ name: "Hâte", type: "base" }, effect("held")];
    source.items[0].system.description = "<p>Celle de son père.</p>";
    source.items.push({ name: "Claymore", type: "esterenWeapon", system: {} });
    expect(losses()).toEqual([
      ["export.leftOut.effect", "Hâte"],
      ["export.leftOut.description", "Dague"],
      ["export.leftOut.item", "Claymore"],
    ]);
  });
});

it("brings back a log of experience, or says that it is too long", () => {
  const [elhen] = RULE_SETS;
  const { read, write } = importerOf("elhen");
  const [blank] = read("Nom\nAubin").fighters;
  const log = [
    { points: 12, reason: 'Le gué; "enfin"', at: 2 },
    { points: -5, reason: "Garde 3", at: 1 },
  ];
  const [back] = read(write([{ ...blank, experience: log }])).fighters;
  expect(
    Object.values(toActorData(back).flags["passe-darmes"].experience).map((line) => JSON.parse(line)),
  ).toMatchObject(log);
  expect(read("Nom;Expérience JSON\nAubin;[12]").errors).toEqual([expect.stringMatching(/^Row 2.*as the export/)]);

  const veteran = { ...blank, experience: Array(500).fill(log[0]) };
  expect(read(write([veteran])).fighters).toEqual([blank]);
  expect(leftOut(veteran, elhen, readContent(elhen).catalog, "fr")).toMatchObject([
    { key: "export.leftOut.experience" },
  ]);
});
