import { derivedId } from "../system.ts";
import { cardOf } from "./card.ts";
import { loadRequest } from "./roll-requests.ts";

/** The id of the self-check's folder, hero, scene and combat. Being fixed, it also finds what a run cut short has left. */
export const SCRATCH = derivedId("self-check");

/** Whether a message is the self-check's. */
export function isScratch(message: ChatMessage): boolean {
  return JSON.stringify(cardOf(message) ?? loadRequest(message)?.request ?? "").includes(SCRATCH);
}
