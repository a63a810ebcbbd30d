import { describe, expect, it } from "vitest";
import { choices } from "../../engine/moves/choices.ts";
import { listedDice } from "../../engine/rolls/dice.ts";
import { createFight, join } from "../../engine/fight/roster.ts";
import { isStalemate } from "../../engine/fight/standing.ts";
import { stepSheetMove } from "../../engine/moves/step.ts";
import { Bout, entrant, sketch, severityOf } from "../../engine/testing.ts";
import { esteren } from "./index.ts";
import type { Esteren } from "./types.ts";

/** Attack 3 + Combativité, defense 11, potential 2, damage 2. */
function soldier(id: string, combativity = 3, data = {}, protection = 0) {
  const items = [{ type: "weapon" }, { type: "armor", protection }];
  const character = sketch(esteren, { ways: { combativity }, domains: { closeCombat: 3 }, ...data }, items);
  return entrant(id, id === "ana" ? "allies" : "enemies", character);
}

function started(entrants = [soldier("ana"), soldier("bob", 4)], houseRules: string[] = []) {
  const bout = new Bout<Esteren>(esteren, entrants, houseRules);
  bout.play({ type: "start" });
  return bout;
}

/** Everyone picks, standard unless said. The faces go to the reveal. */
function reveal(bout: Bout<Esteren>, stances: Record<string, string> = {}, faces: number[] = []) {
  return bout.awaited
    .map((fighter, index, all) => {
      const command = { type: "stance", fighter, args: { stance: stances[fighter] ?? "standard" } };
      return bout.play(command, index === all.length - 1 ? faces : []);
    })
    .at(-1);
}

const nextPass = (bout: Bout<Esteren>) => bout.play({ type: "next", ruling: { force: true } });
const order = (bout: Bout<Esteren>) => bout.fight.fighters.map(({ id }) => id);
const reason = (bout: Bout<Esteren>, id: string) => JSON.stringify(esteren.summary(bout.fight, bout.fighter(id)).rank);
const blow = (fighter: string, target: string) => ({ type: "attack", fighter, args: { target, weapon: "weapon" } });
const lead = ({ events }: { events: { role?: string; type: string }[] }) =>
  events.find(({ role }) => role === "lead")?.type;

describe("stances", () => {
  it("show nothing of a choice until all have chosen", () => {
    const seenAfter = (stance: string) => {
      const bout = started();
      const { events } = bout.play({ type: "stance", fighter: "ana", args: { stance } });
      const [ana, bob] = [bout.fighter("ana"), bout.fighter("bob")];
      const { intent, ...summary } = esteren.summary(bout.fight, ana);
      expect([intent, summary.secret]).toEqual([{ key: `statuses.${stance}` }, true]);
      const offered = choices(esteren, bout.fight, bob, ana);
      const reply = esteren.defaultChoice(bout.fight, bob);
      return [events, summary, offered, reply, order(bout), esteren.statuses(ana.character, ana.state)];
    };
    for (const stance of ["offensive", "defensive", "quick", "movement"]) {
      expect(seenAfter(stance)).toEqual(seenAfter("standard"));
    }
  });

  it("show their scores on five buttons", () => {
    const bout = started();
    const details = choices(esteren, bout.fight, bout.fighter("ana")).map(({ detail }) =>
      Object.values(detail?.data ?? {}),
    );
    expect(details).toEqual([
      [6, 6, 11],
      [6, 8, 9],
      [6, 4, 13],
      [8, 6, 9],
      [6, "—", 13],
    ]);
  });

  it("hold for the pass, and are kept by whoever does not choose again", () => {
    const bout = started();
    expect(order(bout)).toEqual(["bob", "ana"]);
    reveal(bout, { ana: "quick" });
    expect([order(bout), bout.awaited]).toEqual([["ana", "bob"], ["ana"]]);
    expect(reason(bout, "ana")).toContain("ranks.quick");
    expect(() => bout.play({ type: "stance", fighter: "bob", args: { stance: "defensive" } })).toThrow(/stanceHolds/);
    nextPass(bout);
    expect([bout.fight.round, order(bout)]).toEqual([2, ["bob", "ana"]]);
    nextPass(bout);
    expect(bout.fighter("ana").state.stance).toBe("quick");
  });

  it("allow no attack in Movement, and no move or feat outside it", () => {
    const bout = started();
    reveal(bout, { bob: "movement" });
    const offered = choices(esteren, bout.fight, bout.fighter("bob"), bout.fighter("ana"));
    const refused = offered.flatMap(({ type, refusal, menu }) =>
      refusal && !menu ? [`${type} ${refusal.reason.key}`] : [],
    );
    expect(refused).toEqual(Array(2).fill("attack refusals.noAttackInMovement"));
    expect(lead(bout.play({ type: "act", fighter: "bob", args: { domain: "feats" } }, [10, 10]))).toBe(
      "tested.critical",
    );
    expect(() => bout.play({ type: "travel", fighter: "ana", args: { pace: "run" } })).toThrow(/needsMovement/);
    expect(() => bout.play({ type: "act", fighter: "ana", args: { domain: "feats" } })).toThrow(/needsMovement/);
  });
});

describe("the order", () => {
  const equals = () => started(["ana", "bob", "cat", "dan"].map((id) => soldier(id, 4)));

  it("breaks ties with dice that hold for the fight", () => {
    const bout = equals();
    reveal(bout, {}, [2, 7, 7, 9, 1, 4]);
    expect(order(bout)).toEqual(["dan", "cat", "bob", "ana"]);
    expect(reason(bout, "cat")).toContain('"faces":[7,4]');
    nextPass(bout);
    reveal(bout, { ana: "quick", bob: "quick" });
    expect(order(bout)).toEqual(["bob", "ana", "dan", "cat"]);
  });

  it("keeps the GM's order among the tied", () => {
    const bout = equals();
    reveal(bout, {}, [1, 2, 3, 4]);
    bout.play({ type: "reorder", fighter: "ana", args: { target: "cat" } });
    nextPass(bout);
    reveal(bout);
    expect(order(bout)).toEqual(["dan", "ana", "cat", "bob"]);
    expect(reason(bout, "ana")).toContain("ranks.placed");
  });

  it("keeps any other move for one pass", () => {
    const bout = started();
    reveal(bout);
    bout.play({ type: "reorder", fighter: "ana", args: { target: "bob" } });
    expect([bout.awaited, reason(bout, "ana")]).toEqual([["ana"], expect.stringContaining("ranks.moved")]);
    nextPass(bout);
    expect(order(bout)).toEqual(["bob", "ana"]);
  });

  it("adds a d10 each pass under rolledInitiative", () => {
    const bout = started(undefined, ["rolledInitiative"]);
    reveal(bout, {}, [2, 4]);
    expect(bout.fight.fighters.map(({ state }) => state.initiative?.total)).toEqual([10, 9]);
    nextPass(bout);
    reveal(bout, {}, [5, 4]);
    expect(order(bout)).toEqual(["bob", "ana"]);
  });

  it("lets a latecomer pick a stance and act last", () => {
    const bout = started();
    reveal(bout);
    join(esteren, bout.fight, soldier("cat", 5));
    bout.play({ type: "stance", fighter: "cat", args: { stance: "quick" } });
    for (const fighter of ["bob", "ana", "cat"]) bout.play({ type: "pass", fighter });
    expect([bout.awaited, bout.fight.round]).toEqual([[], 1]);
  });
});

describe("an attack", () => {
  function strike(face: number, { armor = 0, wounds = 0, rules = [] as string[], extra = {} } = {}) {
    const bout = started([soldier("ana", 4, { health: { wounds } }), soldier("bob", 3, {}, armor)], rules);
    reveal(bout);
    const result = bout.play({ ...blow("ana", "bob"), ...extra }, [face]);
    return [lead(result), bout.fighter("bob").character.health.wounds];
  }

  it("must beat the defense, and wounds by its margin", () => {
    expect(strike(3)).toEqual(["missed", 0]);
    expect(strike(4)).toEqual(["tied", 0]);
    expect(strike(4, { rules: ["tieHits"] })).toEqual(["hit", 2]);
    expect(strike(5)).toEqual(["hit", 3]);
    expect(strike(5, { armor: 3 })).toEqual(["absorbed", 0]);
    expect(strike(10, { armor: 3 })).toEqual(["hit", 5]);
    expect(strike(10, { wounds: 11 })).toEqual(["hit", 6]);
    expect(strike(4, { extra: { args: { target: "bob", modifier: 2 } } })).toEqual(["hit", 3]);
  });

  it("bows to the GM's outcome", () => {
    const ruled = (success: boolean) => ({ extra: { ruling: { outcomes: { "ana:attack:0": success } } } });
    expect(strike(1, ruled(true))).toEqual(["hit", 2]);
    expect(strike(10, ruled(false))).toEqual(["missed", 0]);
  });

  it("takes a fighter out before their turn", () => {
    const bout = started([soldier("ana", 4), soldier("bob", 3, { health: { wounds: 17 } })]);
    reveal(bout);
    expect(severityOf(bout.play(blow("ana", "bob"), [10]))).toBe("grave");
    expect([bout.fighter("bob").character.health.wounds, bout.awaited]).toEqual([19, []]);
  });

  it("can be settled by narration, which costs the action but never the stance", () => {
    const bout = started();
    const narrate = (wounds: number) =>
      bout.play({ type: "narrate", fighter: "bob", args: { target: "ana", harm: { wounds } } });
    expect(lead(narrate(0))).toBe("narrated");
    expect(bout.awaited).toEqual(["bob", "ana"]);
    reveal(bout);
    expect(narrate(6).events.map(({ type }) => type)).toEqual(["narratedHarm", "worsened"]);
    expect(bout.awaited).toEqual(["ana"]);
  });

  it("is hopeless only if no stance could help", () => {
    const walls = (armor: number) =>
      started(["ana", "bob"].map((id) => soldier(id, 3, { bonuses: { defense: 5 } }, armor))).fight;
    expect([isStalemate(esteren, walls(5)), isStalemate(esteren, walls(6))]).toEqual([false, true]);
  });
});

describe("on the sheet", () => {
  const scene = createFight(esteren, [soldier("ana", 4, { health: { wounds: 7 } }), soldier("bob")]);
  const act = (type: string, args: Record<string, unknown>, faces: number[] = []) =>
    stepSheetMove(esteren, scene, { type, fighter: "ana", args }, listedDice(faces));

  it("rolls a domain with its Way, or with another", () => {
    expect(act("test", { domain: "closeCombat" }, [5]).events[0]?.test).toMatchObject({ total: 11, success: true });
    const other = act("test", { domain: "closeCombat", way: "ideal", difficulty: "complicated" }, [8]);
    expect(other.events[0]?.test).toMatchObject({ total: 13, success: false });
    expect(() => act("test", {}, [5])).toThrow(/noDomain/);
  });

  it("defers harm, and gives no verdict without a target", () => {
    expect(act("strike", { target: "bob" }, [10]).events.at(-1)?.harm).toEqual({ wounds: 6 });
    expect(lead(act("strike", {}, [10]))).toBe("swung");
  });

  it("heals", () => {
    expect(act("treat", { healed: 9 }).fight.fighters[0]?.character).toMatchObject({ health: { wounds: 0 } });
  });
});
