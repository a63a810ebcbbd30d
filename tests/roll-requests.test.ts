import { describe, expect, it } from "vitest";
import { readLanguage } from "../scripts/build/languages.ts";
import { createFight } from "../src/engine/fight/roster.ts";
import { BYSTANDER, visibleTo } from "../src/engine/fight/visibility.ts";
import { stepAnswer } from "../src/engine/requests/answer.ts";
import { verdictChance } from "../src/engine/requests/odds.ts";
import { accountOf, outcomeOf } from "../src/engine/requests/outcome.ts";
import { judgeTerms, linesOf, REQUEST_KINDS } from "../src/engine/requests/roll-request.ts";
import { listedDice, seededDice } from "../src/engine/rolls/dice.ts";
import { enumerate } from "../src/engine/rolls/odds.ts";
import { entrant, sketch } from "../src/engine/testing.ts";
import { findRuleSet, RULE_SETS } from "../src/rules/index.ts";
import { dictionaryOf, Narrator } from "../src/words/narrator.ts";

const dictionaries = Object.fromEntries(["fr", "en"].map((lang) => [lang, dictionaryOf(lang, readLanguage(lang))]));
const GM = { id: "gm", isGM: true };

/** A request to characters with default sheets, each named after its line. */
function asked(id: string, terms: object, rollers = ["Ana", "Bob", "Cid"]) {
  const ruleSet = findRuleSet(id);
  const request = { ...judgeTerms(ruleSet, { check: ruleSet.checks.usual, ...terms }, rollers.length), rollers };
  const lines = linesOf(request);
  const cast = Object.fromEntries(lines.map((line) => [line, { name: line === "opponent" ? "Garde" : line }]));
  const state = { request: { ...request, cast }, answers: {}, closed: false, revealed: false };
  const fight = createFight(
    ruleSet,
    lines.map((line) => entrant(line, "allies", sketch(ruleSet))),
  );
  return {
    state,
    chance: () => verdictChance(ruleSet, fight, state.request),
    outcome: () => outcomeOf(ruleSet, state),
    roll(line, faces, choices = {}) {
      const dice = Array.isArray(faces) ? listedDice(faces) : faces;
      const result = stepAnswer(ruleSet, fight, state.request, dice, { exchange: "x", line, choices });
      (state.answers[line] ??= []).push(JSON.parse(JSON.stringify(result.answer)));
      return result;
    },
    told(viewer = GM, lang = "fr") {
      const { events } = visibleTo(accountOf(ruleSet, state, "x"), viewer);
      const narrator = new Narrator(dictionaries[lang], id, cast);
      return events.map((event) => (event.test ? `${event.actor} ${event.test.total}` : narrator.tell(event)));
    },
  };
}

describe.each(RULE_SETS)("a roll request in $id", ({ id }) => {
  it("is refused by name, rather than rolled as a 0, once its trait has been removed", () => {
    const { roll } = asked(id, { check: { trait: "table:flair:Flair" } });
    expect(() => roll("Ana", seededDice(1))).toThrow('traits.lost {"label":"Flair"}');
  });

  it.each(REQUEST_KINDS)("of kind %s comes to a verdict, told in both languages", (kind) => {
    const { roll, outcome, told } = asked(id, { kind, goal: 6, tries: 2, words: "Le pont" });
    const dice = seededDice(3);
    expect(outcome().verdict).toBeUndefined();
    for (let [line] = outcome().awaited; line; [line] = outcome().awaited) roll(line, dice);
    expect(outcome().verdict.role).toBe("lead");
    expect(told(BYSTANDER)).toEqual(told());
    expect(told(GM, "en")[0]).toContain("Le pont");
  });
});

// In Elhen, a default character succeeds on 5 or less.
describe("a group test", () => {
  const after = (kind, ...faces) => {
    const { roll, outcome } = asked("elhen", { kind });
    faces.forEach((face, rank) => roll(["Ana", "Bob", "Cid"][rank], [face]));
    return outcome();
  };

  it("is decided as soon as the others can change nothing, and still lets them roll", () => {
    expect([after("one", 9), after("one", 9, 2), after("one", 9, 9, 9)].map(({ success }) => success)).toEqual([
      undefined,
      true,
      false,
    ]);
    expect([after("half", 2, 9), after("half", 2, 2), after("half", 9, 9)].map(({ success }) => success)).toEqual([
      undefined,
      true,
      false,
    ]);
    expect([after("all", 2, 2), after("all", 2, 2, 2), after("all", 9)].map(({ success }) => success)).toEqual([
      undefined,
      true,
      false,
    ]);
    expect(after("all", 9).awaited).toEqual(["Bob", "Cid"]);
  });

  it("leaves out those who have not rolled when it is closed", () => {
    const { state, roll, told } = asked("elhen", { kind: "all" });
    state.closed = true;
    expect(told().at(-1)).toBe("La demande est close sans résultat.");
    roll("Ana", [2]);
    expect(told().at(-1)).toBe("Le groupe réussit.");
  });
});

describe("an extended test", () => {
  it("adds up margins, a bare success counting 1, and stops at its goal", () => {
    const { roll, outcome } = asked("elhen", { kind: "extended", goal: 5, tries: 2 }, ["Ana", "Bob"]);
    roll("Ana", [5]);
    roll("Ana", [9]);
    expect(outcome()).toMatchObject({ awaited: ["Bob"], progress: { data: { total: 1 } }, success: undefined });
    roll("Bob", [1]);
    expect(outcome()).toMatchObject({ awaited: [], progress: { data: { total: 5 } }, success: true });
  });

  it("fails once every try is spent", () => {
    const { roll, told } = asked("vampire", { kind: "extended", goal: 3, tries: 2 }, ["Ana"]);
    roll("Ana", [8]);
    roll("Ana", [7]);
    expect(told().slice(-2)).toEqual(["Total\u00a0: 2 sur 3", "L’objectif n’est pas atteint."]);
  });
});

describe("an opposed test", () => {
  const contest = (opposing, own, other) => {
    const check = { trait: "unqualified", with: "fastTalk", difficulty: "easy" };
    const request = asked(
      "elhen",
      { kind: "opposed", check, opposing: { check: { trait: "willpower" }, ...opposing } },
      ["Ana"],
    );
    request.roll("Ana", own);
    request.roll("opponent", other);
    return request;
  };
  const won = (...args) => contest(...args).outcome().lines[0].success;

  it("takes the other side's threshold and bonus from the GM", () => {
    expect(won({}, [3, 1], [5])).toBe(true);
    expect(won({ modifier: 2 }, [3, 1], [5])).toBe(false);
    expect(won({ check: { trait: "willpower", difficulty: 8 } }, [3, 1], [5])).toBe(false);
  });

  it("wants the one who acts to succeed", () => {
    expect([won({}, [8, 1], [9]), won({ initiates: true }, [8, 1], [9])]).toEqual([false, true]);
  });

  it("shows the die that breaks a tie only if there is one, whoever rolls last", () => {
    expect(contest({}, [3, 6], [4]).told().slice(-2)).toEqual(["Ana 6", "Ana l’emporte sur Garde."]);
    expect(contest({}, [3, 5], [4]).told().slice(-2)).toEqual(["Ana 5", "Garde l’emporte sur Ana."]);
    expect(contest({}, [3, 6], [5]).told()).not.toContain("Ana 6");
  });

  it("keeps the roll to beat from the players until one has rolled", () => {
    const { roll, told } = asked("skirmish", { kind: "opposed" });
    roll("opponent", [4]);
    expect(told(BYSTANDER)).not.toContain("opponent 9");
    roll("Ana", [1]);
    expect(told(BYSTANDER)).toContain("opponent 9");
  });
});

describe("secrecy", () => {
  const seen = (secrecy, revealed = false) => {
    const { state, roll, told } = asked("elhen", { kind: "one", secrecy }, ["Ana"]);
    roll("Ana", [2]);
    state.revealed = revealed;
    return told(BYSTANDER).slice(1);
  };

  it("keeps back the figures, or the results too, until they are revealed", () => {
    const results = ["Ana réussit son jet (Perception).", "Le groupe réussit."];
    expect([seen("secret"), seen("blind"), seen("blind", true)]).toEqual([results, [], ["Ana 2", ...results]]);
  });
});

it("names no hidden roller, and says nothing of a request to the hidden alone", () => {
  const { state, roll, told } = asked("elhen", {}, ["Ana", "Bob"]);
  roll("Ana", [2]);
  state.request.cast.Ana.hidden = true;
  expect(told(BYSTANDER)).toEqual(["Le MJ demande un jet (Perception)."]);
  state.request.cast.Bob.hidden = true;
  expect(told(BYSTANDER)).toEqual([]);
});

it("lets a vampire buy a success, and takes the point", () => {
  const { answer, fight } = asked("vampire", {}).roll("Ana", [2], { willpower: true });
  expect([answer.result.margin, fight.fighters[0].character.willpower.value]).toEqual([1, 2]);
});

it.each([
  [{}, 0, "noRollers"],
  [{}, 61, "tooManyRollers"],
  [{ kind: "extended" }, 1, "noGoal"],
  [{ kind: "extended", goal: 5, tries: 0 }, 1, "invalid.min"],
  [{ kind: "opposed", opposing: { check: { trait: "luck" } } }, 1, "unknownTrait"],
])("refuses %j for %i, by its cause", (terms, rollers, cause) => {
  expect(() => judgeTerms(findRuleSet("elhen"), { check: { trait: "agility" }, ...terms }, rollers)).toThrow(cause);
});

it.each([{ kind: "one" }, { kind: "half" }, { kind: "all" }, { kind: "extended", goal: 3, tries: 2 }])(
  "the chance of a whole test of kind $kind is that of rolling it in every way",
  (terms) => {
    const rollers = terms.goal ? ["Ana", "Bob"] : ["Ana", "Bob", "Cid"];
    const open = () => asked("skirmish", terms, rollers);
    const ways = enumerate((dice) => {
      const { roll, outcome } = open();
      for (let [line] = outcome().awaited; line; [line] = outcome().awaited) roll(line, dice);
      return outcome().success;
    });
    expect(ways.size).toBe(2);
    expect(open().chance()).toBeCloseTo(ways.get(true), 9);
  },
);
