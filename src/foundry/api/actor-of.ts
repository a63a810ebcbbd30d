import { refusal } from "../../engine/phrase.ts";
import { actorAt } from "../data/characters.ts";
import { warn } from "../words.ts";

/** Tells the user if there is none, as when a macro passes the character of a user who has not chosen one. */
export function actorOf(who: Actor | string | null | undefined): Actor | undefined {
  const actor = typeof who === "string" ? actorAt(who) : who;
  if (actor instanceof Actor) return actor;
  warn(refusal(typeof who === "string" ? "actorGone" : "macroNeedsActor"));
  return undefined;
}
