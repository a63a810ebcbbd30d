import { describe, expect, it } from "vitest";
import { autoplay } from "../src/engine/autoplay/autoplay.ts";
import { Journal } from "../src/engine/history/journal.ts";
import { RequestPlay } from "../src/engine/history/request-play.ts";
import { Session } from "../src/engine/history/session.ts";
import { strikes } from "../src/engine/map/targets.ts";
import { seededDice } from "../src/engine/rolls/dice.ts";
import { diceSourceOf } from "../src/engine/testing.ts";
import { RULE_SETS } from "../src/rules/index.ts";
import { withAmbush } from "../src/simulator/ambush.ts";
import { victoryIn } from "../src/simulator/difficulty.ts";
import { mirrorFight } from "../src/simulator/fixtures.ts";
import { finalTally, simulate } from "../src/simulator/simulate.ts";

describe.each(RULE_SETS)("an ambush in $id", (ruleSet) => {
  function ambush() {
    const fight = mirrorFight(ruleSet);
    fight.fighters = fight.fighters.filter(({ id }) => /a[0-3]|e[01]/.test(id));
    for (const fighter of fight.fighters) fighter.npc = fighter.side === "enemies";
    return fight;
  }

  /** A few rounds of automatic play against hidden NPCs. */
  async function play(lurks: boolean) {
    const fight = ambush();
    const cast = Object.fromEntries(fight.fighters.map(({ id, npc }) => [id, { name: id, hidden: npc }]));
    const [session, journal] = [new Session(ruleSet, fight, cast, diceSourceOf(seededDice(1))), new Journal()];
    const options = { cast, id: "r", referee: "gm", confirmation: "never", lurks: (id) => lurks && cast[id].hidden };
    const request = new RequestPlay(session, journal, options);
    await request.sent([{ type: "start" }], "gm");
    while (session.fight.round <= 3 && session.fight.phase !== "over") {
      const before = session.fight;
      await request.chosen(autoplay(ruleSet, () => session.fight, journal, "phase", options));
      if (session.fight === before) await request.sent([{ type: "next" }], "gm");
    }
    session.closeEntry();
    const played = session.drafts.flatMap((draft) => draft.played);
    const blows = (side: string) =>
      played.filter(({ command }) => /attack|challenge/.test(command.type) && command.fighter?.startsWith(side));
    return { played, blows };
  }

  it("names each NPC from its first blow on, and the heroes then strike back", async () => {
    const { played, blows } = await play(true);
    expect(blows("e").map(({ command, cast }) => cast[command.fighter].hidden)).not.toContain(true);
    const before = played.slice(0, played.indexOf(blows("e")[0]));
    expect(before.flatMap(({ cast }) => Object.keys(cast).filter((id) => id[0] === "e" && !cast[id].hidden))).toEqual(
      [],
    );
    expect(blows("a")).not.toHaveLength(0);
  });

  it("leaves hidden an NPC that the GM has hidden", async () => {
    const { blows } = await play(false);
    expect(new Set(blows("e").map(({ command, cast }) => cast[command.fighter].hidden))).toEqual(new Set([true]));
    expect(blows("a")).toHaveLength(0);
  });

  it("is simulated as it is played: no hero aims at one who has not struck, and they can still win", () => {
    const fight = ambush();
    const job = { fight, runs: 30, seed: 1 };
    const inTheOpen = finalTally(simulate(ruleSet, job));
    for (const fighter of fight.fighters) fighter.lurks = fighter.npc;
    const byDefault = withAmbush(ruleSet, ruleSet.defaultChoice);
    const choose = (now, fighter) => {
      const command = byDefault(now, fighter);
      const unseen = now.fighters.filter(({ lurks }) => lurks);
      if (!fighter.npc) expect(unseen.filter(({ id }) => JSON.stringify(command).includes(`"${id}"`))).toEqual([]);
      else if (strikes(ruleSet, now, command)) expect(unseen).not.toContain(fighter);
      return command;
    };
    const tally = finalTally(simulate(ruleSet, job));
    expect(tally).not.toEqual(inTheOpen);
    expect(finalTally(simulate(ruleSet, job, { choose }))).toEqual(tally);
    expect(victoryIn(tally)).toBeGreaterThan(0);
  });
});
