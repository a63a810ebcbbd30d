import { visibleTo } from "../../engine/fight/visibility.ts";
import { orRefusal } from "../../engine/moves/judge.ts";
import { Refusal } from "../../engine/phrase.ts";
import { outcomeOf } from "../../engine/requests/outcome.ts";
import { askForRoll } from "../applications/requests/asking.ts";
import { requestOutcome } from "../applications/requests/index.ts";
import { draftRequest, postRequest } from "../applications/requests/posting.ts";
import { loadRequest } from "../data/roll-requests.ts";
import { viewer, warn } from "../words.ts";

export async function requestRoll(
  rollers: Actor[],
  terms: object,
  opponent: Actor | undefined,
  dialog: boolean,
): Promise<ChatMessage | undefined> {
  if (dialog) return askForRoll(rollers, { terms, opponent });
  const draft = orRefusal(() => draftRequest(rollers, terms, opponent));
  return draft instanceof Refusal ? void warn(draft.reason) : postRequest(draft);
}

/** Shows no more than this user's card does. */
export function readRequest(message: unknown): object | undefined {
  const loaded = message instanceof ChatMessage ? loadRequest(message) : undefined;
  const account = loaded && requestOutcome(loaded.message);
  if (!account) return undefined;
  const { events, cast } = visibleTo(account, viewer());
  const { awaited, success } = outcomeOf(loaded.ruleSet, loaded);
  const knowsVerdict = events.some(({ role }) => role === "lead");
  return { events, cast, awaited: awaited.filter((line) => line in cast), success: knowsVerdict ? success : undefined };
}
