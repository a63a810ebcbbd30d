// A short fight between the hero, a copy of the foe, and the foe's token.
import { isRunning } from "../../../engine/fight/fight.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { awaitedIn, winnerOf } from "../../../engine/fight/standing.ts";
import { RULE_SETS } from "../../../rules/index.ts";
import { redrawCard } from "../../applications/cards/chat-log.ts";
import { addFighters } from "../../data/roster.ts";
import { showSidebar } from "../../applications/sidebar.ts";
import { write } from "../../data/write.ts";
import { turnInView } from "../../data/fight-in-view.ts";
import { journalDocument } from "../../data/journal-document.ts";
import { openRecap } from "../recap/fight-window.ts";
import { submit } from "../../referee/client.ts";
import type { Instruction } from "../../referee/protocol.ts";
import { TestRoll } from "../../dice/test-roll.ts";
import { SYSTEM_ID } from "../../system.ts";
import { MOVEMENT_CHECKS } from "./movement.ts";
import {
  eventually,
  expect,
  expectFrom,
  expectToFit,
  find,
  hearing,
  watchWindows,
  windowOpenedBy,
  type Checks,
} from "./probe.ts";
import { combat, foe, hero, loaded, SCRATCH, scratchCards, scratchRecaps } from "./scratch.ts";
import { tour } from "./tour.ts";
import { VIEW_CHECKS } from "./views.ts";

const MAX_REQUESTS = 40;

const rolledCard = (): ChatMessage | undefined => scratchCards().find(({ rolls }) => rolls.length > 0);

async function send(instruction: Instruction): Promise<void> {
  expect(await submit(loaded(), instruction), `the referee to ${instruction.kind}`);
}

/** The host keeps the order that we give it, and its own comparison finds the same. */
function expectOurOrder(): void {
  const ids = loaded().fight.fighters.map(({ id }) => id);
  const idsOf = (combatants: Combatant[]): unknown[] => combatants.map(({ id }) => id);
  expectFrom("Combat#turns", idsOf(combat().turns), ids);
  // Protected in the types, but modules call it.
  expectFrom("Combat#_sortCombatants", idsOf(combat().combatants.contents.sort(combat()["_sortCombatants"])), ids);
  expectFrom("Combat#combatant", combat().combatant?.id, ids[turnInView(loaded()) ?? -1]);
}

async function playARound(ruleSet: RuleSet): Promise<void> {
  for (let count = 0; count < MAX_REQUESTS; count++) {
    const { fight, held } = loaded();
    expectFrom("Combat#round", combat().round, expect(fight.round, "a fight that has started"));
    expectOurOrder();
    if (held) await send({ kind: "confirm" });
    else if (winnerOf(ruleSet, fight) !== undefined || (fight.round > 1 && rolledCard())) return;
    else if (awaitedIn(ruleSet, fight).length > 0) await send({ kind: "auto", scope: "all" });
    else await combat().nextRound();
  }
  expect(false, "a second round");
}

/** In order: each check works on what those before it made. */
export const fightChecks = (ruleSet: RuleSet): Checks => ({
  roster: () =>
    hearing(["createCombat", "createCombatant"], async () => {
      await Combat.create({ _id: SCRATCH, flags: { [SYSTEM_ID]: { timeless: true } } }, { keepId: true });
      await combat().activate();
      expectFrom("game.combats.active, after Combat#activate", game.combats.active?.id, SCRATCH);
      await addFighters(combat(), [{ actor: hero() }, { actor: foe() }]);
      const tokens = game.scenes.get(SCRATCH)?.tokens.map(({ id }) => ({ tokenId: id, sceneId: SCRATCH })) ?? [];
      await combat().createEmbeddedDocuments("Combatant", [...tokens, { actorId: SCRATCH }]);
      const { size } = combat().combatants;
      expectFrom("Combatants, after a second one for the same actor", size, 2 + tokens.length);
      expectFrom("Combatants with an actor", loaded().actors.size, size);
      for (const { tokenId } of tokens)
        expect(
          combat().combatants.some((one) => one.tokenId === tokenId),
          "Combatant#tokenId to be kept",
        );
      expectOurOrder();
    }),

  fight: () =>
    hearing(
      ["combatStart", "combatTurnChange", "updateCombat", "updateJournalEntry", `${SYSTEM_ID}.fightChanged`],
      async () => {
        await combat().rollAll();
        await write(combat(), { round: MAX_REQUESTS });
        await write(expect(combat().turns.at(-1), "a last combatant"), { initiative: MAX_REQUESTS, hidden: true });
        expectOurOrder();
        await write(expect(combat().turns.at(-1), "a last combatant"), { hidden: false });
        await playARound(ruleSet);
        expect("_playCombatSound" in Combat.prototype, "Combat#_playCombatSound");
      },
    ),

  ...MOVEMENT_CHECKS,
  ...VIEW_CHECKS,
  ...(ruleSet === RULE_SETS[0] && { tour }),

  async cards() {
    const card = expect(rolledCard(), "a card with dice");
    const [roll] = card.rolls;
    expect(
      roll instanceof TestRoll && roll.about.test && roll.faces[0],
      "our class from CONFIG.Dice.rolls, in ChatMessage#rolls",
    );
    expect(roll instanceof TestRoll && roll.spec?.terms, "a stored roll to be read by its class's fromData");
    expect((await roll?.render())?.includes("pda-test"), "our CHAT_TEMPLATE in Roll#render");
    const stamps = scratchCards().map(({ timestamp }) => timestamp);
    expectFrom("Different timestamps, where we set one on each card", new Set(stamps).size, stamps.length);
    showSidebar("chat");
    const before = await find(ui.chat?.element, `[data-message-id="${card.id}"] [data-exchange]`);
    expectToFit(before);
    redrawCard(card.id ?? "");
    await eventually(() => !before.isConnected, "ui.chat.updateMessage to redraw a card");
    const rolls = [...card.rolls, roll].map((one) => JSON.stringify(one));
    await write(card, { rolls });
    expectFrom("ChatMessage#rolls, after an update that adds one", card.rolls.length, rolls.length);
  },

  async journal() {
    const { seq } = loaded();
    await windowOpenedBy(() => openRecap(combat()));
    await send({ kind: "revise", revision: { kind: "rewind", round: 1 } });
    expect(loaded().seq > seq, "a new entry in the JournalEntry");
    expectFrom("Combat#round, after a rewind", combat().round, 1);
  },

  async ending() {
    // Otherwise ending it would ask whether to delete it.
    expect(isRunning(loaded().fight), "a fight under way");
    const opened = watchWindows();
    await combat().endCombat();
    await eventually(() => opened()[0], "the aftermath");
    expect(scratchRecaps()[0]?.pages.size, "a saved recap");
    const closed = combat();
    await hearing(["preDeleteCombat", "deleteCombat"], () => closed.delete());
    expectFrom("Recaps saved from Combat#_preDelete", scratchRecaps().length, 2);
    await eventually(() => !journalDocument(closed), "a dropped journal");
  },
});
