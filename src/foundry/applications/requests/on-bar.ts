import { awaitedLines } from "../../../engine/requests/outcome.ts";
import { OPPONENT } from "../../../engine/requests/roll-request.ts";
import { openRequests, type LoadedRequest } from "../../data/roll-requests.ts";
import { text } from "../../words.ts";
import { requestView } from "./request-view.ts";

/** The requests that this player has answered here, whose result stays on her bar: its card may be far up the chat. */
const answered = new Set<string>();
/** Those put away, each with what it then awaited of this user. It comes back if that changes. */
const putAway = new Map<string, string>();

const owns = ({ actors }: LoadedRequest, line: string): boolean => !!actors.get(line)?.isOwner;
const dueIn = (loaded: LoadedRequest): string[] => awaitedLines(loaded).filter((line) => owns(loaded, line));

export function noteAnswered(id: string): void {
  answered.add(id);
}

export function putRequestAway(loaded: LoadedRequest): void {
  putAway.set(loaded.id, dueIn(loaded).join());
}

/** A result that has been on view since before a round began must not go on crowding the fight's buttons. */
export function putAnsweredAway(): void {
  for (const loaded of onBar()) if (dueIn(loaded).length === 0) putRequestAway(loaded);
}

/** The GM follows every request until it is closed. */
function onBar(): LoadedRequest[] {
  return openRequests().filter((loaded) => {
    const due = dueIn(loaded);
    return (game.user.isGM || due.length > 0 || answered.has(loaded.id)) && putAway.get(loaded.id) !== due.join();
  });
}

/** The ids of the requests that wait on this player. */
export function requestsDue(): string[] {
  return game.user.isGM ? [] : onBar().flatMap((loaded) => (dueIn(loaded).length > 0 ? loaded.id : []));
}

export function barRequests(): { call: boolean; title: string; game?: string; list: object[] } | undefined {
  const shown = onBar();
  if (shown.length === 0) return undefined;
  const { isGM } = game.user;
  const call = requestsDue().length > 0;
  return {
    call,
    title: text(call ? "requests.call" : "requests.title", { count: shown.length }),
    game: shown[0]?.ruleSet.id,
    list: shown.flatMap((loaded) => {
      try {
        // Whoever plays the opponent must see whom she is up against.
        return requestView(loaded, (line) => !isGM && (owns(loaded, line) || owns(loaded, OPPONENT)));
      } catch {
        // Its card says that it is damaged.
        return [];
      }
    }),
  };
}
