// The simulations behind a window. They run one at a time, and only for what its last drawing asked for.
import type { Fight } from "../../../engine/fight/fight.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { orRefusal } from "../../../engine/moves/judge.ts";
import { phrase, Refusal, refuse } from "../../../engine/phrase.ts";
import { MAX_SUGGESTED, quickJob, suggestCounts, victoryIn } from "../../../simulator/difficulty.ts";
import { PARTY } from "../../../simulator/encounter.ts";
import type { Tally } from "../../../simulator/simulate.ts";
import { derivedId } from "../../system.ts";
import { runJob } from "../simulator/runner.ts";
import { plannedFight, sizeOf, type LineUp, type Troop } from "./line-up.ts";

/** Nothing while it is being worked out. */
export type Forecast<T> = T | Refusal | undefined;
export type Suggestions = Awaited<ReturnType<typeof suggestCounts>>;

function contestOf(lined: LineUp): Fight {
  const { fight } = plannedFight(lined);
  if (fight.fighters.every(({ side }) => side === PARTY)) refuse("encounterNoFoe");
  return fight.fighters.some(({ side }) => side === PARTY) ? fight : refuse("encounterNoParty");
}

function withCount(lined: LineUp, troop: Troop, count: number): LineUp {
  const resized = { ...troop, tokens: Array.from({ length: count }, (_, rank) => troop.tokens[rank]) };
  return { ...lined, troops: lined.troops.map((one) => (one === troop ? resized : one)) };
}

async function play(fight: Fight, signal: AbortSignal): Promise<Tally> {
  let last: Tally | undefined;
  await runJob(quickJob(fight), (tally) => (last = tally), signal);
  signal.throwIfAborted();
  return last as Tally;
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  console.error(error);
  return new Refusal(phrase("simulator.failed"));
}

export class Forecasts {
  /** By kind and by fight, so that a wound or a new sword is a new question, and nothing else is. */
  readonly #known = new Map<string, unknown>();
  readonly #wanted = new Map<string, (signal: AbortSignal) => Promise<unknown>>();
  #running?: { key: string; controller: AbortController };

  constructor(private readonly redraw: () => unknown) {}

  /** What `draw` asks for is worked out in that order, and whatever it no longer asks for is dropped. */
  during<T>(draw: () => T): T {
    this.#wanted.clear();
    const drawn = draw();
    const [first] = this.#wanted.keys();
    if (this.#running?.key !== first) this.#running?.controller.abort();
    void this.#work();
    return drawn;
  }

  stop(): void {
    this.during(() => undefined);
  }

  odds(lined: LineUp): Forecast<Tally> {
    return this.#ask("odds", lined, play);
  }

  suggestions(lined: LineUp, troop: Troop): Forecast<Suggestions> {
    const alone = withCount(lined, troop, 1);
    const most = Math.min(MAX_SUGGESTED, LIMITS.fighters - sizeOf(alone) + 1);
    return this.#ask(troop.group.id, alone, (_fight, signal) =>
      suggestCounts(async (count) => victoryIn(await play(contestOf(withCount(lined, troop, count)), signal)), most),
    );
  }

  #ask<T>(kind: string, lined: LineUp, work: (fight: Fight, signal: AbortSignal) => Promise<T>): Forecast<T> {
    const fight = orRefusal(() => contestOf(lined));
    if (fight instanceof Refusal) return fight;
    const key = derivedId(kind, JSON.stringify(fight));
    if (!this.#known.has(key)) this.#wanted.set(key, (signal) => work(fight, signal));
    return this.#known.get(key) as Forecast<T>;
  }

  async #work(): Promise<void> {
    if (this.#running) return;
    // The list is live: a drawing may replace it meanwhile.
    for (const [key, work] of this.#wanted) {
      const controller = new AbortController();
      const { signal } = controller;
      this.#running = { key, controller };
      const result = await work(signal).catch((error: unknown) => signal.aborted || asRefusal(error));
      if (signal.aborted) continue;
      this.#known.set(key, result);
      this.#wanted.delete(key);
      this.redraw();
    }
    this.#running = undefined;
  }
}
