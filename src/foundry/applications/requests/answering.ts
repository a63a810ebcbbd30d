import type { CheckArgs } from "../../../engine/checks/check.ts";
import { getFighter } from "../../../engine/fight/fight.ts";
import type { Field } from "../../../engine/moves/form.ts";
import { Refusal, refuse } from "../../../engine/phrase.ts";
import { stepAnswer } from "../../../engine/requests/answer.ts";
import { awaitedLines } from "../../../engine/requests/outcome.ts";
import { askedOf, OPPONENT } from "../../../engine/requests/roll-request.ts";
import { withRealDice } from "../../../engine/rolls/real-dice.ts";
import { gmIds } from "../../data/card.ts";
import { saveCharacters, type LoadedFight } from "../../data/loaded-fight.ts";
import { playersOf } from "../../data/players.ts";
import { loadRequest, saveAnswer, type LoadedRequest } from "../../data/roll-requests.ts";
import { DiceBox } from "../../dice/dice-box.ts";
import { showPrivately } from "../../dice/dice-so-nice.ts";
import { callPostRoll } from "../../dice/hooks.ts";
import { isFromNewerRelease } from "../../migrations.ts";
import { createQueue } from "../../wait.ts";
import { decline, narratorFor, text } from "../../words.ts";
import { ask } from "../dialogs/confirm.ts";
import { MoveForm } from "../dialogs/move-form.ts";
import { loadLines } from "./lines.ts";

/** One roll of one line. Its `rank` is what makes a second click on it count for nothing. */
export interface LineRoll {
  request: string;
  line: string;
  rank: number;
}

const inTurn = createQueue();

/** A line's character, with whomever its roll is made against. */
export function loadLine(loaded: LoadedRequest, line: string): LoadedFight {
  const { against = line } = askedOf(loaded.request, line).args;
  return loadLines(loaded, [line, against], loaded.request.cast);
}

/** What is left to the roller, such as to spend Willpower. */
export function choiceFields({ request }: LoadedRequest, { ruleSet, fight }: LoadedFight, line: string): Field[] {
  return ruleSet.checks.choices?.(getFighter(fight, line), askedOf(request, line).check) ?? [];
}

/** The awaited lines that no player who is online could roll. */
export function absentLines(loaded: LoadedRequest): string[] {
  return awaitedLines(loaded).filter((line) => {
    const actor = loaded.actors.get(line);
    return actor && !playersOf(actor).some(({ active }) => active);
  });
}

function judgeRoll({ request, line, rank }: LineRoll): { loaded: LoadedRequest; actor: Actor } {
  if (isFromNewerRelease()) refuse("newerFormat");
  const loaded = loadRequest(game.messages.get(request)) ?? refuse("requestGone");
  const actor = loaded.actors.get(line) ?? refuse("actorGone");
  if (!actor.isOwner) refuse("notOwner");
  if (loaded.answers[line]?.length !== rank) refuse("alreadyRolled");
  if (!awaitedLines(loaded).includes(line)) refuse("requestOver");
  return { loaded, actor };
}

function watchersOf({ request }: LoadedRequest, line: string, actor: Actor): string[] {
  if (request.secrecy === "blind") return gmIds();
  const isOpen = request.secrecy === "shown" && line !== OPPONENT && !request.cast[line]?.hidden;
  return isOpen ? game.users.map(({ id }) => id) : [...gmIds(), ...playersOf(actor).flatMap(({ id }) => id ?? [])];
}

/** No die is shown before it is stored, so that a roll which is lost on the way has told nothing. */
async function roll(due: LineRoll, choices?: CheckArgs["choices"]): Promise<void> {
  const { loaded, actor } = judgeRoll(due);
  const { ruleSet, request, id: exchange } = loaded;
  const { line, rank } = due;
  const own = loadLine(loaded, line);
  const box = new DiceBox(own);
  const { result } = await withRealDice(
    (dice, modifiers) => stepAnswer(ruleSet, own.fight, request, dice, { exchange, line, choices, modifiers }),
    box,
    { exchange },
  );
  if (!(await saveAnswer(actor, `${exchange}-${line}`, rank, result.answer))) refuse("alreadyRolled");
  await saveCharacters(own, result.fight);
  const watchers = watchersOf(loaded, line, actor);
  for (const { roll: made } of box.rollsOf({ exchange, events: result.events }) ?? []) {
    showPrivately(made, watchers, !watchers.includes(game.user.id));
    callPostRoll(made);
  }
}

async function askChoices(due: LineRoll): Promise<CheckArgs["choices"]> {
  const { loaded } = judgeRoll(due);
  const own = loadLine(loaded, due.line);
  const form = new MoveForm(own, getFighter(own.fight, due.line), {
    form: () => choiceFields(loaded, own, due.line),
  });
  const answers = await ask({
    title: narratorFor(own).text("requests.choose", { actor: { fighter: due.line } }),
    template: "dialogs/move-fields",
    context: { rows: form.view(narratorFor(own), "pda-request-choices"), game: own.ruleSet.id },
    yes: text("requests.roll"),
  });
  const answerTo = ({ kind, name }: Field): string | boolean | undefined =>
    kind === "flag" ? answers?.has(name) : String(answers?.get(name) ?? "") || undefined;
  return answers && Object.fromEntries(form.fields.map((field) => [field.name, answerTo(field)]));
}

/** Resolves to whether the roll was made. If not, the user has been told why, or has given up. */
export async function answerRequest(due: LineRoll, asks = false): Promise<boolean> {
  try {
    const choices = asks ? await askChoices(due) : {};
    if (choices) await inTurn(() => roll(due, choices));
    return !!choices;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return decline(error.reason, narratorFor(loadRequest(game.messages.get(due.request))));
  }
}

/** Makes every roll that the absent have left, each taking a try in turn. */
export async function rollForAbsent(request: string): Promise<void> {
  for (;;) {
    const loaded = loadRequest(game.messages.get(request));
    const rolls = loaded
      ? absentLines(loaded).map((line) => ({ request, line, rank: loaded.answers[line]?.length ?? 0 }))
      : [];
    const [next] = rolls.sort((a, b) => a.rank - b.rank);
    if (!next || !(await answerRequest(next))) return;
  }
}
