import { waitingFor } from "../../referee/queue-store.ts";
import type { FighterView, FightView } from "./fight-view.ts";

/** The context of a `pda-answers`. */
export interface AnswersView {
  fighter: string;
  label: string;
  toggles: { id: string; label: string; hint: string; given: boolean }[];
}

/** A fighter's standing answers, for its owners alone, whether or not it is awaited. */
export function answersView({ loaded, narrator }: FightView, { id, owned }: FighterView): AnswersView | undefined {
  const { ruleSet, fight, answers } = loaded;
  if (!owned || fight.phase === "over") return undefined;
  const given = new Map(answers?.[id]?.map((answer) => [answer, true]));
  for (const { instruction } of waitingFor(loaded, id))
    if (instruction.kind === "answer") given.set(instruction.answer, instruction.enabled);
  const blanks = { actor: { fighter: id } };
  return {
    fighter: id,
    label: narrator.text("answers.of", blanks),
    toggles: Object.keys(ruleSet.answers.standing).map((answer) => ({
      id: answer,
      label: narrator.text(`answers.${answer}.name`, blanks),
      hint: narrator.text(`answers.${answer}.hint`, blanks),
      given: !!given.get(answer),
    })),
  };
}

/** The names of those that are on, where there is no room for the toggles. */
export function givenAnswers(view: FightView, one: FighterView): string[] {
  const toggles = view.loaded.answers?.[one.id]?.length ? answersView(view, one)?.toggles : undefined;
  return toggles?.flatMap(({ given, label }) => (given ? label : [])) ?? [];
}
