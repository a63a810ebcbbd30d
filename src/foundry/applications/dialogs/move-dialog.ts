import { VISIBILITIES, type Visibility } from "../../../engine/fight/events.ts";
import { findFighter, getFighter } from "../../../engine/fight/fight.ts";
import type { Move } from "../../../engine/fight/rule-set.ts";
import { onlyDeclares } from "../../../engine/moves/actions.ts";
import { forecast, type Forecast } from "../../../engine/moves/choices.ts";
import type { Command } from "../../../engine/moves/command.ts";
import type { Judged } from "../../../engine/moves/judge.ts";
import { phrase, type Phrase } from "../../../engine/phrase.ts";
import { currentVisibility } from "../../compat.ts";
import type { LoadedFight } from "../../data/loaded-fight.ts";
import { templatePath } from "../../system.ts";
import { narratorFor, text } from "../../words.ts";
import { asContext, renderParts, TemplateApp } from "../base.ts";
import { bindDrafts, draftOf, draftView, takesDraft } from "../fight/drafts.ts";
import { returningFocus } from "../keyboard.ts";
import { answerOf, MoveForm } from "./move-form.ts";
import { oddsView } from "./odds-view.ts";

export interface MoveQuestion {
  loaded: LoadedFight;
  move: Move;
  command: Command;
  judge(command: Command): Judged;
  /** It will be queued, so no die is rolled yet. */
  waits?: boolean;
}

export interface MoveAnswer {
  command: Command;
  /** What the GM typed as the faces of real dice. */
  faces: string;
}

/** The roll dialog. It spends nothing: it only gives back a command, and stays open in case that is refused. */
export class MoveDialog extends TemplateApp {
  static override DEFAULT_OPTIONS = { tag: "form", classes: ["pda", "pda-move"], position: { width: 420 } };

  static PARTS = {
    words: { template: templatePath("dialogs/move-words") },
    fields: { template: templatePath("dialogs/move-fields") },
    forecast: { template: templatePath("dialogs/move-forecast") },
    footer: { template: templatePath("dialogs/move-footer") },
  };

  private readonly answers: MoveForm;
  /** Set while an answer is awaited. */
  private settle?: (answer?: MoveAnswer) => void;
  /** Why the last answer was not played. */
  private setback?: Phrase;

  constructor(private question: MoveQuestion) {
    super({});
    const { loaded, move, command } = question;
    this.answers = new MoveForm(loaded, getFighter(loaded.fight, command.fighter), move, command.args, command.type);
  }

  /** Resolves to nothing if the user gives up. */
  ask(): Promise<MoveAnswer | undefined> {
    return this.answerAfter(() => this.render({ force: true }));
  }

  /** Asks again, with all that was typed, about the fight as it now stands. */
  async askAgain(question: MoveQuestion, setback: Phrase): Promise<MoveAnswer | undefined> {
    if (!this.rendered) return undefined;
    [this.question, this.setback] = [question, setback];
    return this.answerAfter(() => renderParts(this, ["forecast"]));
  }

  /** Shows the distances as they now are. */
  follow(question: MoveQuestion): void {
    const { loaded, command } = question;
    const fighter = findFighter(loaded.fight, command.fighter);
    if (!fighter || !this.rendered) return;
    this.question = question;
    this.redrawAfter(() => this.answers.follow(loaded, fighter));
  }

  /** Redrawing the fields would cut into typing, so only when the questions change. */
  private redrawAfter(change: () => void): void {
    const before = this.answers.layout;
    change();
    void renderParts(this, this.answers.layout === before ? ["forecast"] : ["fields", "forecast"]);
  }

  private answerAfter(draw: () => Promise<unknown>): Promise<MoveAnswer | undefined> {
    const answer = new Promise<MoveAnswer | undefined>((resolve) => (this.settle = resolve));
    void draw().then(() => this.rendered && this.takeFocus());
    return returningFocus(answer);
  }

  private takeFocus(): void {
    const { element } = this;
    element.ariaBusy = null;
    element.querySelector<HTMLElement>(".pda-move-words textarea, [type=submit]")?.focus();
  }

  override get title(): string {
    const { loaded, move, command } = this.question;
    const fighter = findFighter(loaded.fight, command.fighter);
    const title = fighter && move.title?.(fighter, command.args ?? {});
    const data = { actor: { fighter: command.fighter ?? "" }, move: title ?? phrase(`moves.${command.type}`) };
    return narratorFor(loaded).text("dialog.title", data);
  }

  private get command(): Command {
    return { ...this.question.command, args: this.answers.args };
  }

  private forecast(): Forecast {
    return forecast(this.question.loaded.fight, () => this.question.judge(this.command));
  }

  private wordsView(): object {
    const { loaded, move, command } = this.question;
    const { type, fighter, words } = command;
    // The words of a queued move must not overwrite those being typed for the next.
    const isDraft = !words || words === draftOf(fighter).trim();
    const kept = "combat" in loaded && takesDraft(move, command) && isDraft;
    return {
      ...draftView(loaded, kept ? fighter : undefined),
      ...(words && { text: words }),
      ...(type === "describe" && { first: true }),
      ...(type === "narrate" && { first: true, label: text("dialog.narration"), hint: text("dialog.narrationHint") }),
      name: "words",
    };
  }

  protected override async _prepareContext(): Promise<never> {
    const { loaded, move } = this.question;
    const narrator = narratorFor(loaded);
    const { odds, warning, refusal } = this.forecast();
    const reason = refusal && this.answers.reasonOf(refusal);
    const visibility = this.question.command.visibility ?? currentVisibility();
    return asContext({
      id: this.id,
      game: loaded.ruleSet.id,
      rows: this.answers.view(narrator, this.id),
      odds: odds && oddsView(loaded, narrator, odds),
      problem: reason && narrator.sentence(reason),
      setback: this.setback && narrator.sentence(this.setback),
      forceable: refusal?.forceable && game.user.isGM,
      warning: warning && narrator.sentence(warning),
      concealable: !!move.odds,
      rolls: move.odds && !onlyDeclares(loaded.ruleSet, loaded.fight, move),
      waits: this.question.waits,
      words: this.wordsView(),
      isGM: game.user.isGM,
      visibilities: VISIBILITIES.map((value) => ({
        value,
        label: text(`visibilities.${value}`),
        selected: value === visibility,
      })),
    });
  }

  protected override async _onFirstRender(
    ...args: Parameters<InstanceType<typeof TemplateApp>["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    const { element } = this;
    bindDrafts(element);
    element.addEventListener("input", ({ target }) => this.onInput(target as HTMLInputElement));
    element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.accept();
    });
    element.addEventListener("keydown", (event) => {
      const confirms =
        event.key === "Enter" && !event.shiftKey && !(event.target as Element).matches("button, summary");
      if (!confirms && event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      if (confirms) this.accept();
      else void this.close();
    });
  }

  protected override _onClose(...args: Parameters<InstanceType<typeof TemplateApp>["_onClose"]>): void {
    super._onClose(...args);
    this.settle?.();
  }

  private onInput(input: HTMLInputElement): void {
    const field = this.answers.fields.find(({ name }) => name === input.name);
    if (!field) return;
    this.setback = undefined;
    this.redrawAfter(() => this.answers.answer(field.name, answerOf(field, input)));
  }

  private entries(): FormData {
    return new FormData(this.element as HTMLFormElement);
  }

  private accept(): void {
    const entries = this.entries();
    const { refusal } = this.forecast();
    if (!this.settle || (refusal && !(refusal.forceable && entries.has("force")))) return;
    const command: Command = {
      ...this.command,
      words: String(entries.get("words") ?? "").trim() || undefined,
      visibility: (entries.get("visibility") as Visibility | null) ?? undefined,
      ruling: refusal && { force: true },
    };
    this.settle({ command, faces: String(entries.get("faces") ?? "") });
    this.settle = undefined;
    this.element.ariaBusy = "true";
  }
}
