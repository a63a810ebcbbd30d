import { describe, expect, it, vi } from "vitest";
import { BYSTANDER } from "../../engine/fight/visibility.ts";
import { coinsIn } from "../../engine/giving/currency.ts";
import { phrase } from "../../engine/phrase.ts";
import { stepAnswer } from "../../engine/requests/answer.ts";
import { judgeTerms, OPPONENT } from "../../engine/requests/roll-request.ts";
import { listedDice, seededDice } from "../../engine/rolls/dice.ts";
import { elhen } from "../../rules/elhen/index.ts";
import { RULE_SETS } from "../../rules/index.ts";
import { mirrorFight } from "../../simulator/fixtures.ts";
import { annalsOf, asClosed } from "../annals.ts";
import { Chronicle, DICTIONARIES, GM, SCRATCH, upTo, write } from "../fixtures.ts";
import { render } from "../formats.ts";
import { marksOf, missionRecap } from "./mission.ts";

const stored = (value) => JSON.parse(JSON.stringify(value));

function tell(
  passages,
  { viewer = BYSTANDER, lang = "fr", figures = false, since, format = "text", name = "Le gué" } = {},
) {
  const posted = since && stored(marksOf({ name, passages: since }, viewer));
  const blocks = missionRecap({ name, passages }, { dictionary: DICTIONARIES[lang], viewer, figures }, posted);
  return render(blocks, format).replace(/[\u00a0\u202f]/g, " ");
}

/** As a mission keeps it. Each round's cards were posted at ten times its number. */
function fightOf(history, { name = "Embuscade", since = 0 } = {}) {
  const annals = annalsOf(history);
  const times = {};
  for (const { round, events } of annals.played.slice(since))
    for (const { exchange } of events) times[exchange] ??= 10 * Math.max(round, 1);
  return stored({ kind: "fight", id: name, at: 0, ruleSet: history.ruleSet.id, name, annals, times });
}

const CAST = {
  a0: { name: "Aubrée", feminine: true },
  a1: { name: "Colin" },
  a2: { name: "Héloïse", feminine: true },
  [OPPONENT]: { name: "Garde", npc: true },
};

/** `faces` has the dice of each line that has rolled. */
function requestOf(terms, faces, { ruleSet = elhen, cast = CAST, ...rest } = {}) {
  const rollers = ["a0", "a1", "a2"];
  const request = {
    ...judgeTerms(ruleSet, { check: ruleSet.checks.usual, ...terms }, 3),
    ruleSet: ruleSet.id,
    rollers,
    cast,
  };
  const fight = mirrorFight(ruleSet);
  fight.fighters.at(-1).id = OPPONENT;
  const answers = Object.entries(faces).map(([line, own]) => {
    const dice = Array.isArray(own) ? listedDice([...own]) : seededDice(own);
    return [line, [stepAnswer(ruleSet, fight, request, dice, { exchange: "r", line }).answer]];
  });
  const common = { kind: "request", id: "r", at: 1, ruleSet: ruleSet.id, isLive: true };
  return stored({ ...common, request, answers: Object.fromEntries(answers), ...rest });
}

const cardOf = (id, at, events, cast, rest) => ({ kind: "card", id, at, ruleSet: "elhen", events, cast, ...rest });
const coins = (count) => [phrase("giving.coins", { count })];
const gift = (at, count, rest) =>
  cardOf(
    `gift${count}`,
    at,
    [{ type: "gave", role: "lead", actor: "self", target: "other1", data: { gift: coins(count) } }],
    { self: CAST.a0, other1: CAST.a1 },
    rest,
  );

/** The sentences and headings of a text, without the lists that close it. */
const story = (text) => text.split(/Où en est-on|Au sortir du combat/)[0];
const narrate = (fight, ruleSet, fighter = "a0") =>
  fight.play({ type: "narrate", fighter, args: { target: fighter, harm: SCRATCH[ruleSet.id] } });

describe.each(RULE_SETS)("a fight of $id in a mission", (ruleSet) => {
  it.each([
    { viewer: BYSTANDER, lang: "fr", figures: false },
    { viewer: GM, lang: "en", figures: true },
  ])("reads as its own recap, once its journal is gone ($lang)", async (version) => {
    const fight = new Chronicle(ruleSet, 3);
    fight.cast.e1.hidden = true;
    await fight.playWhile(upTo(4));
    const own = write(asClosed(fight), version).replace(/[\u00a0\u202f]/g, " ");
    expect(tell([fightOf(asClosed(fight))], version)).toBe(`Le gué\n\nEmbuscade\n\n${own}`);
    expect(own.includes("Isaure")).toBe(version.viewer.isGM);
  });

  it("is never corrected by posts made after each click, and the last one has nothing to add", async () => {
    const fight = new Chronicle(ruleSet, 5);
    let since = [];
    for (let click = 0; click < 40 && fight.fight.phase !== "over"; click++) {
      await fight.play(fight.next);
      const now = [fightOf(fight)];
      expect(tell(now, { since })).not.toContain("Rectificatif");
      since = now;
    }
    expect(story(tell(since, { since }))).not.toMatch(/Tour \d/);
  });
});

describe("since the last post", () => {
  it("goes on with a running fight, and closes on what is awaited", async () => {
    const fight = await new Chronicle(elhen, 1).playWhile(upTo(1));
    const since = [fightOf(fight), gift(5, 3)];
    await fight.playWhile(upTo(2));
    const text = tell([fightOf(fight), gift(5, 3), gift(25, 4)], { since });
    expect(text).toMatch(
      /^Le gué \(suite\)\n\nEmbuscade \(suite\)\n\nTour 2\n.*Entre-temps\n\n.*4 pièces.*Où en est-on.*Tour 3 : la suite/s,
    );
    expect(text).not.toMatch(/Tour 1|3 pièces/);
  });

  it("tells only the rest of a round that was half posted", async () => {
    const fight = await new Chronicle(elhen, 1).playWhile(upTo(0));
    await narrate(fight, elhen, "a0");
    const since = [fightOf(fight)];
    await narrate(fight, elhen, "a1");
    expect(story(tell([fightOf(fight)], { since }))).toMatch(
      /\n\nTour 1 \(suite\)\n\nColin y laisse des plumes, et subit une blessure légère.\n\n$/,
    );
  });

  it("says so when a posted round is undone, and tells it again once it is played otherwise", async () => {
    const fight = await new Chronicle(elhen, 1).playWhile(upTo(1));
    await narrate(fight, elhen, "a0");
    const since = [fightOf(fight)];
    await fight.revise({ kind: "undo" });
    expect(tell([fightOf(fight)], { since })).toContain("à partir du tour 2 est annulé");
    await narrate(fight, elhen, "a2");
    const text = story(tell([fightOf(fight)], { since }));
    expect(text).toMatch(/reprend au tour 2.*\n\nTour 2\n\nHéloïse .*subit/);
    expect(text).not.toContain("Tour 1");
  });

  it("has nothing to say of a fight that was posted whole, then closed", async () => {
    const fight = await new Chronicle(elhen, 1).playWhile(() => true);
    expect(tell([fightOf(asClosed(fight))], { since: [fightOf(fight)] })).toContain("Rien de nouveau");
  });

  it("comes back to a request that was still open, for the rolls that it lacked", () => {
    const terms = { kind: "all", words: "Qui guette ?" };
    const since = [requestOf(terms, { a0: [2] })];
    expect(tell(since)).toBe(
      "Le gué\n\nJet de Perception : Qui guette ?\n\nAubrée réussit.\n\nJets attendus\n\n- Colin et Héloïse : un jet de Perception (« Qui guette ? »).",
    );
    expect(tell([requestOf(terms, { a0: [2], a1: [9], a2: [2] })], { since })).toBe(
      "Le gué (suite)\n\nJet de Perception (suite) : Qui guette ?\n\nHéloïse réussit. Colin échoue. Le groupe ne passe pas l’épreuve.",
    );
  });
});

describe("a mission", () => {
  it("tells things in order, whatever the order in which it learnt of them", async () => {
    const fight = await new Chronicle(elhen, 1).playWhile(() => true);
    const text = tell([gift(900, 9), fightOf(fight), gift(15, 2), requestOf({}, { a0: [2] }, { isLive: false })]);
    expect(text).toMatch(
      /Vient un jet.*Embuscade.*Tour 1.*Entre-temps.*2 pièces.*Tour 2.*Au sortir du combat.*Après le combat.*9 pièces\)\.$/s,
    );
  });

  it("leaves out a fight that ended before it, and one that is being prepared", async () => {
    const fight = await new Chronicle(elhen, 1).playWhile(() => true);
    expect(tell([fightOf(fight, { since: Infinity }), fightOf(new Chronicle(elhen, 1))])).toBe(
      "Le gué\n\nRien à raconter pour l’instant.",
    );
  });

  it("tells one reward of all who get it, and follows a hero from card to card", () => {
    const row = (actor, count) => ({ type: "received", listed: true, actor, data: { reward: coins(count) } });
    const award = cardOf("award", 1, [row("a0", 5), row("a1", 6), row("a2", 5)], CAST);
    expect(tell([award, gift(2, 1), gift(3, 2)])).toContain(
      "Aubrée et Héloïse reçoivent chacune 5 pièces. Colin reçoit 6 pièces.\n\nAubrée fait un don à Colin (1 pièce). Elle ",
    );
  });

  it("lists in one sentence what a hero has taken from the fallen", () => {
    const loot = (item, who, at) => {
      const event = { type: "looted", role: "lead", actor: "self", data: { gift: [{ item, owner: "self" }] } };
      return cardOf(`${item}${at}`, at, [event], { self: CAST[who] });
    };
    expect(tell([loot("Gambison", "a0", 1), loot("Corde", "a1", 2), loot("Lance", "a0", 3)])).toContain(
      "Aubrée prend sa part du butin : Gambison et Lance. Colin ne repart pas les mains vides : Corde.",
    );
    expect(tell([1, 2, 3].map((at) => loot("Lance", "a0", at)))).toMatch(/butin\s: Lance ×\s3\./);
  });

  it("adds up the coins that a hero has taken, unless the money has changed its name", () => {
    const loots = (...sums) =>
      sums.map((sum, at) =>
        cardOf(`loot${at}`, at, [{ type: "looted", role: "lead", actor: "self", data: { gift: [sum] } }], {
          self: CAST.a0,
        }),
      );
    const [crown, coin] = [coinsIn({ one: "écu", many: "écus" }, 1), (count) => coinsIn(undefined, count)];
    expect(tell(loots(coin(2), coin(7)))).toContain("butin : 9 pièces.");
    expect(tell(loots(crown, coin(7), crown))).toContain("butin : 2 écus et 7 pièces.");
  });

  it("gives the total of an extended test among its figures", () => {
    const request = requestOf({ kind: "extended", goal: 5 }, { a0: [2], a1: [3] });
    expect(tell([request], { figures: true })).toMatch(/Aubrée et Colin unissent .* \(total : 5 sur 5\)\.$/);
  });

  it("omits a damaged passage, and says so", () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    const damaged = [cardOf("x", 1, [{ type: "noSuchEvent" }], {}), { kind: "fight", id: "y", at: 2, ruleSet: "?" }];
    expect(tell([...damaged, gift(3, 2)])).toMatch(/(passage illisible.*){2}2 pièces/s);
    warn.mockRestore();
  });

  it.each(["bbcode", "markdown", "html"])("keeps users' text as text in %s", async (format) => {
    const hostile = "<i>[url]x";
    const fight = await new Chronicle(elhen, 1).playWhile(upTo(1));
    const cast = { ...CAST, a0: { name: hostile }, a1: { name: hostile } };
    const passages = [fightOf(fight, { name: hostile }), requestOf({ words: hostile }, { a0: [2] }, { cast })];
    const text = tell(passages, { format, name: hostile });
    expect(text.match(/url/g)).toHaveLength(6);
    expect(text).not.toMatch(format === "html" ? /<i>/ : /<i>|\[url]/);
  });
});

describe("a mission's secrets", () => {
  const rolls = { a0: [2], a1: [9], a2: [2] };

  it("keep a secret difficulty from the players, even with figures", () => {
    const request = requestOf({ secrecy: "secret" }, rolls);
    expect(tell([request], { figures: true })).toMatch(/Perception\. Aubrée et Héloïse réussissent\. Colin échoue\.$/);
    expect(tell([request], { figures: true, viewer: GM })).toMatch(
      /réussissent \(Aubrée, Perception : .* pour 5 au plus ; Héloïse, /,
    );
  });

  it("keep secret results until they are revealed, which is news", () => {
    const since = [requestOf({ secrecy: "blind", kind: "half" }, rolls)];
    expect(tell(since, { figures: true })).toMatch(/Perception\. Aubrée, Colin et Héloïse tentent leur chance[^.]*\.$/);
    expect(tell([{ ...since[0], revealed: true }], { since })).toMatch(/réussissent.*échoue.*le groupe passe/);
  });

  it("leave out hidden rollers, name no hidden opponent, and tell no request among hidden NPCs", () => {
    const hiding = (...ids) =>
      Object.fromEntries(Object.entries(CAST).map(([id, one]) => [id, { ...one, hidden: ids.includes(id) }]));
    const faces = { [OPPONENT]: [9], a0: [2, 1], a1: [2, 1] };
    const opposed = requestOf({ kind: "opposed" }, faces, { cast: hiding(OPPONENT, "a1", "a2") });
    expect(tell([opposed], { figures: true })).not.toMatch(/garde|Colin|Héloïse|attendus/i);
    expect(tell([opposed])).toContain("Aubrée l’emporte sur quelqu’un.");
    expect(tell([opposed], { viewer: GM })).toContain("Aubrée et Colin l’emportent sur le garde.");
    const backstage = requestOf({ words: "Guet" }, { a0: [2] }, { cast: hiding(...Object.keys(CAST)) });
    expect(tell([backstage])).toContain("Rien à raconter");
  });

  it("leave whispers to the GM's version", () => {
    const passages = [gift(1, 7, { whispered: true }), requestOf({}, { a0: [2] }, { whispered: true })];
    expect(tell(passages)).toContain("Rien à raconter");
    expect(tell(passages, { viewer: GM })).toMatch(/7 pièces.*Aubrée réussit/s);
  });
});

it.each(RULE_SETS)("every kind of request of $id is told in both languages", (ruleSet) => {
  const kinds = [{ kind: "each" }, { kind: "half" }, { kind: "opposed" }, { kind: "extended", goal: 3 }];
  for (const [seed, terms] of [...kinds, ...kinds, ...kinds].entries()) {
    const faces = {
      a0: seed,
      a1: seed + 20,
      a2: seed + 40,
      ...(terms.kind === "opposed" && { [OPPONENT]: seed + 60 }),
    };
    for (const lang of ["fr", "en"]) {
      const text = tell([requestOf(terms, faces, { ruleSet })], { lang, figures: true });
      for (const name of ["Aubrée", "Colin", "Héloïse"]) expect(text).toContain(name);
      expect(text).not.toMatch(/illisible|unreadable|quelqu’un|someone/);
    }
  }
});
