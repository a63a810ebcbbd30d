import { isRunning } from "../../../engine/fight/fight.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { Refusal } from "../../../engine/phrase.ts";
import { SIDES } from "../../../engine/fight/standing.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import { lineUp } from "../../../simulator/line-up.ts";
import { ROUND_LIMIT } from "../../../simulator/play-out.ts";
import { DEFAULT_RUNS, MAX_RUNS, MAX_SEED, type Tally } from "../../../simulator/simulate.ts";
import { asContext, renderParts, TemplateApp } from "../../applications/base.ts";
import { listedName } from "../../data/copies.ts";
import { templatePath } from "../../system.ts";
import { byName, narratorFor, text } from "../../words.ts";
import { matchupOf, namedFightOf, type Matchup, type NamedFight, type Tweaks } from "./matchup.ts";
import { resultsView } from "./results-view.ts";
import { runJob } from "./runner.ts";

/** Plays a fight as it stands, or one between chosen actors, again whenever the GM changes something. */
export class SimulatorWindow extends TemplateApp {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["pda", "pda-simulator"],
    window: { title: "PDA.simulator.title", resizable: true },
    position: { width: 820, height: 660 },
    form: { handler: SimulatorWindow.#onChange, submitOnChange: true },
    actions: { toggle: SimulatorWindow.#toggle },
  };

  static PARTS = {
    setup: { template: templatePath("simulator/setup"), scrollable: [""] },
    results: { template: templatePath("simulator/results"), scrollable: [""] },
    progress: { template: templatePath("simulator/progress") },
  };

  readonly #tweaks: Tweaks = new Map();
  readonly #actors: Actor[] = [];
  #settings = { runs: DEFAULT_RUNS, seed: 1 };
  #matchup: Matchup | undefined;
  #tally: Tally | undefined;
  #error: string | undefined;
  /** Set while a simulation runs. */
  #running: AbortController | undefined;

  constructor(private readonly readFight?: () => NamedFight | undefined) {
    super();
  }

  async start(): Promise<void> {
    this.#running?.abort();
    const running = new AbortController();
    this.#running = running;
    this.#tally = undefined;
    this.#error = undefined;
    try {
      const read = matchupOf(this.readFight?.(), this.#actors, this.#tweaks);
      this.#matchup = read;
      await this.render({ force: true });
      if (!read) return;
      const job = { ...this.#settings, fight: lineUp(read.ruleSet, read.fight, read.squads) };
      await runJob(job, (tally) => this.#show(tally), running.signal);
    } catch (error) {
      if (!(error instanceof Refusal)) console.error(error);
      const reason = error instanceof Refusal ? error.reason : { key: "simulator.failed" };
      if (this.#running === running) this.#error = narratorFor(this.#matchup).sentence(reason);
    } finally {
      if (this.#running === running) {
        this.#running = undefined;
        await renderParts(this, ["results", "progress"]);
      }
    }
  }

  /** The progress bar is not rendered again, or its button would be replaced under the pointer. */
  #show(tally: Tally): void {
    this.#tally = tally;
    const bar = this.rendered && this.element.querySelector("progress");
    if (bar) bar.value = tally.runs;
    void renderParts(this, ["results"]);
  }

  protected override async _prepareContext(): Promise<never> {
    const matchup = this.#matchup;
    const { ruleSet, fight, squads = [] } = matchup ?? {};
    const narrator = narratorFor(matchup);
    const tally = this.#tally;
    const isFree = (actor: Actor): boolean => {
      const own = ruleSetOfType(actor.type);
      return !!own && own === (ruleSet ?? own) && !this.#actors.includes(actor);
    };
    const counts = { done: tally?.runs.toLocaleString(game.i18n.lang) ?? 0 };
    return asContext({
      ...this.#settings,
      game: ruleSet?.id,
      limits: { runs: MAX_RUNS, seed: MAX_SEED, count: LIMITS.fighters },
      origin:
        fight &&
        isRunning(fight) &&
        narrator.text("simulator.fromNow", { round: { key: "round", data: { round: fight.round } } }),
      squads: squads.map(({ name, count, members }) => ({ name, count, side: members[0]?.side })),
      sides: Object.fromEntries(SIDES.map((side) => [side, text(`sides.${side}`)])),
      actors: game.actors
        .filter(isFree)
        .sort(byName())
        .map((actor) => ({ id: actor.id, name: listedName(actor) })),
      tactics: ruleSet && [
        narrator.text("tactics"),
        text("simulator.noMap"),
        text("simulator.limits", { limit: ROUND_LIMIT }),
      ],
      running: !!this.#running,
      done: tally?.runs ?? 0,
      status:
        tally &&
        !this.#running &&
        text(`simulator.${tally.runs < this.#settings.runs ? "stopped" : "finished"}`, counts),
      error: this.#error,
      results: tally && resultsView(narrator, tally, squads),
    });
  }

  protected override _onClose(): void {
    this.#running?.abort();
    this.#running = undefined;
  }

  static async #onChange(this: SimulatorWindow, _event: Event, form: HTMLFormElement): Promise<void> {
    if (!form.reportValidity()) return;
    const answers = new FormData(form);
    const number = (name: string): number => Number(answers.get(name));
    this.#settings = { runs: number("runs"), seed: number("seed") };
    this.#matchup?.squads.forEach(({ members, count }, row) => {
      const tweak = { count: number(`count${row}`), side: String(answers.get(`side${row}`)) };
      if (tweak.count !== count || tweak.side !== members[0]?.side) this.#tweaks.set(members[0]?.id, tweak);
    });
    const actor = game.actors.get(String(answers.get("actor")));
    if (actor) this.#actors.push(actor);
    await this.start();
  }

  static #toggle(this: SimulatorWindow): void {
    if (this.#running) this.#running.abort();
    else void this.start();
  }
}

export function simulateCombat(combat?: Combat): Promise<void> {
  return new SimulatorWindow(() => namedFightOf(combat)).start();
}
