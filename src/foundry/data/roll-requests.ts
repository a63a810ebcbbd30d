// A player may write her actor, and not the GM's message. So an answer is written on the actor, where it needs no GM,
// and a GM's client copies it to the message, where it outlives the actor and is out of the player's reach.
import * as v from "valibot";
import type { RuleSet } from "../../engine/fight/rule-set.ts";
import type { RequestAnswer, RequestAnswers } from "../../engine/requests/answer.ts";
import type { RequestState } from "../../engine/requests/outcome.ts";
import { linesOf, termsSchema, type RollRequest } from "../../engine/requests/roll-request.ts";
import { findRuleSet } from "../../rules/index.ts";
import { SYSTEM_ID } from "../system.ts";
import { actorAt } from "./characters.ts";
import { CARD_FRAME } from "./frames.ts";
import { parseStored } from "./json-text.ts";
import { RollRequestModel } from "./models/roll-request.ts";
import { write } from "./write.ts";

const REQUEST_FRAME = v.object({
  ...termsSchema.entries,
  ruleSet: v.string(),
  rollers: v.array(v.string()),
  cast: CARD_FRAME.entries.cast,
});

const ANSWER_FRAME = v.object({
  events: CARD_FRAME.entries.events,
  result: v.object({ success: v.boolean(), margin: v.number() }),
  tie: v.optional(v.array(v.number())),
});

const ANSWERS_FRAME = v.record(v.string(), v.array(ANSWER_FRAME));

/** A roll request read from Foundry, with the actors behind its lines. */
export interface LoadedRequest extends RequestState {
  id: string;
  message: ChatMessage;
  ruleSet: RuleSet;
  /** Those that still exist. */
  actors: Map<string, Actor>;
}

/** By `<message>-<line>`, then by `<rank>-<random id>`. */
const slotsOf = (actor: Actor | undefined): Record<string, Record<string, string> | null> =>
  actor?.getFlag(SYSTEM_ID, "answers") ?? {};

/** Two tabs may roll at once. Their writes are merged in the order that they land, and the first stands. */
function standingAt(actor: Actor | undefined, slot: string, rank: number): [key: string, text: string] | undefined {
  return Object.entries(slotsOf(actor)[slot] ?? {}).find(
    ([key, text]) => key.startsWith(`${rank}-`) && parseStored(text, ANSWER_FRAME),
  );
}

/** Nothing if the message is no request, or cannot be read. */
export function loadRequest(message: ChatMessage | undefined): LoadedRequest | undefined {
  if (!message?.id || !(message.system instanceof RollRequestModel) || message.author?.isGM === false) return undefined;
  const { id, system } = message;
  const request = parseStored<RollRequest>(system.request, REQUEST_FRAME);
  const ruleSet = findRuleSet(request?.ruleSet);
  if (!request || !ruleSet) return undefined;
  const answers = parseStored<RequestAnswers>(system.answers, ANSWERS_FRAME) ?? {};
  const actors = new Map<string, Actor>();
  for (const line of linesOf(request)) {
    const actor = actorAt(request.cast[line]?.uuid ?? "");
    if (actor) actors.set(line, actor);
    const own = (answers[line] ??= []);
    while (!system.closed && own.length < request.tries) {
      const answer = parseStored<RequestAnswer>(standingAt(actor, `${id}-${line}`, own.length)?.[1], ANSWER_FRAME);
      if (!answer) break;
      own.push(answer);
    }
  }
  return { id, message, ruleSet, request, answers, actors, closed: system.closed, revealed: system.revealed };
}

/** The ids of the requests that are not closed, oldest first. The chat is searched once, as the world opens. */
const open = new Set<string>();

/** Call it for each message of the world, then for each that is written or deleted. Says whether it is a request. */
export function noteRequest({ id, system }: ChatMessage): boolean {
  if (!id || !(system instanceof RollRequestModel)) return false;
  if (!system.closed && game.messages.has(id)) open.add(id);
  else open.delete(id);
  return true;
}

export function openRequests(): LoadedRequest[] {
  return [...open].flatMap((id) => loadRequest(game.messages.get(id)) ?? []);
}

/** Resolves to false if another roll had taken that place. The same write clears what closed requests have left. */
export async function saveAnswer(actor: Actor, slot: string, rank: number, answer: RequestAnswer): Promise<boolean> {
  const key = `${rank}-${foundry.utils.randomID()}`;
  const spent = Object.entries(slotsOf(actor)).filter(([name, held]) => held && !open.has(name.split("-")[0] ?? ""));
  const answers = {
    ...Object.fromEntries(spent.map(([name]) => [name, null])),
    [slot]: { [key]: JSON.stringify(answer) },
  };
  await write(actor, { flags: { [SYSTEM_ID]: { answers } } });
  return standingAt(actor, slot, rank)?.[0] === key;
}

/** For a GM: copies the answers to the message, with whatever else changes there. */
export async function saveRequest(
  { message, answers }: LoadedRequest,
  changes: Pick<RequestState, "closed" | "revealed"> = {},
): Promise<void> {
  await write(message, { system: { ...changes, answers: JSON.stringify(answers) } });
}
