import type { Command } from "../moves/command.ts";
import type { Blanks } from "../phrase.ts";
import type { Test } from "../rolls/spec.ts";

export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/**
 * What happened, as data. With a `test`, a card shows it as a roll titled `rolls.<type>`; without one, as the sentence
 * `events.<type>`, whose blanks are `actor`, `target` and `data`.
 */
export interface FightEvent {
  /** For a roll, the purpose that was given to the dice. */
  type: string;
  /** The events of one exchange share a card. By default, the command's own exchange. */
  exchange?: string;
  actor?: string;
  target?: string;
  data?: Blanks;
  test?: Test;
  /** Ids in the rule set's `rules`. */
  rules?: readonly string[];
  /**
   * `lead`: the card's headline, until a later lead replaces it; the recap tells the last one.
   * `announce`: a lead that only says what is coming. `quiet`: for the journal, not for a card.
   */
  role?: "lead" | "announce" | "quiet";
  /** One row of a card that many fighters share. Keeping it secret hides no other. */
  listed?: boolean;
  /** The order that its card's rolls have given, as fighters' ids. */
  order?: string[];
  /** Harm dealt outside a fight, which waits for the Apply button. */
  harm?: object;
  /** Anything else that waits there: a move to be played for the target. */
  pending?: Pick<Command, "type" | "args">;
  /** For a die that breaks a tie, some of the others who are tied. If all are hidden, the die would give them away. */
  rivals?: { fighter: string }[];
  /** A secret effect's: players see nothing of this event, or of its whole card. */
  unseen?: "event" | "card";
  secret?: { visibility: Exclude<Visibility, "public">; user: string };
}
