import { describe, expect, it } from "vitest";
import { sparring } from "../../rules/fixtures.ts";
import { RULE_SETS } from "../../rules/index.ts";
import { autoplay } from "../autoplay/autoplay.ts";
import { Journal } from "../history/journal.ts";
import { castOf } from "../history/session.ts";
import { BYSTANDER, visibleFight, visibleTo } from "./visibility.ts";

const cast = { lurker: { name: "Lurker", hidden: true } };

describe.each(RULE_SETS)("a hidden fighter in $id", (ruleSet) => {
  it("is never the default target of a player's character", () => {
    const orders = (known: typeof cast | undefined) => {
      const bout = sparring(ruleSet, "lurker", "bob");
      const seen: unknown[] = [];
      bout.playOut(1, { limit: 40 }, () => {
        seen.push(autoplay(ruleSet, () => bout.fight, new Journal(), { fighter: "ana" }, { cast: known }).next().value);
      });
      return JSON.stringify(seen);
    };
    expect(orders(undefined)).toContain("lurker");
    expect(orders(cast)).not.toContain("lurker");
  });

  it("is not given away by a tie in the order", () => {
    for (let seed = 0; seed < 30; seed++) {
      sparring(ruleSet, "lurker").playOut(seed, { limit: 12 }, (_before, _command, { fight }) => {
        const seen = visibleFight(fight, cast, BYSTANDER);
        expect(JSON.stringify(ruleSet.summary(seen, seen.fighters[0]).rank ?? "")).not.toMatch(
          /ranks\.(tie|roll\w*Off)/,
        );
      });
    }
  });
});

describe.each(RULE_SETS.filter(({ id }) => id === "vampire" || id === "esteren"))("a roll-off in $id", (ruleSet) => {
  const rollersSeen = (...enemies: string[]) =>
    Array.from({ length: 30 }, (_, seed) => sparring(ruleSet, ...enemies).playOut(seed, { limit: 8 }).events)
      .flat()
      .flatMap((event) => visibleTo({ events: [event], cast: castOf([event], cast) }, BYSTANDER).events)
      .flatMap(({ type, actor }) => (type === "rollOff" ? actor : []));

  it("shows only if one of those tied can be seen", () => {
    expect(rollersSeen("lurker")).toEqual([]);
    expect(new Set(rollersSeen("lurker", "bob"))).toEqual(new Set(["ana", "bob"]));
  });
});

it("lists Vampire's declarations, less a hidden fighter's and a secret one", () => {
  const vampire = RULE_SETS.find(({ id }) => id === "vampire");
  const { events } = sparring(vampire, "lurker", "bob", "cid").playOut(1, { limit: 40 });
  const rows = events.filter(({ exchange }) => exchange === "turn1-intentions0");
  const secret = { visibility: "gm", user: "gm" } as const;
  const kept = rows.map((row) => (row.actor === "bob" ? { ...row, secret } : row));
  expect(rows).toHaveLength(4);
  for (const listed of [kept, kept.toReversed()]) {
    const seen = visibleTo({ events: listed, cast }, BYSTANDER).events;
    expect(seen.map(({ actor }) => actor).sort()).toEqual(["ana", "cid"]);
  }
});
