import { describe, expect, it } from "vitest";
import { readContent } from "../scripts/build/catalog.ts";
import { defaultChoiceOn } from "../src/engine/autoplay/default-choice.ts";
import { createFight } from "../src/engine/fight/roster.ts";
import { NO_OVERRIDES, RuleContext } from "../src/engine/moves/context.ts";
import { judgeMove } from "../src/engine/moves/judge.ts";
import { fightCommands } from "../src/engine/moves/shared-moves.ts";
import { applyCommand, settle } from "../src/engine/moves/step.ts";
import { seededDice } from "../src/engine/rolls/dice.ts";
import { TEMPERAMENTS } from "../src/engine/temperament/temperament.ts";
import { toCharacter } from "../src/rules/documents.ts";
import { RULE_SETS } from "../src/rules/index.ts";
import { rosterFight } from "../src/simulator/roster.ts";
import { finalTally, simulate } from "../src/simulator/simulate.ts";

describe.each(RULE_SETS)("temperaments in $id", (ruleSet) => {
  const { fighters } = readContent(ruleSet).catalog.demo.fr;
  // The demo's rank and file, with its weapons for contact alone, plays every part.
  const { source } = fighters.toSorted((a, b) => b.count - a.count)[0];
  const { temperament: _temperament, flees: _flees, ...system } = source.system;
  const fighter = (id: string, traits = {}) => {
    const npc = id.startsWith("npc");
    const character = toCharacter(ruleSet, structuredClone({ ...source, system: { ...system, npc, ...traits } }));
    character.items = character.items.filter((item) => item.type !== "weapon" || !ruleSet.map.rangeOf(item));
    return { id, npc, side: npc ? "enemies" : "allies", character };
  };
  const fightOf = (npcs: number, traits = {}) =>
    createFight(ruleSet, [
      ...[1, 2, 3, 4].map((rank) => fighter(`hero${rank}`)),
      ...Array.from({ length: npcs }, (_, rank) => fighter(`npc${rank + 1}`, traits)),
    ]);
  const find = (fight, id: string) => fight.fighters.find((one) => one.id === id);
  const wound = (fight, id: string, left: (of: number) => number) => {
    const { character } = find(fight, id);
    ruleSet.setGauge(character, left(ruleSet.gauge(character, true).of));
  };

  /** Plays a round in which nobody is hurt, and the heroes hold back. Gives whom each NPC went for first. */
  function firstTargets(fight): string[] {
    const context = new RuleContext(ruleSet, fight, seededDice(1), {
      overrides: { ...NO_OVERRIDES, harm: () => null },
    });
    const first = {};
    fightCommands.start(context);
    for (let [one] = settle(context); one;) {
      const command = one.npc ? defaultChoiceOn(ruleSet, fight, one) : { type: "pass" };
      first[one.id] ??= command.args?.target;
      [one] = applyCommand(context, one, command);
    }
    return Object.values<string>(first).filter(Boolean).sort();
  }

  it("spread a GM's new NPCs over the whole party, even with one hero hurt", () => {
    const fight = fightOf(4);
    wound(fight, "hero3", (of) => of - 1);
    expect(new Set(firstTargets(fight)).size).toBeGreaterThanOrEqual(3);
  });

  it("make a lone NPC change its target", () => {
    const fight = fightOf(1);
    wound(fight, "hero3", (of) => of - 1);
    fight.aims = { npc1: "hero3" };
    expect(firstTargets(fight)).toEqual([expect.stringMatching(/hero[124]/)]);
  });

  it("keep the demo's NPCs from all falling on one hero", () => {
    const targets = firstTargets(rosterFight(ruleSet, fighters));
    expect(new Set(targets).size).toBeGreaterThanOrEqual(3);
  });

  it("finish the weakest", () => {
    const fight = fightOf(3, { temperament: "weakest" });
    wound(fight, "hero3", (of) => of - 1);
    expect(firstTargets(fight)).toEqual(["hero3", "hero3", "hero3"]);
  });

  it("strike back, rather than go on with an easier prey", () => {
    const fight = fightOf(1, { temperament: "revenge" });
    wound(fight, "hero3", (of) => of - 1);
    fight.aims = { npc1: "hero3", hero4: "npc1" };
    expect(firstTargets(fight)).toEqual(["hero4"]);
  });

  it("take the nearest, which with no map is no archer", () => {
    const fight = fightOf(2, { temperament: "nearest" });
    const missile = readContent(ruleSet)
      .catalog.items.flatMap(({ source }) => toCharacter(ruleSet, { system: {}, items: [source.fr] }).items)
      .find((item) => item.type === "weapon" && ruleSet.map.rangeOf(item) > 0);
    for (const id of ["hero1", "hero2", "hero3"]) find(fight, id).character.items.push({ ...missile, id: "missile" });
    expect(firstTargets(fight)).toEqual(["hero4", "hero4"]);
  });

  it.each([
    ["never", ["present", "present", "present"]],
    ["wounded", ["present", "fled", "fled"]],
    ["half", ["present", "present", "fled"]],
  ])("flee: %s", (flees, expected) => {
    const fight = fightOf(3, { flees });
    wound(fight, "npc2", (of) => of - 1);
    wound(fight, "npc3", (of) => Math.floor(of / 2));
    firstTargets(fight);
    expect(["npc1", "npc2", "npc3"].map((id) => find(fight, id).presence)).toEqual(expected);
  });

  it("flee once half the side is out, and not before", () => {
    const presences = [3, 2].map((npcs) => {
      const fight = fightOf(npcs, { flees: "routed" });
      wound(fight, "npc2", () => 0);
      firstTargets(fight);
      return find(fight, "npc1").presence;
    });
    expect(presences).toEqual(["present", "fled"]);
  });

  it("are followed by the simulator, with choices that the table would allow", () => {
    for (const temperament of TEMPERAMENTS) {
      const job = { fight: fightOf(4, { temperament, flees: "wounded" }), runs: 10, seed: 1 };
      const choose = (fight, one) => {
        const command = defaultChoiceOn(ruleSet, fight, one);
        judgeMove(ruleSet, fight, { ...command, fighter: one.id });
        return command;
      };
      expect(finalTally(simulate(ruleSet, job))).toEqual(finalTally(simulate(ruleSet, job, { choose })));
    }
  });

  it("are given to every NPC of the compendium, and to no hero", () => {
    const sheets = [...readContent(ruleSet).characters.values()].map(({ fr }) => fr.system);
    expect(sheets.filter(({ npc, temperament }) => npc !== !!temperament)).toEqual([]);
    expect(fighter("hero", { temperament: "weakest" }).character.temperament).toBeUndefined();
  });
});
