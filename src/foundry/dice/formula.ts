import type { Term } from "../../engine/rolls/spec.ts";
import type { Narrator } from "../../words/narrator.ts";
import { termLabel } from "./test-view.ts";

/** A formula is parsed again each time that it is loaded, so a label holds nothing that Foundry would read. */
export function flavor(label: string): string {
  return `[${label.replace(/[[\]@]/g, "").trim() || "?"}]`;
}

/** " - 2[Perception] + 1[Blessure légère]". Everyone reads a formula, so it names no secret effect. */
export function termsFormula(narrator: Narrator, terms: readonly Term[]): string {
  return terms
    .map(
      ({ secret: _secret, ...term }) =>
        ` ${term.value < 0 ? "-" : "+"} ${Math.abs(term.value)}${flavor(termLabel(narrator, term))}`,
    )
    .join("");
}

/** The terms of a formula, as they are stored once its dice have shown these faces. */
export function evaluatedTerms(formula: string, faces: readonly number[]): foundry.dice.terms.RollTerm[] {
  const { Die, RollTerm } = foundry.dice.terms;
  const results = faces.map((result) => ({ result, active: true }));
  return new Roll(formula).terms.map((term) => {
    const own = term instanceof Die && { results: results.splice(0, term.number) };
    return RollTerm.fromData({ ...term.toJSON(), ...own, evaluated: true });
  });
}

/** Rolls Foundry's own dice, so that its settings and its modules have their say. */
export async function rollFaces(
  { count, sides }: { count: number; sides: number },
  options: Roll.Options,
): Promise<number[]> {
  const { dice } = await new Roll(`${count}d${sides}`).evaluate(options);
  return dice.flatMap(({ results }) => results.map(({ result }) => result));
}
