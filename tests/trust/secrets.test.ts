import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Played } from "../../src/engine/history/journal.ts";
import { seededDice } from "../../src/engine/rolls/dice.ts";
import { createFight } from "../../src/engine/fight/roster.ts";
import { step, stepSheetMove } from "../../src/engine/moves/step.ts";
import { BYSTANDER, visibleTo } from "../../src/engine/fight/visibility.ts";
import { SCRATCH } from "../../src/recap/fixtures.ts";
import { dictionaryOf, Narrator } from "../../src/words/narrator.ts";
import { readLanguage } from "../../scripts/build/languages.ts";
import { EACH_RULE_SET, forSeeds, hasJustAttacked, Ledger, stored } from "./ledger.ts";

const french = dictionaryOf("fr", readLanguage("fr"));
const ROLLER = { id: "user", isGM: false };

/** All that a card could show of a command: its sentences, its rolls and its people. */
function shown({ ruleSet }: Ledger, played: Pick<Played, "events" | "cast">, viewer = ROLLER) {
  const { events, cast } = visibleTo(played, viewer);
  const narrator = new Narrator(french, ruleSet.id, cast);
  const told = events.filter(({ role }) => role !== "quiet");
  return { cast, lines: told.map((event) => [event.exchange, event.test ?? narrator.tell(event), event.rules]) };
}

describe.each(EACH_RULE_SET)("in %s, a player sees", (_id, ruleSet) => {
  it("the same fight whatever a hidden NPC and its weapons are called, and its blows come from someone", () =>
    forSeeds(async (seed) => {
      const sights = [];
      for (const [name, feminine] of [
        ["Ogre", false],
        ["Vouivre", true],
      ] as const) {
        const ledger = new Ledger(ruleSet, seed);
        ledger.cast.e0 = { name, feminine, img: `${name}.webp`, hidden: true };
        for (const item of ledger.fighter("e0").character.items) item.name = `Arme de ${name}`;
        await ledger.play({ type: "start" });
        await ledger.play({ type: "describe", fighter: "e0", words: `${name} rôde.` });
        const blow = { target: "a0", harm: SCRATCH[ruleSet.id], free: true };
        await ledger.play({ type: "narrate", fighter: "e0", args: blow });
        await ledger.wander(50);
        await ledger.until(({ fight }) => fight.round > 2 || fight.phase === "over");
        sights.push(JSON.stringify(ledger.standing.map((played) => shown(ledger, played))));
        expect(JSON.stringify(ledger.standing.map((one) => shown(ledger, one, { id: "gm", isGM: true })))).toContain(
          name,
        );
      }
      expect(sights[0]).toBe(sights[1]);
      expect(sights[0]).toMatch(/quelqu.un/i);
    }, 4));

  it("no reason that the GM typed for a hidden NPC's modifier", async () => {
    const ledger = await new Ledger(ruleSet).until(hasJustAttacked);
    const { command } = ledger.standing.at(-1);
    await ledger.revise({ kind: "undo" });
    ledger.cast[command.fighter].hidden = true;
    const played = await ledger.play({ ...command, args: { ...command.args, modifier: 1, reason: "Ogre furieux" } });
    expect(JSON.stringify(played.events)).toContain("Ogre furieux");
    expect(JSON.stringify(shown(ledger, played))).not.toContain("Ogre");
  });

  it("the same card for a blind roll in a fight, whatever its dice", () =>
    forSeeds(async (seed) => {
      const ledger = new Ledger(ruleSet, seed);
      let compared = 0;
      while (compared < 8 && ledger.fight.phase !== "over") {
        const command = { ...ledger.next(), visibility: "blind" } as const;
        const outcomes = [1, 2, 3, 4].map((n) =>
          step(ruleSet, ledger.fight, command, seededDice(seed + n), { exchange: "x", user: ROLLER.id }),
        );
        // What the next phase rolls is not the command's own.
        const own = outcomes.map(({ events }) => events.filter(({ secret }) => secret));
        if (own[0].some(({ test }) => test) && command.fighter) {
          const [first, ...others] = own.map((events) => shown(ledger, { events, cast: ledger.cast }).lines);
          for (const other of others) expect(other).toEqual(first);
          compared++;
        }
        await ledger.play(ledger.next());
      }
      expect(compared).toBeGreaterThan(0);
    }, 4));

  it("of a blind check from the sheet, only that it was made", () => {
    const ledger = new Ledger(ruleSet);
    const scene = createFight(ruleSet, stored([ledger.fighter("a0"), ledger.fighter("e0")]));
    const weapon = scene.fighters[0].character.items.find(({ type }) => type === "weapon").id;
    const command = { type: "strike", fighter: "a0", args: { target: "e0", weapon }, visibility: "blind" } as const;
    const property = fc.property(fc.nat(), (seed) => {
      const { events } = stepSheetMove(ruleSet, scene, command, seededDice(seed), { exchange: "x", user: ROLLER.id });
      expect(visibleTo({ events, cast: ledger.cast }, ROLLER).events).toEqual([
        { type: "secret", role: "lead", exchange: "x", actor: "a0" },
      ]);
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });
});

it("keeps words meant for the GM from the other players", async () => {
  const ledger = await new Ledger(EACH_RULE_SET[0][1]).wander(1);
  const played = await ledger.play({ type: "describe", fighter: "a0", words: "Je trahis.", visibility: "gm" });
  expect([ROLLER, BYSTANDER].map((viewer) => visibleTo(played, viewer).events.length)).toEqual([1, 0]);
});
