import { describe, expect, it } from "vitest";
import { autoplay, fallsShort, type Autoplay } from "../../src/engine/autoplay/autoplay.ts";
import { createFight } from "../../src/engine/fight/roster.ts";
import { winnerOf } from "../../src/engine/fight/standing.ts";
import { Board, ringAround } from "../../src/engine/map/testing.ts";
import { DICTIONARIES, write } from "../../src/recap/fixtures.ts";
import { elhen } from "../../src/rules/elhen/index.ts";
import { fighter } from "../../src/rules/skirmish/fixtures.ts";
import { skirmish } from "../../src/rules/skirmish/index.ts";
import { Narrator } from "../../src/words/narrator.ts";
import { ClickLedger } from "./clicks.ts";
import { EACH_RULE_SET } from "./ledger.ts";

/** Plays by default, and gives the commands. No blow is ever struck from too far. */
async function playFor(ledger: ClickLedger, scope: Autoplay) {
  const { ruleSet, journal, cast, ground } = ledger;
  const commands = [];
  for (const command of autoplay(ruleSet, () => ledger.fight, journal, scope, { cast, ground })) {
    expect(fallsShort(ruleSet, ledger.fight, command, ground)).toBe(false);
    commands.push((await ledger.play(command)).command);
  }
  return commands;
}

async function playRounds(ledger: ClickLedger, rounds: number) {
  await ledger.play({ type: "start" });
  while (ledger.fight.round <= rounds && winnerOf(ledger.ruleSet, ledger.fight) === undefined) {
    if (ledger.awaited.length > 0) await playFor(ledger, "phase");
    else await ledger.play({ type: "next" });
  }
  return ledger.standing.map(({ command }) => command);
}

/** The mirror fight, with only those who are given a place. */
function placed(ruleSet, places: Record<string, string>, walls: string[] = []): ClickLedger {
  const ledger = new ClickLedger(ruleSet).onMap(new Board(walls), places);
  for (const { id, place } of ledger.fight.fighters) if (!place) ledger.dismiss(id);
  return ledger;
}

const targetsOf = ({ standing }: ClickLedger, id: string) =>
  new Set(
    standing.flatMap(({ command, measure }) => (command.fighter === id ? Object.keys(measure?.targets ?? {}) : [])),
  );

describe.each(EACH_RULE_SET)("default choices on a map, in %s", (_id, ruleSet) => {
  it("bring two bands round a wall and to blows, in words of both languages", async () => {
    const places = { a0: "5 5", a1: "3 7", a2: "5 9", a3: "5 11", e0: "25 5", e1: "27 7", e2: "25 9", e3: "25 11" };
    const wall = Array.from({ length: 12 }, (_, y) => `15 ${y}`);
    const ledger = placed(ruleSet, places, wall);
    const commands = await playRounds(ledger, 4);
    expect(commands.some(({ type, fighter }) => type === "attack" && fighter.endsWith("0"))).toBe(true);
    expect(commands.filter(({ type }) => type === "giveUp")).toEqual([]);
    expect(commands.flatMap(({ args }) => args?.steps ?? []).filter((step) => wall.includes(step))).toEqual([]);
    expect(new Set(ledger.fight.fighters.map(({ place }) => place)).size).toBe(8);
    expect(ledger.ground.searches).toBeLessThan(2 * commands.length);
    expect(ledger.fight).toEqual(ledger.replayed());
    for (const lang of ["fr", "en"] as const) {
      const narrator = new Narrator(DICTIONARIES[lang], ruleSet.id, ledger.cast);
      const told = Object.values(ledger.cards).flatMap((events) => events.filter(({ test }) => !test));
      expect([...told.map((event) => narrator.tell(event)), write(ledger, { lang, figures: true })].join()).not.toMatch(
        /[{}]/,
      );
    }
  });

  it("leave an enemy who is walled in for one who can be reached", async () => {
    const ledger = placed(ruleSet, { e0: "10 5", a2: "7 5", a3: "15 5" }, ringAround("7 5"));
    await playRounds(ledger, 2);
    expect(targetsOf(ledger, "e0")).toEqual(new Set(["a3"]));
  });

  it("say that there is no way, and pass", async () => {
    const ledger = placed(ruleSet, { e0: "10 5", a0: "7 5" }, ringAround("7 5"));
    await playRounds(ledger, 1);
    const said = Object.values(ledger.cards).flatMap(([first]) => (first.type === "noWay" ? first : []));
    expect(said.map(({ actor }) => actor).sort()).toEqual(["a0", "e0"]);
    expect([ledger.fight.round, ledger.fighter("e0").place]).toEqual([2, "10 5"]);
  });

  it("never lead a player's character to a hidden fighter", async () => {
    const ledger = placed(ruleSet, { a0: "10 5", e2: "8 5", e3: "20 5" });
    ledger.cast.e2.hidden = true;
    await playRounds(ledger, 2);
    expect(targetsOf(ledger, "a0")).toEqual(new Set(["e3"]));
  });

  it("are proposed with their walks, and played as they were shown", async () => {
    const ledger = placed(ruleSet, { a2: "5 5", e0: "9 5", e2: "9 7" });
    await ledger.play({ type: "start" });
    const walks = () => ledger.proposed.proposals.filter(({ command }) => command.type === "walk");
    while (walks().length === 0)
      await ledger.play(ledger.awaited.includes("a2") ? { type: "pass", fighter: "a2" } : ledger.next());
    const [{ command, said }] = walks();
    expect(new Narrator(DICTIONARIES.en, ruleSet.id).say(said)).toMatch(/^moves 3\sm$/);
    expect((await ledger.accept()).map((played) => played.command)).toContainEqual(command);
  });
});

it("an Elhen NPC walks to the last enemy, who has fallen, with the blow that it had declared", async () => {
  const ledger = placed(elhen, { a0: "5 5", e0: "9 5" });
  await ledger.play({ type: "start" });
  await playFor(ledger, "phase");
  while (ledger.fight.phase !== "resolve") await ledger.play({ type: "next" });
  ledger.fighter("a0").character.wounds.coma = true;
  expect((await ledger.accept()).map(({ command }) => command.type).slice(0, 2)).toEqual(["walk", "attack"]);
});

describe("a Skirmish NPC", () => {
  const sword = { type: "weapon", id: "sword", damage: "9" };
  const bow = { type: "weapon", id: "bow", damage: "6", reach: "long", range: 20 };
  const javelin = { type: "weapon", id: "javelin", damage: "6", reach: "short", range: 10 };

  /** Its turn against a hero who stands so many metres away: what it plays, and how far it ends. */
  async function turnOf(items, metres: number) {
    const fight = createFight(skirmish, [fighter("npc", "enemies", { items }), fighter("hero", "allies", { pv: 99 })]);
    const ledger = new ClickLedger(skirmish, 1, fight).onMap(new Board(), { hero: "5 20", npc: `${5 + metres} 20` });
    await ledger.play({ type: "start" }, [6, 1]);
    ledger.dice = () => [6];
    const played = (await playFor(ledger, "npcs")).map(({ type, args }) => args?.weapon ?? type);
    return `${played.join(", ")} at ${ledger.ground.distance(ledger.fighter("npc"), ledger.fighter("hero")).metres}`;
  }

  it.each([
    ["strikes twice in contact", [sword], 1, "sword, sword at 1"],
    ["walks, then strikes", [sword], 6, "walk, sword at 1"],
    ["walks its whole turn", [sword], 30, "walk at 20"],
    ["shoots from where it stands", [bow], 20, "bow at 20"],
    ["comes no nearer than its range", [bow], 23, "walk, pass at 20"],
    ["shoots rather than walk with no blow to strike", [sword, bow], 15, "bow at 15"],
    ["draws its sword on an enemy who is near", [sword, bow], 4, "walk, sword at 1"],
    ["backs away, then throws", [javelin], 1, "walk, javelin at 6"],
    ["keeps its shot rather than back away", [bow], 1, "bow at 1"],
  ])("%s", async (_name, items, metres, expected) => {
    expect(await turnOf(items, metres)).toBe(expected);
  });
});
