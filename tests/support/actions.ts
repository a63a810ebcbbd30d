import { dueAction } from "../../src/engine/moves/actions.ts";
import { step } from "../../src/engine/moves/step.ts";
import { rollKeys, seededDice } from "../../src/engine/rolls/dice.ts";
import { Bout, entrant, sketch } from "../../src/engine/testing.ts";
import { beatsOf } from "../../src/recap/beats.ts";
import { DICTIONARIES } from "../../src/recap/fixtures.ts";
import { render } from "../../src/recap/formats.ts";
import { Names } from "../../src/recap/names.ts";
import { Story } from "../../src/recap/story.ts";
import { Voice } from "../../src/recap/voice.ts";
import { Narrator } from "../../src/words/narrator.ts";

const CAST = { hero: { name: "hero" }, friend: { name: "friend" }, foe: { name: "foe" } };

/** A hero and a friend against a foe, each blank unless given. */
export function boutOf(ruleSet, people = {}): Bout {
  return new Bout(
    ruleSet,
    Object.keys(CAST).map((id) => entrant(id, id === "foe" ? "enemies" : "allies", people[id] ?? sketch(ruleSet))),
  );
}

/** Everyone passes until something holds. */
export function passUntil(bout: Bout, holds: () => unknown): Bout {
  const dice = seededDice(1);
  for (let i = 0; !holds(); i++) {
    if (i > 100) throw new Error("It never came.");
    const [fighter] = bout.awaited;
    bout.play(fighter ? { type: "pass", fighter } : { type: bout.fight.round ? "next" : "start" }, dice);
  }
  return bout;
}

export function untilChoosing(bout: Bout, id = "hero"): Bout {
  return passUntil(bout, () => bout.awaited.includes(id) && bout.ruleSet.actions.chooses(bout.fight, bout.fighter(id)));
}

/** Plays an action at its fighter's next turn, declared first where it must be. `verdicts` are those of its tests, in order. */
export function act(bout: Bout, command, verdicts: boolean[] = []) {
  const { ruleSet } = bout;
  const fighter = command.fighter ?? "hero";
  const due = () => dueAction(ruleSet, bout.fight, bout.fighter(fighter));
  untilChoosing(bout, fighter);
  let played = { ...command, fighter };
  if (ruleSet.actions.declaration) {
    bout.play(played, seededDice(1));
    passUntil(bout, due);
    played = { type: due().type, args: due().args, fighter };
  }
  const keyOf = rollKeys();
  const tests = step(ruleSet, bout.fight, played, seededDice(1)).events.filter(({ test }) => test?.goal);
  const outcomes = Object.fromEntries(
    tests.slice(0, verdicts.length).map(({ actor, type }, rank) => [keyOf(actor, type), verdicts[rank]]),
  );
  const result = bout.play({ ...played, ruling: { outcomes } }, seededDice(1));
  return { ...result, story: storyOf(ruleSet, result) };
}

/** The recap of one command, in French. It throws if words are missing in either language. */
function storyOf(ruleSet, { events }): string {
  const told = events.filter(({ role, type }) => role !== "quiet" && type !== "ruling");
  const [french] = ["fr", "en"].map((lang) => {
    const voice = new Voice(DICTIONARIES[lang], ruleSet.id);
    const beats = beatsOf([{ events: told, cast: CAST }], voice, true);
    return render(new Story(voice, new Names(voice, CAST, new Set()), beats).blocks, "text");
  });
  return french;
}

export const leadOf = ({ events }) => events.find(({ role }) => role === "lead");

/** The sentences of a command, in French. It throws if one is missing in either language. */
export function wordsOf(ruleSet, { events }): string[] {
  const told = events.filter(
    ({ test, role, type }) => !test && role !== "quiet" && type !== "ruling" && type !== "margins",
  );
  const [french] = ["fr", "en"].map((lang) =>
    told.map((event) => new Narrator(DICTIONARIES[lang], ruleSet.id, CAST).tell(event)),
  );
  return french;
}
