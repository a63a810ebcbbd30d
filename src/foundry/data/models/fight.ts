import type { Fight, Fighter } from "../../../engine/fight/fight.ts";
import type { GivenAnswers } from "../../../engine/moves/answers.ts";
import { FIGHT_FRAME } from "../frames.ts";
import { parseStored } from "../json-text.ts";
import { TextField } from "./fields.ts";

/** What the Combat stores. Characters are not in it: they live on the actors. */
export interface StoredFight {
  /** The last journal entry written here. */
  seq: number;
  /** The card that waits for the GM's confirmation. */
  held?: string;
  /** The NPCs play by themselves whenever they are awaited. */
  autoNpcs?: boolean;
  /** Like `autoNpcs`, they are no part of the fight: an undo leaves them on. */
  answers?: GivenAnswers;
  fight?: Omit<Fight, "fighters"> & { fighters: Pick<Fighter, "id" | "side" | "presence" | "state">[] };
}

/** The `system` of a Combat. */
export class FightModel extends foundry.abstract.TypeDataModel<{ fight: TextField }, Combat.Implementation> {
  static override LOCALIZATION_PREFIXES = ["PDA.models.fight"];

  static override defineSchema(): { fight: TextField } {
    return { fight: new TextField() };
  }

  /** A new copy at each reading, which the rules may change. Nothing if the text is cut short or of another shape. */
  get parsed(): StoredFight | undefined {
    return this.fight ? parseStored<StoredFight>(this.fight, FIGHT_FRAME) : { seq: 0 };
  }
}
