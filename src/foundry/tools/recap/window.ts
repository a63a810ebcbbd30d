import { isSame } from "../../../engine/history/changes.ts";
import { languageOf } from "../../../importer/catalog.ts";
import { render, type FormatId } from "../../../recap/formats.ts";
import { asContext, renderParts, type TemplateApp } from "../../applications/base.ts";
import { DraftWindow } from "../../applications/draft-window.ts";
import { fightViews } from "../../applications/refresh.ts";
import { templatePath } from "../../system.ts";
import { notify, text } from "../../words.ts";
import type { RecapChoices } from "./history.ts";
import { readPage } from "./read-page.ts";

/** The periods that can be told, by number: 0 is the whole. */
export type Periods = Record<number, string>;

export interface Told {
  html: string;
}

/** A text that the user has edited, and what it was before the first edit. */
interface Draft<T> {
  html: string;
  source: T;
  isCopied?: boolean;
}

type Base = InstanceType<typeof TemplateApp>;

export const lastPeriodOf = (periods: Periods): number => Math.max(...Object.keys(periods).map(Number));

/** A story to choose a version of, to edit and to copy. */
export abstract class RecapWindow<T extends Told = Told> extends DraftWindow {
  static override DEFAULT_OPTIONS: typeof TemplateApp.DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["pda", "pda-recap"],
    window: { title: "PDA.recap.title", resizable: true },
    position: { width: 640, height: 640 },
    form: { handler: RecapWindow.#onChange, submitOnChange: true },
    actions: { copy: RecapWindow.#copy, rewrite: RecapWindow.#rewrite },
  };

  static PARTS: Record<string, { template: string; scrollable?: string[] }> = {
    choices: { template: templatePath("recap/choices") },
    stale: { template: templatePath("recap/stale") },
    page: { template: templatePath("recap/page"), scrollable: [".pda-recap-page"] },
  };

  protected choices: Required<Omit<RecapChoices, "round">> = {
    language: languageOf(game.i18n.lang),
    forGm: false,
    figures: false,
  };
  /** Each set of choices has its own, so that trying another loses no edit. */
  readonly #drafts = new Map<string, Draft<T>>();
  /** What the story gave at the last drawing. */
  #source: T | undefined;

  constructor(
    protected periods: Periods,
    protected period: number,
  ) {
    super();
  }

  /** Whether the text on view is all that is left of the story. */
  protected abstract get isGone(): boolean;

  /** Nothing while the story cannot be read. */
  protected abstract readPeriods(): Periods | undefined;

  protected abstract tell(): Promise<T>;

  /** The rest of the templates' context, with the `words` that name this kind of story. */
  protected abstract context(): object;

  protected get draft(): string[] {
    return [...this.#drafts.values()].flatMap(({ html, isCopied }) => (isCopied ? [] : html));
  }

  /** What a draft is an edit of. */
  protected get key(): string {
    return [this.period, ...Object.values(this.choices)].join();
  }

  /** What the text on view was written from. */
  protected get shown(): T | undefined {
    return this.#drafts.get(this.key)?.source ?? this.#source;
  }

  #write(format: FormatId): string {
    return render(readPage(this.element.querySelector(".pda-recap-page") as Element), format);
  }

  readonly #keepDraft = ({ target }: Event): void => {
    const source = this.shown;
    if (source && target instanceof HTMLElement && target.isContentEditable)
      this.#drafts.set(this.key, { html: this.#write("html"), source });
  };

  /** The text follows the story, but one that has been edited stays under the user's hands, and is marked as stale. */
  protected readonly follow = async (): Promise<void> => {
    if (this.isGone) {
      fightViews.delete(this.follow);
      return void (await renderParts(this, ["choices", "stale"]));
    }
    const [before, periods] = [this.periods, this.readPeriods()];
    if (!periods) return;
    this.periods = periods;
    if (this.#drafts.has(this.key)) periods[this.period] ??= before[this.period] ?? "";
    if (!(this.period in periods)) this.period = lastPeriodOf(periods);
    const parts = isSame(before, periods) ? [] : ["choices"];
    if ((await this.tell()).html !== this.#source?.html) parts.push(this.#drafts.has(this.key) ? "stale" : "page");
    if (parts.length > 0) await renderParts(this, parts);
  };

  protected async choose(answers: FormData): Promise<void> {
    this.period = Number(answers.get("period"));
    this.choices = {
      language: languageOf(String(answers.get("language"))),
      forGm: answers.get("version") === "gm",
      figures: answers.has("figures"),
    };
    await renderParts(this, ["stale", "page"]);
  }

  protected override async _prepareContext(): Promise<never> {
    const closed = this.isGone;
    if (!closed) this.#source = await this.tell();
    return asContext({
      ...this.choices,
      ...this.context(),
      period: this.period,
      periods: this.periods,
      html: (this.#drafts.get(this.key) ?? this.#source)?.html,
      stale: this.shown?.html !== this.#source?.html,
      closed,
      isGM: game.user.isGM,
      languages: { fr: "Français", en: "English" },
    });
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("input", this.#keepDraft);
    fightViews.add(this.follow);
  }

  protected override _onClose(...args: Parameters<Base["_onClose"]>): void {
    super._onClose(...args);
    fightViews.delete(this.follow);
  }

  static #onChange(this: RecapWindow, _event: Event, form: HTMLFormElement): Promise<void> {
    return this.choose(new FormData(form));
  }

  static async #rewrite(this: RecapWindow): Promise<void> {
    this.#drafts.delete(this.key);
    await this.follow();
    await renderParts(this, ["stale", "page"]);
  }

  static async #copy(this: RecapWindow, _event: Event, button: HTMLElement): Promise<void> {
    await game.clipboard.copyPlainText(this.#write(button.dataset.format as FormatId));
    const draft = this.#drafts.get(this.key);
    if (draft) draft.isCopied = true;
    notify("info", text("recap.copied"));
  }
}
