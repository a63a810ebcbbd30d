import type { Term } from "../../engine/events.ts";
import { getFighter, type Fight, type Fighter, type Shape } from "../../engine/fight.ts";
import type { Narrator } from "../../words/narrator.ts";
import { SELF, type Stage } from "../data/stage.ts";
import { narratorFor } from "../words.ts";
import { fieldView, type FieldView } from "./field-view.ts";
import { explainTerms } from "./test-view.ts";

/** What a rule set builds its sheet from. Each method gives the context of the partial of the same name. */
export class SheetKit<S extends Shape = Shape> {
  /** The character alone, outside any fight, with the world's house rules. */
  readonly fight: Fight<S>;
  readonly fighter: Fighter<S>;
  readonly narrator: Narrator;

  constructor(
    stage: Stage,
    private readonly actor: Actor,
    private readonly rootId: string,
    /** The same character in its running fight, if it is in one. */
    readonly fighting?: { fight: Fight<S>; fighter: Fighter<S> },
  ) {
    this.fight = stage.fight as Fight<S>;
    this.fighter = getFighter(this.fight, SELF);
    this.narrator = narratorFor(stage);
  }

  /** `pda-field`, or `pda-input` for the control alone: the stored field at this path. */
  field(path: string): FieldView {
    return fieldView(this.actor, path, this.narrator, this.rootId);
  }

  /** `pda-button`: plays a sheet action. `label` is a key, by default `moves.<type>`. */
  button(type: string, args: object = {}, label = `moves.${type}`, hint?: string): object {
    return { order: JSON.stringify({ type, args }), label: this.narrator.text(label), hint };
  }

  /** `pda-total`: a number that explains itself on hover. */
  total(label: string, value: number, terms: readonly Term[]): object {
    const hint = terms.length > 0 ? this.explain(terms) : undefined;
    return { label: this.narrator.text(label), value: this.narrator.say(value), hint };
  }

  explain(terms: readonly Term[], lead?: string): string {
    return explainTerms(this.narrator, terms, lead);
  }
}
