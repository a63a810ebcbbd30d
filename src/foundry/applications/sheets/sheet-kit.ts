import { getFighter, type Character, type Fight, type Fighter, type Shape } from "../../../engine/fight/fight.ts";
import { readAt } from "../../../engine/history/changes.ts";
import type { Command } from "../../../engine/moves/command.ts";
import { nonZero, type Term } from "../../../engine/rolls/spec.ts";
import type { Narrator } from "../../../words/narrator.ts";
import { SELF } from "../../data/alone.ts";
import { knownFight } from "../../data/fight-in-view.ts";
import type { LoadedFight } from "../../data/loaded-fight.ts";
import { explainTerms } from "../../dice/test-view.ts";
import { narratorFor } from "../../words.ts";
import { fieldView, type FieldView } from "../field-view.ts";

/** The items whose rows a rule set draws: a power is drawn alike in all. */
export type OwnItem<C extends Character> = Exclude<C["items"][number], { type: "power" }>;

/** How an item looks in its owner's list. */
export interface ItemRow {
  detail?: string;
  /** Clicking the name plays this sheet move; `hint` explains its total on hover. */
  command?: Command;
  hint?: string;
  /** The path of a flag to show as a checkbox, such as `equipped`. */
  toggle?: string;
  /** Offers to set a field that has run down back to this value. */
  refill?: { name: string; value: number };
  /** More sheet moves, as small buttons. */
  buttons?: (Command & { icon: string })[];
}

/** What a rule set builds its sheet from. Each method gives the context of the partial of the same name. */
export class SheetKit<S extends Shape = Shape> {
  /** The character alone, outside any fight, with the world's house rules. */
  readonly fight: Fight<S>;
  readonly fighter: Fighter<S>;
  readonly narrator: Narrator;

  constructor(
    loaded: LoadedFight,
    private readonly actor: Actor,
    readonly rootId: string,
    /** The same character in its running fight, if it is in one. */
    readonly fighting?: { fight: Fight<S>; fighter: Fighter<S> },
  ) {
    this.fight = knownFight(loaded) as Fight<S>;
    this.fighter = getFighter(this.fight, SELF);
    this.narrator = narratorFor(loaded);
  }

  /** `pda-field`, or `pda-input` for the control alone: the stored field at this path. */
  field(path: string): FieldView {
    const view = fieldView(this.actor, path, this.narrator, this.rootId);
    const value = readAt(this.fighter.character, path.split("."));
    const isAltered = typeof value === "number" && value !== view.value;
    return isAltered ? { ...view, altered: this.narrator.text("effectList.countsFor", { value }) } : view;
  }

  /** `pda-button`: plays a sheet move. `label` is a key, by default `moves.<type>`. */
  button(type: string, args: object = {}, label = `moves.${type}`, hint?: string): object {
    return { command: JSON.stringify({ type, args }), label: this.narrator.text(label), hint };
  }

  /** `pda-total`: a number that explains itself on hover. */
  total(label: string, value: number, terms: readonly Term[]): object {
    const hint = nonZero(terms).length > 0 ? this.explain(terms) : undefined;
    return { label: this.narrator.text(label), value: this.narrator.say(value), hint };
  }

  explain(terms: readonly Term[], lead?: string): string {
    return explainTerms(this.narrator, nonZero(terms), lead);
  }
}
