import { describe, expect, it } from "vitest";
import { recover } from "../src/engine/care/care.ts";
import { periodsIn } from "../src/engine/clock.ts";
import { createFight } from "../src/engine/fight/roster.ts";
import { choices } from "../src/engine/moves/choices.ts";
import { stepPending, stepSheetMove } from "../src/engine/moves/step.ts";
import { listedDice, seededDice } from "../src/engine/rolls/dice.ts";
import { entrant, sketch } from "../src/engine/testing.ts";
import { elhen } from "../src/rules/elhen/index.ts";
import { esteren } from "../src/rules/esteren/index.ts";
import { skirmish } from "../src/rules/skirmish/index.ts";
import { vampire } from "../src/rules/vampire/index.ts";
import { act, boutOf, leadOf, untilChoosing, wordsOf } from "./support/actions.ts";

const HERBALIST = [{ type: "profession", id: "Herboriste", level: 2 }];
const WOUNDED = [
  { ruleSet: skirmish, hurt: { pv: { value: 0, max: 20 } } },
  { ruleSet: vampire, hurt: { nature: "mortal", health: { lethal: 7 } } },
  { ruleSet: esteren, hurt: { health: { wounds: 19 } } },
];
const tend = { type: "tend", args: { target: "friend" } };

describe.each(WOUNDED)("care in $ruleSet.id", ({ ruleSet, hurt }) => {
  const left = (character) => ruleSet.gauge(character, true).left;

  it.each([true, false])(
    "takes the healer's action, and restores what the GM has set if it succeeds (%s)",
    (success) => {
      const bout = boutOf(ruleSet, { friend: sketch(ruleSet, hurt) });
      Object.assign(bout.fight, { care: { amount: "3", test: ruleSet.checks.usual } });
      const result = act(bout, tend, [success]);
      expect(left(bout.fighter("friend").character)).toBe(success ? 3 : 0);
      expect(leadOf(result)).toMatchObject({ type: `tend.other.${success ? "healed" : "failed"}`, target: "friend" });
      expect(wordsOf(ruleSet, result).at(0)).toMatch(/^hero (soigne|tente de soigner) friend/);
      expect(result.story).toMatch(success ? /plaies de friend/ : /sans effet/);
      expect(bout.awaited).not.toContain("hero");
    },
  );

  it("is offered, with its odds, only while a friend needs it", () => {
    const offered = (friend) => {
      const bout = untilChoosing(boutOf(ruleSet, { friend }));
      return choices(ruleSet, bout.fight, bout.fighter("hero")).find(({ type }) => type === "tend");
    };
    expect(offered(sketch(ruleSet))).toBeUndefined();
    expect(offered(sketch(ruleSet, hurt))).toMatchObject({
      ...tend,
      minor: true,
      odds: { chance: expect.any(Number) },
    });
  });

  it("comes with the days, up to full health", () => {
    const character = sketch(ruleSet, hurt);
    recover(ruleSet, character, 2);
    expect(left(character)).toBe(2);
    recover(ruleSet, character, 999);
    expect(left(character)).toBe(ruleSet.gauge(character, true).of);
  });
});

it("counts the days that short steps add up to", () => {
  const hours = Array.from({ length: 50 }, (_, hour) =>
    periodsIn({ from: hour * 3600, to: (hour + 1) * 3600 }, 86_400),
  );
  expect(hours.reduce((sum, days) => sum + days)).toBe(2);
});

it("does nothing for the dead, nor for a vampire", () => {
  const dead = sketch(skirmish, { dead: true, pv: { value: 0 } });
  recover(skirmish, dead, 5);
  expect(dead).toMatchObject({ pv: { value: 0 } });
  expect(() => act(boutOf(skirmish, { friend: dead }), tend)).toThrow("patientDead");
  expect(() => act(boutOf(vampire, { friend: sketch(vampire, { health: { lethal: 2 } }) }), tend)).toThrow(
    "beyondCare",
  );
});

describe("in Elhen", () => {
  const people = () => ({ hero: sketch(elhen, {}, HERBALIST), friend: sketch(elhen, { wounds: { coma: true } }) });
  const conditionOf = ({ character }) => elhen.condition(character)[0]?.key;

  it("the herbalist rolls her trade, and stops a coma's deadline", () => {
    const bout = untilChoosing(boutOf(elhen, people()));
    expect(choices(elhen, bout.fight, bout.fighter("hero")).find(({ type }) => type === "tend").odds.chance).toBe(0.6);
    expect(conditionOf(bout.fighter("friend"))).toBe("conditions.comaDeadline");
    act(bout, tend, [true]);
    expect(conditionOf(bout.fighter("friend"))).toBe("conditions.comaFor");
  });

  it("outside a fight, care for another's character waits on the card", () => {
    const fight = createFight(
      elhen,
      Object.entries(people()).map(([id, one]) => entrant(id, "allies", one)),
    );
    const rolled = stepSheetMove(elhen, fight, { ...tend, fighter: "hero" }, listedDice([6]));
    expect(rolled.fight).toEqual(fight);
    const { pending } = rolled.events.find((event) => event.pending);
    const applied = stepPending(elhen, fight, { ...pending, fighter: "friend" }, seededDice(1));
    expect(conditionOf(applied.fight.fighters[1])).toBe("conditions.comaFor");
  });

  it("a pause clears dazed, five minutes clear stunned, and a coma's hour runs on", () => {
    const bout = untilChoosing(
      boutOf(elhen, {
        ...people(),
        hero: sketch(elhen, { wounds: { stunned: true } }),
        foe: sketch(elhen, { wounds: { dazed: true } }),
      }),
    );
    const pause = (minutes) => wordsOf(elhen, bout.play({ type: "pause", fighter: "hero", args: { minutes } }));
    expect(pause(4).slice(1)).toEqual(["foe n’est plus sonné."]);
    expect(pause(4)).toHaveLength(1);
    expect(pause(5).slice(1)).toEqual(["hero n’est plus sonné."]);
    expect(elhen.condition(bout.fighter("friend").character)[0].data).toEqual({ minutes: 47 });
  });
});
