import { SYSTEM_ID } from "../system.ts";
import { text } from "../words.ts";

/** The name of the encounter that a fight was launched from. Its journal keeps it too, since that outlives the Combat. */
export function fightName(document: Combat | JournalEntry | undefined): string | undefined {
  const name: unknown = document && foundry.utils.getProperty(document, `flags.${SYSTEM_ID}.name`);
  return name && typeof name === "string" ? name : undefined;
}

/** The title of one of a fight's journal entries. */
export function underName(name: string | undefined, title: string): string {
  return name ? text("encounters.titled", { name, title }) : title;
}
