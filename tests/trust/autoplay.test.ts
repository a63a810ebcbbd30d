import { describe, expect, it } from "vitest";
import { autoplay, type Autoplay } from "../../src/engine/autoplay/autoplay.ts";
import { DEATHBLOW, EACH_RULE_SET, Ledger, narration } from "./ledger.ts";

async function auto(ledger: Ledger, scope: Autoplay) {
  const commands = [];
  for (const command of autoplay(ledger.ruleSet, () => ledger.fight, ledger.journal, scope)) {
    commands.push(command);
    await ledger.play(command);
  }
  return commands;
}

const who = (commands) => commands.map(({ fighter }) => fighter);

describe.each(EACH_RULE_SET)("playing by default in %s", (_id, ruleSet) => {
  const started = () => new Ledger(ruleSet).until(({ awaited }) => awaited.length > 0);

  it("plays the NPCs until only players are awaited, and never for a player", async () => {
    const ledger = await started();
    const played = [];
    while (ledger.fight.round < 3 && ledger.fight.phase !== "over") {
      played.push(...who(await auto(ledger, "npcs")));
      expect(ledger.awaited.filter((id) => id.startsWith("e"))).toEqual([]);
      await ledger.play(ledger.next());
    }
    expect(new Set(played.map((id) => id[0]))).toEqual(new Set(["e"]));
  });

  it("completes the choices awaited now, once each, and goes no further", async () => {
    const ledger = await started();
    const { awaited } = ledger;
    const played = who(await auto(ledger, "all"));
    expect(played).toEqual(awaited.slice(0, Math.max(played.length, 1)));
  });

  it("plays one fighter once, and only if awaited", async () => {
    const ledger = await started();
    const [fighter] = ledger.awaited;
    expect(who(await auto(ledger, { fighter: "nobody" }))).toEqual([]);
    expect(who(await auto(ledger, { fighter }))).toEqual([fighter]);
  });
});

describe("repeating the last round", () => {
  const [[, elhen]] = EACH_RULE_SET;
  const declare = (fighter, args) => ({ type: "declare", fighter, args });

  it("repeats choices, but not an attack on the fallen, nor what the GM did or said", async () => {
    const ledger = new Ledger(elhen);
    await ledger.play({ type: "start" });
    await ledger.play({ type: "setSide", fighter: "e0", args: { side: "third" } });
    await ledger.play({ type: "describe", fighter: "e0", words: "Il grogne." });
    await ledger.play(declare("e0", { kind: "dodge" }));
    await ledger.play(declare("e1", { kind: "attack", target: "a3" }));
    await ledger.play(narration("e0", "a3", DEATHBLOW.elhen));
    for (let i = 0; i < 2; i++) await ledger.play({ type: "next", ruling: { force: true } });
    const commands = await auto(ledger, "repeat");
    expect(commands.filter(({ fighter }) => fighter === "e0")).toEqual([declare("e0", { kind: "dodge" })]);
    expect(commands.find(({ fighter }) => fighter === "e1").args.target).not.toBe("a3");
  });
});
