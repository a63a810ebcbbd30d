import { describe, expect, it, vi } from "vitest";
import { readLanguage } from "../../scripts/build/languages.ts";
import { PROPOSERS_SHOWN } from "../../src/engine/autoplay/proposals.ts";
import { onceConfirmed } from "../../src/engine/history/held.ts";
import { findMove } from "../../src/engine/moves/registry.ts";
import { dictionaryOf, Narrator } from "../../src/words/narrator.ts";
import { ClickLedger } from "./clicks.ts";
import { EACH_RULE_SET, forSeeds, stored } from "./ledger.ts";

const DICTIONARIES = ["fr", "en"].map((lang) => dictionaryOf(lang, readLanguage(lang)));
const isNpc = (id) => id.startsWith("e");
const bare = ({ command: { type, args, fighter } }) => stored({ type, args, fighter });

describe.each(EACH_RULE_SET)("the NPCs' proposals in %s", (id, ruleSet) => {
  const narrators = DICTIONARIES.map((dictionary) => new Narrator(dictionary, id));

  it("are worded, change nothing, and are all that one click plays for anyone", () =>
    forSeeds(async (seed) => {
      const ledger = new ClickLedger(ruleSet, seed);
      if (seed % 2) ledger.answerEverything();
      for (let i = 0; i < 50 && ledger.fight.phase !== "over"; i++) {
        if (!ledger.awaited.some(isNpc)) {
          await ledger.click(ledger.next(true));
          continue;
        }
        const before = stored(ledger.fight);
        const { proposals } = ledger.proposed;
        expect(ledger.fight).toEqual(before);
        for (const { said } of proposals) for (const narrator of narrators) expect(narrator.say(said)).toMatch(/\w/);
        const played = (await ledger.accept()).filter(({ automatic }) => !automatic).map(bare);
        expect(played[0]).toEqual(bare(proposals[0]));
        for (const fighter of new Set(played.map((one) => one.fighter))) {
          const own = played.filter((one) => one.fighter === fighter);
          const shown = proposals.map(bare).filter((one) => one.fighter === fighter);
          expect([isNpc(fighter), own]).toEqual([true, shown.slice(0, own.length)]);
        }
      }
    }));

  it("follow the GM's roll mode", async () => {
    const ledger = new ClickLedger(ruleSet);
    const tests = [];
    while (tests.length === 0) {
      if (!ledger.awaited.some(isNpc)) await ledger.click(ledger.next());
      else
        tests.push(
          ...(await ledger.accept({ visibility: "blind" })).filter(
            ({ command }) => findMove(ruleSet, command.type).odds,
          ),
        );
    }
    expect(new Set(tests.map(({ command }) => command.visibility))).toEqual(new Set(["blind"]));
  });

  it("start, under a held blow, from the fight that confirming it gives", async () => {
    let blows = 0;
    await forSeeds(async (seed) => {
      const ledger = new ClickLedger(ruleSet, seed);
      ledger.confirmation = "always";
      for (let i = 0; i < 50 && ledger.fight.phase !== "over"; i++) {
        await ledger.play(ledger.next());
        if (!ledger.journal.held) continue;
        blows++;
        const foreseen = onceConfirmed(ruleSet, ledger.fight, ledger.journal);
        while (ledger.journal.held) await ledger.answer(false);
        expect(stored(foreseen)).toEqual(stored(ledger.fight));
      }
    });
    expect(blows).toBeGreaterThan(0);
  });

  it("name their standing answers", () => {
    const keys = Object.keys(ruleSet.answers.standing).flatMap((one) => [`answers.${one}.name`, `answers.${one}.hint`]);
    expect(keys.filter((key) => !narrators[0].has(key))).toEqual([]);
  });
});

it("cuts the list of a crowd, whose other NPCs the same click plays", async () => {
  const [[, elhen]] = EACH_RULE_SET;
  const defaultChoice = vi.fn(elhen.defaultChoice);
  const ledger = new ClickLedger({ ...elhen, defaultChoice });
  for (let i = 10; i < 40; i++) ledger.admit({ ...ledger.fighter("e0"), id: `e${i}` });
  await ledger.click({ type: "start" });
  expect(ledger.proposed).toMatchObject({ isCut: true, proposals: { length: PROPOSERS_SHOWN } });
  expect(defaultChoice).toHaveBeenCalledTimes(PROPOSERS_SHOWN + 1);
  await ledger.accept();
  expect(ledger.awaited.toSorted()).toEqual(["a0", "a1", "a2", "a3"]);
});
