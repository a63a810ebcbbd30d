// Who sees a card, a macro's roll, and a roll request.
import type { Visibility } from "../../../engine/fight/events.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import { api } from "../../api/api.ts";
import { dataOf } from "../../applications/base.ts";
import { announceCard } from "../../applications/cards/chat-log.ts";
import { underVisibility } from "../../compat.ts";
import { loadRequest, saveAnswer, saveRequest, type LoadedRequest } from "../../data/roll-requests.ts";
import { write } from "../../data/write.ts";
import { ElhenStatRoll } from "../../dice/elhen.ts";
import { namedHooks } from "../../named-hooks.ts";
import { SYSTEM_ID } from "../../system.ts";
import { waitUntil } from "../../wait.ts";
import { openSheet } from "./gestures.ts";
import { boxOf } from "./layout.ts";
import { eventually, expect, expectFrom, find, hearing, need, type Checks } from "./probe.ts";
import { hero, scratchCards } from "./scratch.ts";
import { anyPlayer } from "./users.ts";

const NOTICE_MS = 3000;

/** Rolls from the hero's sheet, as a macro would. */
async function rollCard(visibility: Visibility): Promise<ChatMessage> {
  const command: unknown = JSON.parse(dataOf(await find(await openSheet(hero()), "[data-order]"), "order"));
  expect("api" in game.system && game.system.api === api, "our API on game.system");
  const played = await underVisibility(visibility, () => api.roll(hero().uuid, command, { dialog: false }));
  return expect(played ? scratchCards().at(-1) : undefined, "a card");
}

async function repost(card: ChatMessage, changes: object): Promise<ChatMessage> {
  const data: object = { ...card.toObject(), ...changes };
  return expect(await ChatMessage.create(data), "a copy");
}

export const CHAT_CHECKS: Checks = {
  async modes() {
    for (const visibility of ["gm", "blind", "self"] as const) {
      const { whisper, blind } = await rollCard(visibility);
      const got = { whisperedToUs: whisper.includes(game.user.id), blind };
      expectFrom(`A card, in the chat mode ${visibility}`, got, { whisperedToUs: true, blind: visibility === "blind" });
    }
    const open = await rollCard("public");
    const { whisper } = await underVisibility("gm", () => repost(open, {}));
    expectFrom("The whisper of a public card, created in a private chat mode", whisper, []);
  },

  async rolls() {
    const before = (_roll: Roll, modifiers: object[]): void => void modifiers.push({ value: 1 });
    namedHooks.on(`${SYSTEM_ID}.preRoll`, before);
    const roll = await ElhenStatRoll.fromSpec({ terms: [{ key: "perception", value: -2 }] }, { actor: hero().uuid })
      .evaluate({ minimize: true })
      .finally(() => namedHooks.off(`${SYSTEM_ID}.preRoll`, before));
    expectFrom("Roll#total, set by our _evaluate", roll.total, -2);
    expect(roll.dice[0] instanceof foundry.dice.terms.Die, "a Die from RollTerm.fromData");
    const message = expect(await underVisibility("self", () => roll.toMessage()), "a message");
    try {
      expectFrom("Roll#total, once stored in a message", message.rolls[0]?.total, roll.total);
      expect((await message.renderHTML()).querySelector(".pda-test"), "our CHAT_TEMPLATE in ChatMessage#renderHTML");
    } finally {
      await message.delete();
    }
  },

  async notices() {
    ui.sidebar?.collapse();
    await eventually(() => boxOf("chat").width === 0, "the chat out of sight");
    const card = await rollCard("public");
    const selector = `#chat-notifications [data-message-id="${card.id}"]`;
    await waitUntil(() => document.querySelector(selector), NOTICE_MS);
    need(document.querySelector(selector), "chat notices as cards, and room for them");
    announceCard(card);
    const dismiss = await find(document, `${selector} [data-action=dismissMessage]`);
    dismiss.click();
    await eventually(() => !dismiss.isConnected, "a dismissed notice");
  },

  async header() {
    const card = await rollCard("public");
    let isInPlace = false;
    const see = (message: ChatMessage, html: HTMLElement): void =>
      void (isInPlace ||= message === card && !!html.querySelector(".pda-card"));
    namedHooks.on("renderChatMessageHTML", see);
    await card.renderHTML().finally(() => namedHooks.off("renderChatMessageHTML", see));
    expect(isInPlace, "our card in place before the hook renderChatMessageHTML");
    await find(ui.chat?.element, `.pda-message[data-message-id="${card.id}"] [data-action=deleteMessage]`);
  },

  messages: () =>
    hearing(["createChatMessage", "updateChatMessage", "deleteChatMessage"], async () => {
      for (const method of ["_onCreate", "_onUpdate"]) expect(method in ChatMessage.prototype, `ChatMessage#${method}`);
      const card = await rollCard("self");
      await write(card, { flavor: SYSTEM_ID });
      await card.delete();
    }),

  async requests() {
    const check = expect(ruleSetOfType(hero().type), "a rule set").checks.usual;
    const message = expect(await api.requestRoll([hero()], { check }, { dialog: false }), "a roll request");
    const read = (): LoadedRequest => expect(loadRequest(message), "a request that reads");
    try {
      const [line = ""] = read().request.rollers;
      (await find(ui.chat?.element, `[data-request="${message.id}"] [data-pda=answerRequest]`)).click();
      await eventually(() => read().answers[line]?.length === 1, "a roll on the actor");
      const first = expect(read().answers[line]?.[0], "an answer");
      expect(
        !(await saveAnswer(hero(), `${message.id}-${line}`, 0, first)),
        "a flag's keys to keep the order of their writes",
      );
      await saveRequest(read(), { closed: true });
      expectFrom("A request's BooleanField, after ChatMessage#update", read().closed, true);
      expectFrom("The rolls that it then holds", read().answers[line]?.length, 1);
    } finally {
      await message.delete();
    }
    await saveAnswer(hero(), "later", 0, { events: [], result: { success: true, margin: 0 } });
    expect(
      Object.values(hero().getFlag(SYSTEM_ID, "answers") ?? {}).includes(null),
      "null in place of a flag's object",
    );
  },

  async secrets() {
    const { id } = anyPlayer();
    const card = await repost(await rollCard("public"), { author: id, whisper: [id] });
    expectFrom("ChatMessage#author, set to a player by the GM", card.author?.id, id);
    expect(
      !(await card.renderHTML()).querySelector("[data-exchange], .pda-test"),
      "no card where isContentVisible is false",
    );
  },
};
