import { describe, expect, it } from "vitest";
import { BLANK_TRAIT, definitionsOf, inGroups } from "./drafts.ts";
import { idFor } from "./definition.ts";
import { consequencesOf, valuesSetAside } from "./redefining.ts";
import { readTraits } from "./values.ts";

const define = (...traits: object[]) =>
  definitionsOf([{ name: "Vertus", traits: traits.map((trait) => ({ ...BLANK_TRAIT, ...trait })) }]);
const [courage, clan] = define({ label: "Courage", initial: 1 }, { label: "Clan", kind: "text" });

describe("defining traits", () => {
  it.each([
    ["Maîtrise de soi", "maitrise_de_soi"],
    ["Cœur (d'or)", "coeur_d_or"],
    ["6e sens", "trait_6e_sens"],
    ["勇気", "trait"],
    ["constructor", "constructor_2"],
    ["Courage", "courage_2"],
  ])("names %s @traits.%s", (label, id) => {
    expect(idFor(label, ["courage"])).toBe(id);
  });

  it("keeps an id through a renaming, never gives it twice, and drops a blank row", () => {
    const defined = define({ label: "Courage" }, { id: "courage", label: " Bravoure " }, {});
    expect(defined.map(({ id, label }) => [id, label])).toEqual([
      ["courage_2", "Courage"],
      ["courage", "Bravoure"],
    ]);
    expect(definitionsOf(inGroups(defined))).toEqual(defined);
  });

  it("refuses to a number, and not to a text, a name that the game rolls", () => {
    const named = (kind) => () =>
      definitionsOf([{ name: "", traits: [{ ...BLANK_TRAIT, label: "volonte", kind }] }], ["Volonté"]);
    expect(named("gauge")).toThrow("traits.builtIn");
    expect(named("text")).not.toThrow();
  });

  it.each([
    [[{ label: "Foi" }, { label: "foi " }], "traits.twice"],
    [[{ id: "foi", label: " " }], "traits.unnamed"],
    [[{ label: "Foi", initial: 6 }], "traits.initialAboveMax"],
    [[{ label: "Foi", max: 1000 }], "invalid.max"],
    [[{ label: "Foi", max: NaN }], "invalid.integer"],
    [[{ label: "F".repeat(41) }], "invalid.length"],
    [Array.from({ length: 61 }, (_, n) => ({ label: `T${n}` })), "traits.tooMany"],
  ])("refuses by its cause: %#", (traits, cause) => {
    expect(() => define(...traits)).toThrow(cause);
  });
});

describe("a character's values", () => {
  it("start as defined, and cross from one kind to the other where they can", () => {
    expect(readTraits([courage, clan], { gone: 2 })).toEqual({ courage: 1, clan: "" });
    expect(readTraits([courage, clan], { courage: "3", clan: 4 })).toEqual({ courage: 3, clan: "4" });
    expect(readTraits([courage], { courage: 9 })).toEqual({ courage: 9 });
  });

  it("are set aside when nothing reads them, until they are erased", () => {
    const stored = { courage: "beaucoup", clan: "Nord", gone: 0, erased: null };
    expect(valuesSetAside([courage, clan], stored)).toEqual([
      ["courage", "beaucoup"],
      ["gone", 0],
    ]);
  });

  it("are named to the GM before a change touches them, and only then", () => {
    const holders = [
      { name: "Aude", stored: { courage: 4, clan: "Nord" } },
      { name: "Bran", stored: {} },
    ];
    const told = (...after) =>
      consequencesOf([courage, clan], after, holders).map(({ cause, holders }) => [cause, ...holders]);
    const aude = (value) => ({ name: "Aude", value });
    expect(told({ ...courage, label: "Bravoure", kind: "gauge", max: 4 }, { ...clan, group: "" })).toEqual([]);
    expect(told({ ...courage, kind: "text" }, clan)).toEqual([]);
    expect(told(clan)).toEqual([["removed", aude(4)]]);
    expect(told(courage, { ...clan, kind: "rating" })).toEqual([["notANumber", aude("Nord")]]);
    expect(told({ ...courage, max: 3, initial: 2 }, clan)).toEqual([
      ["aboveMax", aude(4)],
      ["initial", { name: "Bran", value: 1 }],
    ]);
  });
});
