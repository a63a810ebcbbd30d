import { isOfEffect } from "../../engine/effects/terms.ts";
import type { FightEvent } from "../../engine/fight/events.ts";
import { helpsOf, type Term, type Test } from "../../engine/rolls/spec.ts";
import type { Narrator } from "../../words/narrator.ts";
import { signed } from "../words.ts";

export function termLabel(narrator: Narrator, term: Term): string {
  const { key, of, text } = term.secret && game.user.isGM ? { ...term, ...term.secret } : term;
  const plain = text ?? narrator.text(`terms.${key}`);
  const label = of ? narrator.text("card.ofTarget", { label: plain }) : plain;
  return withEffects(narrator, label, term.changes);
}

/** "Agilité [Vertige −2]": a number, and the effects that it holds. */
function withEffects(narrator: Narrator, label: string, effects: readonly Term[] = []): string {
  const said = effects.map((one) => `${termLabel(narrator, one)} ${signed(one.value)}`);
  return said.length > 0 ? narrator.text("effects.within", { label, effects: said.join(", ") }) : label;
}

/** Give it terms that are signed as helps. */
export function termViews(
  narrator: Narrator,
  terms: readonly Term[] = [],
): { label: string; value: string; tone: "help" | "hindrance" }[] {
  return terms.map((term) => ({
    label: termLabel(narrator, term),
    value: signed(term.value),
    tone: term.value < 0 ? "hindrance" : "help",
  }));
}

/** "Base 4 + Niveau 2 − Moyen 2 = 4", or with a lead such as "d10", "d10 − Agilité 2". */
export function explainTerms(narrator: Narrator, terms: readonly Term[], lead?: string): string {
  const parts = terms.map(
    (term) => `${term.value < 0 ? "−" : "+"} ${termLabel(narrator, term)} ${Math.abs(term.value)}`,
  );
  if (lead !== undefined) return [lead, ...parts].join(" ");
  const total = narrator.say(terms.reduce((all, { value }) => all + value, 0));
  return terms.length > 1
    ? `${parts.join(" ").replace(/^\+ /, "")} = ${total}`
    : (parts[0]?.replace(/^\+ /, "") ?? total);
}

type RollEvent = Pick<FightEvent, "type" | "actor"> & { test: Test };

export const isRoll = (event: FightEvent): event is FightEvent & RollEvent => event.test !== undefined;

/** One of the few numbers that a folded card shows. */
export interface FigureView {
  text: string;
  verdict?: "success" | "failure";
  verdictLabel?: string;
}

/** A die that only settles the roll `before` it, such as a critical's, is labelled after what became of that roll. */
function verdictOf(narrator: Narrator, { type, test }: RollEvent, before?: Test): Omit<FigureView, "text"> {
  const { success, remark } = test;
  const verdict = success === undefined ? undefined : success ? "success" : "failure";
  const plain = verdict && narrator.text(`card.${verdict}`);
  const key = remark ? `remarks.${remark}` : `sequels.${type}.${before?.remark ?? "plain"}`;
  return { verdict, verdictLabel: remark || narrator.has(key) ? narrator.text(key, { verdict: plain ?? "" }) : plain };
}

function totalOf(narrator: Narrator, { total, goal }: Test): string {
  return goal?.kind === "each" ? narrator.text("card.successes", { total }) : narrator.say(total);
}

/** "contre Défense 11": by the roll's own name for its goal, or else by the goal's kind. */
function goalOf(narrator: Narrator, { type, test: { goal } }: RollEvent): string | undefined {
  if (!goal) return undefined;
  return narrator.text(`against.${narrator.has(`against.${type}`) ? type : goal.kind}`, { value: goal.value });
}

/** "Attaque 9 contre Défense 11". A pool is decided by its successes alone. */
export function figureView(narrator: Narrator, event: RollEvent, before?: Test): FigureView {
  const { type, test } = event;
  const { verdict, verdictLabel } = verdictOf(narrator, event, before);
  // A plain verdict is only an icon.
  const aside = (test.remark || !verdict) && verdictLabel;
  const parts = [
    narrator.text(`rolls.${type}`),
    totalOf(narrator, test),
    test.goal?.kind !== "each" && goalOf(narrator, event),
    aside && `(${aside})`,
  ];
  return { text: parts.filter(Boolean).join(" "), verdict, verdictLabel };
}

export function testView(narrator: Narrator, event: RollEvent, before?: Test): object {
  const { type, test, actor = "" } = event;
  const { faces, sides, terms, goal, marks } = test;
  const goalText = goalOf(narrator, event);
  const inGoal = goal?.terms?.filter(isOfEffect).flatMap((term) => term.changes ?? term);
  return {
    title: narrator.text(`rolls.${type}`),
    roller: narrator.knows(actor) && narrator.say({ fighter: actor }),
    sides,
    faces: faces.map((face, i) => ({ face, mark: marks?.[i] })),
    terms: termViews(narrator, helpsOf(test)),
    takenOff: goal?.kind === "atMost" && terms.length > 0,
    total: totalOf(narrator, test),
    showsTotal: goal?.kind === "each" || terms.length > 0 || faces.length > 1,
    goal: goalText && withEffects(narrator, goalText, inGoal),
    goalHint: goal?.terms && explainTerms(narrator, goal.terms),
    ...verdictOf(narrator, event, before),
  };
}
