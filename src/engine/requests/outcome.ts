// What a roll request has come to follows from its answers alone, so every client finds it, with or without a GM.
import { checkTold } from "../checks/check-move.ts";
import { prevails } from "../checks/roll.ts";
import { checkLabel } from "../checks/traits.ts";
import type { FightEvent } from "../fight/events.ts";
import { createFight } from "../fight/roster.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import type { Account } from "../fight/visibility.ts";
import { Transcript } from "../moves/transcript.ts";
import { listedDice } from "../rolls/dice.ts";
import type { RequestAnswer, RequestAnswers } from "./answer.ts";
import { askedOf, isBackstage, linesOf, OPPONENT, type RollRequest } from "./roll-request.ts";

export interface RequestState {
  request: RollRequest;
  answers: RequestAnswers;
  /** The GM has stopped waiting: those who have not rolled are left out. */
  closed?: boolean;
  revealed?: boolean;
}

export interface LineOutcome {
  id: string;
  events: FightEvent[];
  /** In an opposed test, whether it prevails. Undefined until that is known. */
  success?: boolean;
}

export interface RequestOutcome {
  lines: LineOutcome[];
  /** The lines that have a roll to make. */
  awaited: string[];
  /** Of an extended test. */
  progress?: FightEvent;
  verdict?: FightEvent;
  /** Of a group test or an extended one, once it is decided. */
  success?: boolean;
}

/** What a roll adds to an extended test. A bare success, by no margin, still counts. */
export function gainOf({ result }: Pick<RequestAnswer, "result">): number {
  return result.success ? Math.max(result.margin, 1) : 0;
}

export function successesNeeded(kind: "one" | "half" | "all", rollers: number): number {
  return { one: 1, half: Math.ceil(rollers / 2), all: rollers }[kind];
}

function totalOf({ request, answers }: RequestState): number {
  return request.rollers.flatMap((id) => answers[id] ?? []).reduce((total, answer) => total + gainOf(answer), 0);
}

export function awaitedLines(state: RequestState): string[] {
  const { request, answers, closed } = state;
  if (closed || totalOf(state) >= (request.goal ?? Infinity)) return [];
  return linesOf(request).filter((id) => (answers[id]?.length ?? 0) < request.tries);
}

/** For the GM alone. `listed` keeps it from veiling the rest of the card. */
function kept(isKept: boolean, event: FightEvent): FightEvent {
  return isKept ? { ...event, listed: true, secret: { visibility: "blind", user: "" } } : event;
}

/** Which are kept from the players: the figures that tell the difficulty, and the results. */
function secretsOf({ request: { secrecy }, revealed }: RequestState): { figures: boolean; results: boolean } {
  return { figures: !revealed && secrecy !== "shown", results: !revealed && secrecy === "blind" };
}

function opposeLine(ruleSet: RuleSet, state: RequestState, id: string): Omit<LineOutcome, "id"> {
  const [own, other] = [state.answers[id]?.[0], state.answers[OPPONENT]?.[0]];
  if (!own || !other) return { events: [] };
  const transcript = new Transcript(ruleSet, listedDice([...(own.tie ?? [])]), { exchange: "" });
  const context = transcript.contextFor(createFight(ruleSet, []));
  const success = state.request.opposing?.initiates
    ? !prevails(context, { id: OPPONENT }, other.result, { id }, own.result)
    : prevails(context, { id }, own.result, { id: OPPONENT }, other.result);
  const { figures, results } = secretsOf(state);
  const told = { type: `request.${success ? "won" : "lost"}`, actor: id, target: OPPONENT };
  return { success, events: [...transcript.events.map((event) => kept(figures, event)), kept(results, told)] };
}

function lineOutcome(ruleSet: RuleSet, state: RequestState, id: string): LineOutcome {
  const { request, answers } = state;
  const { figures, results } = secretsOf(state);
  const own = answers[id] ?? [];
  // Nobody decides to spend Willpower in view of the roll to beat.
  const isEarly = id === OPPONENT && awaitedLines(state).length === request.rollers.length;
  const events = own.flatMap(({ events: rolls, result }) => [
    ...rolls.map((roll) => kept(figures || isEarly, roll)),
    ...(request.opposing
      ? []
      : [kept(results, { ...checkTold(id, askedOf(request, id).check, result), role: undefined })]),
  ]);
  if (!request.opposing) return { id, events, success: own.at(-1)?.result.success };
  const opposed = id === OPPONENT ? { events: [] } : opposeLine(ruleSet, state, id);
  return { id, ...opposed, events: [...events, ...opposed.events] };
}

function verdictOf(
  state: RequestState,
  lines: LineOutcome[],
  waiting: number,
): Pick<RequestOutcome, "verdict" | "success"> {
  const { kind, goal = 0, rollers } = state.request;
  const settled = lines.filter(({ success }) => success !== undefined);
  const [successes, count] = [settled.filter(({ success }) => success).length, settled.length];
  const told = (type: string): FightEvent => ({ type: `request.${type}`, data: { successes, count } });
  if (count === 0) return waiting > 0 ? {} : { verdict: told("withdrawn") };
  if (kind === "extended") {
    const success = totalOf(state) >= goal;
    return waiting > 0 ? {} : { success, verdict: told(success ? "reached" : "missed") };
  }
  if (kind === "each" || kind === "opposed") {
    if (waiting > 0) return {};
    return {
      verdict: rollers.length === 1 ? settled[0]?.events.at(-1) : told(`${kind}.${successes > 0 ? "some" : "none"}`),
    };
  }
  const needed = successesNeeded(kind, count + waiting);
  const success = successes >= needed;
  return success || successes + waiting < needed ? { success, verdict: told(success ? "passed" : "failed") } : {};
}

export function outcomeOf(ruleSet: RuleSet, state: RequestState): RequestOutcome {
  const { request } = state;
  const { figures, results } = secretsOf(state);
  const lines = linesOf(request).map((id) => lineOutcome(ruleSet, state, id));
  const awaited = awaitedLines(state);
  const { verdict, success } = verdictOf(state, lines, awaited.length);
  const progress = request.goal
    ? kept(figures, { type: "request.progress", data: { total: totalOf(state), goal: request.goal } })
    : undefined;
  return { lines, awaited, progress, success, verdict: verdict && kept(results, { ...verdict, role: "lead" }) };
}

/** The whole of a request as the events of one card, each with its secrecy. Read it through `visibleTo`. */
export function accountOf(ruleSet: RuleSet, state: RequestState, exchange: string): Account {
  const { check, words, cast, rollers } = state.request;
  const { lines, progress, verdict } = outcomeOf(ruleSet, state);
  const data = { subject: checkLabel(check), words: words ?? "" };
  const asked: FightEvent = { type: `request.${words ? "askedFor" : "asked"}`, role: "announce", data };
  // The other side's roll comes before those that are weighed against it.
  const rolled = [...lines.slice(rollers.length), ...lines.slice(0, rollers.length)].flatMap(({ events }) => events);
  // A lone roller's own sentence is the verdict.
  const rest = verdict?.actor ? rolled.slice(0, -1) : rolled;
  const events = [asked, ...rest, progress, verdict].flatMap((event) =>
    event ? kept(isBackstage(state.request), { ...event, exchange }) : [],
  );
  return { events, cast };
}
