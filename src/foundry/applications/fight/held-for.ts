import { heldTarget } from "../../../engine/history/cards.ts";
import { phrase, type Phrase } from "../../../engine/phrase.ts";
import type { LoadedCombat } from "../../data/loaded-fight.ts";
import { readJournal } from "../../referee/journal-store.ts";

/** Where one card hurts several, the GM is asked about each in turn, and must know whom the buttons concern. */
export function heldFor({ combat, held }: LoadedCombat): Phrase | undefined {
  const fighter = held && game.user.isGM && heldTarget(readJournal(combat));
  return fighter ? phrase("card.heldFor", { target: { fighter } }) : undefined;
}
