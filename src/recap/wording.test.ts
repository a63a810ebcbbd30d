import { describe, expect, it } from "vitest";
import type { FightEvent } from "../engine/fight/events.ts";
import { join } from "../engine/fight/roster.ts";
import { phrase } from "../engine/phrase.ts";
import { elhen } from "../rules/elhen/index.ts";
import { skirmish } from "../rules/skirmish/index.ts";
import { vampire } from "../rules/vampire/index.ts";
import { beatsOf } from "./beats.ts";
import { Chronicle, DICTIONARIES, GM, upTo, write } from "./fixtures.ts";
import { render } from "./formats.ts";
import { Names } from "./names.ts";
import { Story } from "./story.ts";
import { Voice } from "./voice.ts";

// Sentences that a reader could take amiss.

const CAST = { k: { name: "Korvath" }, o: { name: "Odon" }, a: { name: "Aude", feminine: true } };

/** One scene, in each of its variants. */
function tellings(ruleSet: string, events: FightEvent[], { lang = "fr", figures = false } = {}): string[] {
  return [0, 1, 2, 3, 4].map((start) => {
    const voice = new Voice(DICTIONARIES[lang], ruleSet, [], start);
    const beats = beatsOf([{ events, cast: CAST }], voice, figures);
    const { blocks } = new Story(voice, new Names(voice, CAST, new Set()), beats);
    return render(blocks, "text").replace(/\s/g, " ").trim();
  });
}

/** As a fight that is closed before its end is saved. */
const closed = (history: Chronicle) => ({ ...history, fight: { ...history.fight, phase: "over" } });

describe("a sentence", () => {
  it.each([
    ["vampire", "hit.aggravated", "became.destroyed", "de sitôt. Aude connaît la Mort ultime."],
    ["vampire", "hit.lethal", "became.dead", "la plaie est superficielle. Aude s’écroule"],
    ["elhen", "hit.serious", "became.coma", "la blessure est grave. Aude n’y résiste pas"],
  ])("names whoever could be taken for the wound (%s, %s)", (ruleSet, blow, fall, expected) => {
    const told = tellings(ruleSet, [
      { type: blow, actor: "k", target: "a", data: { levels: 1 } },
      { type: fall, actor: "a" },
    ]).join("\n");
    expect(told).toContain(expected);
    expect(told).not.toMatch(/(plaie|blessure)[^.]*\. (Elle|Celle-ci|Cette dernière)/);
  });

  it("names whoever could be taken for the armour", () => {
    const told = tellings(
      "skirmish",
      ["cracked", "fell"].map((type) => ({ type, actor: "a" })),
    );
    expect(told[1]).toContain("cède à moitié. Aude n’y résiste pas");
  });

  it.each(["countered.prone", "countered.pushed", "riposte.wound"])("says who takes a riposte (%s)", (type) => {
    const events = [
      { type: "struck.wound", actor: "k", target: "o" },
      { type: "chipped", actor: "o" },
      { type, actor: "o", target: "k" },
    ];
    for (const lang of ["fr", "en"])
      for (const told of tellings("skirmish", events, { lang })) expect(told.split(". ").at(-1)).toContain("Korvath");
  });

  it.each([
    ["fr", "loss", "Korvath s’en prend à Odon, qui reçoit une blessure (−3 pv)."],
    ["fr", "healing", "Korvath vient en aide à Odon, qui reçoit des soins (+3 pv)."],
    ["en", "loss", "Korvath goes for Odon, who takes a wound (−3 hp)."],
    ["en", "healing", "Korvath comes to the aid of Odon, who receives healing (+3 hp)."],
  ])("tells a narrated harm as a deed (%s, %s)", (lang, part, expected) => {
    const data = { harm: [phrase(`harms.${part}`, { [part]: 3 })] };
    const events = [{ type: "narratedHarm", actor: "k", target: "o", data }];
    expect(tellings("skirmish", events, { lang, figures: true })[0]).toBe(expected);
  });

  it.each([
    ["hit.coma", "needsCare", /coma/],
    ["hit.knockedOut", "unconscious", /assomme|pour le compte/],
    ["hit.knockedOut_light", "unconscious", /assomm/],
  ])("fells nobody who was already down (%s)", (type, sequel, fall) => {
    const blow = { type, actor: "k", target: "a", data: { means: phrase("means.fists") } };
    expect(tellings("elhen", [blow]).join()).not.toMatch(fall);
    for (const told of tellings("elhen", [blow, { type: sequel, actor: "a", data: { minutes: 2 } }]))
      expect(told.split(". ")[0]).toMatch(fall);
  });

  it("tells a side's surprise as an ambush, and not as an effect", () => {
    const data = { effect: phrase("terms.ready.surprised"), scope: phrase("effects.said.scopes.allies") };
    const events = ["started", "ended"].map((type) => ({ type: `effect.shared.${type}`, data }));
    expect(tellings("elhen", events)[0]).toBe("L’attaque prend les alliés par surprise.");
    expect(tellings("elhen", events, { lang: "en" })[0]).toBe("The attack takes the allies by surprise.");
  });

  it("keeps a secret roll's outcome, without saying that the deed was unseen", () => {
    const events = [{ type: "secret", actor: "k" }];
    expect(tellings("elhen", events)[1]).toBe("Korvath passe à l’action, sans qu’on en connaisse l’issue.");
    expect(tellings("elhen", events, { lang: "en" })[1]).toBe("Korvath makes a move, and the outcome is not known.");
  });

  it("says whose figures they are only if it has several subjects", () => {
    const spends = (actor) => ({ type: "bloodSpent", actor, data: { uses: "Célérité" } });
    expect(tellings("vampire", [spends("k")], { figures: true })[0]).toMatch(/ \(Célérité\)\.$/);
    expect(tellings("vampire", ["k", "o"].map(spends), { figures: true })[0]).toContain("(Korvath : Célérité ; Odon :");
  });
});

describe("a recap", () => {
  it("promises no blow once the fight is closed", async () => {
    const history = new Chronicle(elhen, 1);
    await history.play({ type: "start" });
    await history.play({ type: "declare", fighter: "a0", args: { kind: "attack", target: "e1", weapon: "Épée" } });
    await history.play({ type: "declare", fighter: "e1", args: { kind: "dodge" } });
    await history.play({ type: "next", ruling: { force: true } });
    await history.play({ type: "attack", fighter: "a0", ruling: { faces: { "a0:melee:0": [1] } } });
    expect(write(history)).toContain("Aubrée va toucher Isaure");
    const cut = "Aubrée attaque Isaure d’un coup d’épée, mais n’a pas le temps d’achever son geste.";
    expect(write(closed(history))).toContain(cut);
    expect(write(closed(history), { lang: "en" })).toContain("but has no time to follow through.");
  });

  it("has no round for an initiative that led to nothing", async () => {
    const history = await new Chronicle(skirmish, 1).playWhile(upTo(1));
    const version = { viewer: GM, figures: true };
    expect(write(history, version)).toMatch(/ 2\n\nInitiative/);
    expect(write(closed(history), version)).not.toMatch(/^\p{L}+ 2$/mu);
  });

  it("asks for the declarations of those whom players own, NPCs or not", async () => {
    const history = new Chronicle(elhen, 1);
    await history.play({ type: "start" });
    const isGms = ({ id }) => id !== "e0";
    expect(write({ ...history, isGms })).toMatch(/^Gaspard, à vous/m);
    await history.play({ type: "pass", fighter: "e0" });
    expect(write({ ...history, isGms })).toContain("La parole est au MJ.");
  });

  it("takes a hero who was removed and added back for one person", async () => {
    const history = new Chronicle(vampire, 1);
    history.cast.a0 = history.cast.back = { name: "Héros 1" };
    const hero = structuredClone(history.fight.fighters[0]);
    const spend = (fighter) => history.play({ type: "prepare", fighter, args: { strength: 1 } });
    await history.play({ type: "start" });
    await spend("a0");
    history.fight.fighters = history.fight.fighters.filter(({ id }) => id !== "a0");
    Reflect.deleteProperty(history.cast, "a0");
    join(vampire, history.fight, { ...hero, id: "back" });
    await spend("back");
    expect(write(history)).toMatch(/ 1\n\nHéros 1 puise dans son sang pour gonfler ses muscles\.\n\nOù en est/);
  });
});
