import { describe, expect, it } from "vitest";
import { LINK, readArguments, writeLink } from "./syntax.ts";

const items = [{ id: "a1", name: "Maître d'armes" }];
const linksIn = (text) => [...text.matchAll(LINK)].map(([, type, args, label]) => ({ type, args, label }));

describe("roll links", () => {
  it("are found in a text, with or without arguments and label", () => {
    expect(linksIn("@Test[evade], puis @Test[statCheck stat=agility]{Sauter} ou @Test[oubli")).toEqual([
      { type: "evade", args: "", label: undefined },
      { type: "statCheck", args: " stat=agility", label: "Sauter" },
    ]);
  });

  it("read words, numbers, flags and text", () => {
    expect(
      readArguments(' stat=agility threshold=8 modifier=−2 bonus=+1 a=true b=false reason="dans le noir"', []),
    ).toEqual({
      ...{ stat: "agility", threshold: 8, modifier: -2, bonus: 1 },
      ...{ a: true, b: false, reason: "dans le noir" },
    });
  });

  it.each(['"Maître d\'armes"', "“maitre d'armes”", "«\u00a0MAÎTRE D'ARMES\u00a0»"])("find the item %s", (name) => {
    expect(readArguments(`profession=${name}`, items)).toEqual({ profession: "a1" });
  });

  it.each(["3", "true", "1e3", "2d6", 3, -2, true])("give back %o as it was written", (value) => {
    const [link] = linksIn(writeLink({ type: "cast", args: { value } }, "Sort", items));
    expect(readArguments(link.args, items)).toEqual({ value });
  });

  it("name an item, so that another character uses their own", () => {
    const command = { type: "professionCheck", args: { profession: "a1", modifier: -1, reason: 'le "noir" [total]' } };
    const [link, ...others] = linksIn(writeLink(command, "Escrime} @Test[evade]", items));
    expect(others).toEqual([]);
    expect(link.label).toBe("Escrime @Testevade");
    expect(readArguments(link.args, [{ ...items[0], id: "b2" }])).toEqual({
      profession: "b2",
      modifier: -1,
      reason: "le noir total",
    });
  });
});
