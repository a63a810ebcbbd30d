import { isKind, type EarlierFigures, type Figure } from "../moves/figures.ts";
import { nameOf, type RollPlace } from "../rolls/dice.ts";
import type { Rolled } from "../rolls/real-dice.ts";
import { ownCardOf } from "./cards.ts";
import type { Journal, Played } from "./journal.ts";
import type { Memory } from "./session.ts";

const figureName = (kind: string, place: RollPlace): string => `${kind}/${nameOf(place)}`;

/** Whether a roll holds all the dice of another. */
export function holdsAll(roll: Rolled | undefined, start: Rolled): roll is Rolled {
  return roll?.sides === start.sides && start.faces.every((face, i) => roll.faces[i] === face);
}

/**
 * Gives each blow of a replay its own dice and rulings, whichever command now plays it. Dice are remembered even from
 * entries that were taken back, so a blow that is made a miss, then a hit again, finds its damage.
 */
export class Recall {
  /** The rolls that the journal does not hold, or not whole: those of this correction, and of its previews. */
  readonly added = new Map<string, Rolled>();
  private readonly journaled = new Map<string, Rolled>();
  private readonly figures = new Map<string, Figure>();

  constructor(journal: Journal, script: readonly Played[], previewed: readonly Rolled[] = []) {
    for (const roll of journal.entries.flatMap(({ played }) => played.flatMap(({ rolls }) => rolls))) {
      if (!holdsAll(this.journaled.get(nameOf(roll)), roll)) this.journaled.set(nameOf(roll), roll);
    }
    for (const figure of script.flatMap(({ figures, dormant = [] }) => [...dormant, ...figures])) {
      this.figures.set(figureName(figure.kind, figure), figure);
    }
    // What the table has rolled since comes before what a preview had.
    this.remember(previewed.filter((roll) => holdsAll(roll, this.journaled.get(nameOf(roll)) ?? roll)));
  }

  remember(rolls: readonly Rolled[]): void {
    for (const roll of rolls) if (!holdsAll(this.rollAt(roll), roll)) this.added.set(nameOf(roll), roll);
  }

  /** Leaves each ruling that a replay has not reached with the command that opened its card. */
  keepUnreached(replayed: readonly Played[]): void {
    const reached = new Set(replayed.flatMap(({ figures }) => figures.map((one) => figureName(one.kind, one))));
    for (const [name, figure] of this.figures) {
      const opener =
        figure.ruled !== undefined && !reached.has(name) && replayed.find((one) => ownCardOf(one) === figure.card);
      if (opener) (opener.dormant ??= []).push(figure);
    }
  }

  private rollAt(place: RollPlace): Rolled | undefined {
    return this.added.get(nameOf(place)) ?? this.journaled.get(nameOf(place));
  }

  /** A command finds its own record first. The roll of a `shared` answer follows it from one blow's card to another's. */
  memoryOf({ rolls = [], figures = [] }: Partial<Played> = {}, shared = false): Memory {
    const own = <T extends RollPlace>(list: T[], { card, key }: RollPlace): T | undefined =>
      list.find((one) => one.key === key && one.card === card) ??
      (shared && rolls[0]?.key === key ? list.find((one) => one.key === key) : undefined);
    const figure: EarlierFigures = (kind, place) => {
      const ofKind = figures.filter((one) => isKind(one, kind));
      const found = own(ofKind, place) ?? this.figures.get(figureName(kind, place));
      return found && isKind(found, kind) ? found : undefined;
    };
    const rolled = (place: RollPlace): Rolled | undefined => {
      const [mine, latest] = [own(rolls, place), this.rollAt(place)];
      return !mine || holdsAll(latest, mine) ? latest : mine;
    };
    return { figure, rolled, isNew: (place) => !own(rolls, place) && !this.journaled.has(nameOf(place)) };
  }
}
