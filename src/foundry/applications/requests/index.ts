import type { Account } from "../../../engine/fight/visibility.ts";
import { refusal } from "../../../engine/phrase.ts";
import { accountOf } from "../../../engine/requests/outcome.ts";
import { RollRequestModel } from "../../data/models/roll-request.ts";
import { loadRequest, noteRequest, openRequests, saveRequest, type LoadedRequest } from "../../data/roll-requests.ts";
import { isFromNewerRelease } from "../../migrations.ts";
import { namedHooks, writeHooks } from "../../named-hooks.ts";
import { render } from "../../system.ts";
import { createQueue } from "../../wait.ts";
import { warn } from "../../words.ts";
import { dataOf } from "../base.ts";
import { redrawCard } from "../cards/chat-log.ts";
import { drawMessage, type MessageBody } from "../cards/message.ts";
import { registerControls, type Control } from "../controls.ts";
import { registerLauncher } from "../launchers.ts";
import { refreshViews } from "../refresh.ts";
import { answerRequest, rollForAbsent } from "./answering.ts";
import { askForRoll } from "./asking.ts";
import { noteAnswered, putAnsweredAway, putRequestAway } from "./on-bar.ts";
import { requestView } from "./request-view.ts";

const inTurn = createQueue();

/** What a request has come to so far, as a card's events, each with its secrecy. Nothing for any other message. */
export function requestOutcome(message: ChatMessage): (Account & { ruleSet: string; exchange: string }) | undefined {
  const loaded = loadRequest(message);
  return loaded && { ruleSet: loaded.ruleSet.id, exchange: loaded.id, ...accountOf(loaded.ruleSet, loaded, loaded.id) };
}

async function bodyOf(message: ChatMessage): Promise<MessageBody> {
  try {
    const loaded = loadRequest(message);
    if (loaded) return { content: await render("requests/card", requestView(loaded)), game: loaded.ruleSet.id };
  } catch (error) {
    console.warn(error);
  }
  return { content: await render("requests/card", { damaged: true }) };
}

/** Reads the request only when its turn comes, so that no write carries answers that are out of date. */
function save(id: string, changes?: Parameters<typeof saveRequest>[1]): Promise<void> {
  return inTurn(async () => {
    const loaded = loadRequest(game.messages.get(id));
    if (loaded && !isFromNewerRelease()) await saveRequest(loaded, changes);
  });
}

function followAnswers(concerns: (loaded: LoadedRequest) => boolean = () => true): void {
  for (const { id } of openRequests().filter(concerns)) {
    redrawCard(id);
    if (game.user.isActiveGM) void save(id);
  }
}

function watchRequests(): void {
  for (const message of game.messages) noteRequest(message);
  for (const hook of writeHooks("ChatMessage"))
    namedHooks.on(hook, (message: ChatMessage) => noteRequest(message) && refreshViews());
  // Wounds and effects change the odds on a card's buttons, as an answer changes its line.
  for (const change of ["update", "delete"]) {
    namedHooks.on(`${change}Actor`, ({ uuid }: Actor) =>
      followAnswers(({ request }) => Object.values(request.cast).some((member) => member.uuid === uuid)),
    );
  }
  Hooks.on("updateCombat", (_combat, changes) => void ("round" in changes && putAnsweredAway()));
  Hooks.on("userConnected", () => followAnswers());
  followAnswers();
  refreshViews();
}

const requestAt = (button: HTMLElement): string => dataOf(button, "request");

const CONTROLS: Record<string, Control> = {
  async answerRequest(button) {
    const due = { request: requestAt(button), line: dataOf(button, "line"), rank: Number(dataOf(button, "rank")) };
    noteAnswered(due.request);
    await answerRequest(due, "asks" in button.dataset);
  },
  rollForAbsent: (button) => rollForAbsent(requestAt(button)),
  closeRequest: (button) => save(requestAt(button), { closed: true }),
  revealRequest: (button) => save(requestAt(button), { revealed: true }),
  putRequestAway(button) {
    const loaded = loadRequest(game.messages.get(requestAt(button)));
    if (loaded) putRequestAway(loaded);
    else warn(refusal("requestGone"));
    refreshViews();
  },
};

/** Call it during `init`. */
export function registerRequests(): void {
  RollRequestModel.draw = (message, options) => drawMessage(message, options, bodyOf);
  registerControls(CONTROLS);
  registerLauncher({
    name: "pdaAskRoll",
    title: "PDA.requests.ask",
    icon: "fa-solid fa-dice-d20",
    gmOnly: true,
    open: () => askForRoll(),
  });
  Hooks.once("ready", watchRequests);
}
