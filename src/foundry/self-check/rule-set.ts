import type { RuleSet } from "../../engine/rule-set.ts";
import { awaitedIn, winnerOf } from "../../engine/standing.ts";
import { itemType } from "../../rules/documents.ts";
import { addFighters } from "../apps/roster.ts";
import { editorIn } from "../apps/sheet-form.ts";
import { catalogOf, language } from "../content/catalog.ts";
import { readStage, type CombatStage } from "../data/stage.ts";
import { recapHtml } from "../recap/history.ts";
import { submit } from "../referee/client.ts";
import type { Errand } from "../referee/protocol.ts";
import { TestRoll } from "../rolls/test-roll.ts";
import { SYSTEM_ID } from "../system.ts";
import { eventually, expect, type Checks } from "./probe.ts";
import { SCRATCH, scratchCards } from "./scratch.ts";

const MAX_REQUESTS = 40;

const actors = (): Actor[] => expect(game.folders.get(SCRATCH), "a folder").contents as Actor[];
const stage = (): CombatStage => expect(readStage(expect(game.combats.get(SCRATCH), "a combat")), "fighters");
const rolledCard = (): ChatMessage | undefined => scratchCards().find(({ rolls }) => rolls.length > 0);

async function send(errand: Errand): Promise<void> {
  expect(await submit(stage(), errand), `the referee to ${errand.kind}`);
}

/** Opens a document's sheet, and renames the document through it. */
async function trySheet(document: Actor | Item): Promise<void> {
  const sheet = document.sheet as foundry.applications.api.ApplicationV2;
  try {
    const { element } = await sheet.render({ force: true });
    expect(getComputedStyle(element).getPropertyValue("--pda-serif"), "our styles");
    expect(editorIn(element)?.open === false, "a closed editor");
    const input = expect(element.querySelector<HTMLInputElement>("[name=name]"), "a name field");
    const name = (input.value += "*");
    input.dispatchEvent(new Event("change", { bubbles: true }));
    await eventually(() => document.name === name, `a ${document.type} sheet to save`);
  } finally {
    await sheet.close({ animate: false });
  }
}

/** In order: each check works on what those before it made. */
export const ruleSetChecks = (ruleSet: RuleSet): Checks => ({
  async packs() {
    for (const kind of ["guides", "characters", "items"]) {
      const pack = game.packs.get(`${SYSTEM_ID}.${ruleSet.id}-${kind}-${language()}`);
      expect((await pack?.getDocuments())?.length, kind);
    }
  },

  async actors() {
    const { fighters } = (await catalogOf(ruleSet)).demo[language()];
    await Folder.create({ _id: SCRATCH, name: SYSTEM_ID, type: "Actor" }, { keepId: true });
    for (const npc of [false, true]) {
      const { img: _img, ...source } = expect(
        fighters.find((one) => one.source.system.npc === npc),
        "a demo",
      ).source;
      const data: object = { ...structuredClone(source), folder: SCRATCH };
      const actor = expect(await Actor.create(data as Actor.CreateData), "an actor");
      expect(actor.prototypeToken.actorLink !== npc && actor.img?.includes(SYSTEM_ID), "our token and picture");
    }
  },

  async statuses() {
    const [actor] = actors();
    const id = CONFIG.statusEffects.find(({ id }) => id?.startsWith(`${ruleSet.id}-`))?.id ?? "";
    for (const active of [true, false]) {
      await actor?.toggleStatusEffect(id, { active });
      expect(actor?.statuses.has(id) === active, `${id} to toggle`);
    }
  },

  async sheets() {
    const actor = expect(actors()[0], "an actor");
    await trySheet(actor);
    for (const kind of Object.keys(ruleSet.items)) {
      const data = { name: kind, type: itemType(ruleSet, kind) } as Item.CreateData;
      const item = expect((await actor.createEmbeddedDocuments("Item", [data]))[0], `a new ${kind}`);
      await trySheet(item);
      await item.delete();
    }
  },

  async fight() {
    const combat = expect(await Combat.create({ _id: SCRATCH }, { keepId: true }), "a combat");
    await combat.activate();
    await addFighters(
      combat,
      actors().map((actor) => ({ actor })),
    );
    await send({ kind: "play", commands: [{ type: "start" }] });
    for (let count = 0; count < MAX_REQUESTS; count++) {
      const { fight, held } = stage();
      expect(combat.round === fight.round && fight.round > 0, "a stored round");
      if (held) await send({ kind: "confirm" });
      else if (winnerOf(ruleSet, fight) !== undefined || (fight.round > 1 && rolledCard())) return;
      else if (awaitedIn(ruleSet, fight).length > 0) await send({ kind: "auto", scope: "all" });
      else await send({ kind: "play", commands: [{ type: "next" }] });
    }
    expect(false, "a second round");
  },

  async tracker() {
    const [id] = stage().actors.keys();
    await eventually(() => ui.combat?.element.querySelector(`.pda-row[data-combatant-id="${id}"]`), "our row");
  },

  async cards() {
    const card = expect(rolledCard(), "a card with dice");
    const [roll] = card.rolls;
    expect(roll instanceof TestRoll && roll.about.test && roll.faces[0], "our roll");
    expect(card.whisper.length === 0, "a public card");
    expect((await roll?.render())?.includes("pda-test"), "our roll template");
    await eventually(
      () => ui.chat?.element.querySelector(`[data-message-id="${card.id}"] [data-exchange]`),
      "our card",
    );
  },

  async journal() {
    const before = stage();
    expect(await recapHtml(before.combat), "a recap");
    await send({ kind: "revise", revision: { kind: "rewind", round: 1 } });
    expect(stage().seq > before.seq && before.combat.round === 1, "round 1");
  },
});
