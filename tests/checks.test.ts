import { describe, expect, it } from "vitest";
import { readLanguage } from "../scripts/build/languages.ts";
import { checkForm, difficultyLabel, judgeCheck } from "../src/engine/checks/form.ts";
import { checkOdds, opposedOdds, rollCheck, rollOpposed, specOf } from "../src/engine/checks/roll.ts";
import { checkLabel, itemTrait, tableTrait } from "../src/engine/checks/traits.ts";
import { createFight } from "../src/engine/fight/roster.ts";
import { RuleContext } from "../src/engine/moves/context.ts";
import { stepSheetMove } from "../src/engine/moves/step.ts";
import { listedDice, seededDice } from "../src/engine/rolls/dice.ts";
import { chanceOf } from "../src/engine/rolls/odds.ts";
import { entrant, sketch } from "../src/engine/testing.ts";
import { findRuleSet, RULE_SETS } from "../src/rules/index.ts";
import { dictionaryOf, Narrator } from "../src/words/narrator.ts";

const french = dictionaryOf("fr", readLanguage("fr"));
const COURAGE = { id: "courage", name: "Courage" };

function pair(ruleSet, data = {}, items = []) {
  const fight = createFight(ruleSet, [
    entrant("ana", "allies", {
      ...sketch(ruleSet, data, items),
      traits: { courage: 2 },
      traitDefinitions: [{ id: "courage", label: "Courage", kind: "rating" }],
    }),
    entrant("bob", "enemies", sketch(ruleSet)),
  ]);
  return { fight, ana: fight.fighters[0], bob: fight.fighters[1] };
}

describe.each(RULE_SETS)("checks in $id", (ruleSet) => {
  const { fight, ana, bob } = pair(ruleSet);
  const { usual, resistance } = ruleSet.checks;
  const narrator = new Narrator(french, ruleSet.id, { ana: { name: "Ana" } });

  it("can roll and word whatever the lists offer", () => {
    const optionsOf = (check, name) =>
      checkForm(ruleSet, check, { items: [], traits: [COURAGE] })
        .find((field) => field.name === name)
        ?.options.map(({ value }) => value || undefined) ?? [undefined];
    for (const trait of optionsOf({}, "trait")) {
      for (const other of optionsOf({ trait }, "with")) {
        const check = { trait, with: other };
        const { events } = stepSheetMove(ruleSet, fight, { type: "check", fighter: "ana", args: check }, seededDice(1));
        expect(narrator.tell(events.at(-1))).toContain(narrator.say(checkLabel(check)));
        expect(narrator.say(difficultyLabel(ruleSet, check))).toMatch(/: \S/);
      }
    }
  });

  it("gives the odds that the dice give, alone and opposed", () => {
    const [own, other] = [
      { roller: ana, check: usual, args: { modifier: 1 } },
      { roller: bob, check: resistance, args: { modifier: -2 } },
    ];
    const played = (roll) => chanceOf((dice) => roll(new RuleContext(ruleSet, fight, dice)));
    expect(checkOdds(ruleSet, fight, own).chance).toBeCloseTo(
      played((context) => rollCheck(context, own).success),
      9,
    );
    const won = played((context) => rollOpposed(context, own, other).won);
    expect(opposedOdds(ruleSet, fight, own, other).chance).toBeCloseTo(won, 9);
  });

  it("rolls a trait of the table's as a named term", () => {
    const { terms } = specOf(ruleSet, fight, { roller: ana, check: { trait: tableTrait(COURAGE) } });
    expect(terms.map(({ text, value }) => [text, Math.abs(value)])).toEqual([["Courage", 2]]);
  });

  it("refuses a trait or a difficulty that the game does not have", () => {
    expect(() => judgeCheck(ruleSet, { trait: "luck" })).toThrow("unknownTrait");
    expect(() => judgeCheck(ruleSet, { ...usual, difficulty: 500 })).toThrow(/difficulty/i);
  });
});

describe("plain dice", () => {
  const told = (id, data, args, faces) => {
    const ruleSet = findRuleSet(id);
    const command = { type: "dice", fighter: "ana", args };
    const { events } = stepSheetMove(ruleSet, pair(ruleSet, data).fight, command, listedDice(faces));
    return new Narrator(french, id, { ana: { name: "Ana" } }).tell(events.at(-1));
  };

  it("are added up, and no wound counts", () => {
    expect(told("esteren", { health: { wounds: 12 } }, { count: 2, modifier: 1 }, [10, 4])).toBe(
      "Ana lance 2d10 et obtient 15.",
    );
    expect(told("elhen", {}, { count: 3, sides: 6, modifier: 2 }, [1, 2, 3])).toBe("Ana lance 3d6 et obtient 8.");
  });

  it("are a pool in Vampire", () => {
    const wounded = { health: { lethal: 4 } };
    expect(told("vampire", wounded, { count: 4, difficulty: 7 }, [7, 9, 10, 1])).toBe("Ana obtient 2 succès (4 dés).");
  });
});

describe("an opposed test", () => {
  const opposed = (ruleSet, { fight, ana, bob }, check, faces) =>
    rollOpposed(
      new RuleContext(ruleSet, fight, listedDice(faces)),
      { roller: ana, check },
      { roller: bob, check: ruleSet.checks.resistance },
    ).won;

  it("goes on a tie to whoever resists", () => {
    const skirmish = findRuleSet("skirmish");
    const won = (...faces) => opposed(skirmish, pair(skirmish), { trait: "strength" }, faces);
    expect([won(5, 5), won(5, 4), won(2, 1)]).toEqual([false, true, true]);
  });

  it("is Elhen's social contest, with a trade found by its name", () => {
    const elhen = findRuleSet("elhen");
    const people = pair(elhen, { stats: { charisma: 1 } }, [{ type: "profession", id: "Ménestrel", level: 2 }]);
    const won = (...faces) => opposed(elhen, people, { trait: itemTrait("menestrel"), with: "fastTalk" }, faces);
    expect([won(7, 6), won(8, 10), won(4, 2, 5), won(4, 2, 6)]).toEqual([true, false, false, true]);
  });
});
