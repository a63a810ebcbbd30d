import { describeEffect } from "../../../engine/effects/describe.ts";
import { effectName, type EffectDefinition } from "../../../engine/effects/effect.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { writeAt } from "../../../engine/history/changes.ts";
import type { StoredEffect } from "../../../rules/effect-source.ts";
import { asReady } from "../../data/saved-effects.ts";
import { traitsOf } from "../../data/traits.ts";
import { effectPicture, iconOf } from "../../effect-icons.ts";
import { loadPartials, templatePath } from "../../system.ts";
import { narratorFor, text } from "../../words.ts";
import { asContext, dataOf, type TemplateApp } from "../base.ts";
import { DraftWindow } from "../draft-window.ts";
import { returningFocus } from "../keyboard.ts";
import { effectDraftOf, newLine, readDraft, type DraftReading, type EffectDraft, type LineKind } from "./draft.ts";
import { effectEditorView } from "./editor-view.ts";

type Base = InstanceType<typeof TemplateApp>;

/** What an effect may be for: its trigger on an item, or its target. */
export interface Use extends Pick<StoredEffect, "trigger" | "scope"> {
  label: string;
}

export interface EffectQuestion<U extends Use> {
  ruleSet: RuleSet;
  /** With none, a new one. */
  effect?: EffectDefinition;
  /** A list to pick from, at first on `chosen`. With one option, nothing is asked. */
  uses?: { label: string; options: U[]; chosen?: U };
  /** Whether the box that keeps it in the GM's list is ticked at first. By default, there is no box. */
  keep?: boolean;
  /** Tries the answer. The window stays open, with all that was typed, unless it resolves to true. */
  save(answer: { effect: EffectDefinition; use?: U; keep: boolean }): Promise<boolean>;
}

class EffectEditor<U extends Use> extends DraftWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["pda", "pda-effect-editor"],
    window: { icon: "fa-solid fa-fire-flame-curved" },
    position: { width: 600, top: 30 },
    form: { handler: EffectEditor.#save },
    actions: { addLine: EffectEditor.#addLine, dropLine: EffectEditor.#dropLine },
  };

  static PARTS = { form: { template: templatePath("effects/editor") } };

  protected readonly draft: EffectDraft & { use: string; keep: boolean };
  /** A name is not missed until then. */
  private wasSubmitted = false;

  constructor(
    private readonly question: EffectQuestion<U>,
    private readonly onClosed: () => void,
  ) {
    super({});
    const { effect, uses, keep = false } = question;
    const use = String(uses?.chosen ? uses.options.indexOf(uses.chosen) : 0);
    this.draft = { ...effectDraftOf(effect && { ...effect, name: this.firstName, icon: iconOf(effect) }), use, keep };
  }

  private get firstName(): string {
    const { effect } = this.question;
    return effect ? narratorFor().say(effectName(effect)) : "";
  }

  private get use(): U | undefined {
    return this.question.uses?.options[Number(this.draft.use)];
  }

  override get title(): string {
    return this.firstName ? text("effectEditor.title", { name: this.firstName }) : text("effectEditor.new");
  }

  private read(): DraftReading {
    const { ruleSet } = this.question;
    const isTimeless = this.use?.trigger === "worn";
    const { effect, faults } = readDraft(ruleSet, isTimeless ? { ...this.draft, unit: "removed" } : this.draft);
    return { effect: asReady(effect), faults };
  }

  private take({ name, type, value, checked, form }: HTMLInputElement): void {
    const [root = "", rank, key = ""] = name.split(".");
    const line = this.draft.lines[Number(rank)];
    const ticked = key === "rolls" && form ? new FormData(form).getAll(name) : undefined;
    writeAt(line ?? this.draft, [line ? key : root], ticked ?? (type === "checkbox" ? checked : value));
    void this.render();
  }

  static async #addLine(this: EffectEditor<Use>, _event: Event, button: HTMLElement): Promise<void> {
    this.draft.lines.push(newLine(dataOf(button, "kind") as LineKind));
    await this.render();
    this.element.querySelector<HTMLElement>(".pda-effect-line:last-child :is(select, input)")?.focus();
  }

  static async #dropLine(this: EffectEditor<Use>, _event: Event, button: HTMLElement): Promise<void> {
    this.draft.lines = this.draft.lines.filter(({ key }) => String(key) !== dataOf(button, "line"));
    await this.render();
    this.element.querySelector<HTMLElement>("[data-action=addLine]:enabled")?.focus();
  }

  static async #save(this: EffectEditor<Use>): Promise<void> {
    const { element } = this;
    const { effect, faults } = this.read();
    if (Object.keys(faults).length > 0) {
      this.wasSubmitted = true;
      await this.render();
      return element.querySelector<HTMLElement>(".has-fault input")?.focus();
    }
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    const answer = { effect, use: this.use, keep: this.draft.keep };
    if (await this.question.save(answer).finally(() => (element.ariaBusy = null))) await this.closeSaved();
  }

  protected override async _prepareContext(): Promise<never> {
    await loadPartials();
    const { ruleSet, uses, keep } = this.question;
    const { effect, faults } = this.read();
    if (!this.wasSubmitted && !this.draft.name.trim()) delete faults.name;
    const { trigger, scope } = this.use ?? {};
    const sentence = describeEffect(ruleSet, { ...effect, trigger, scope }, traitsOf(ruleSet));
    return asContext({
      ...effectEditorView(ruleSet, { ...this.draft, icon: iconOf(effect) }, faults, this.id),
      ...(trigger === "worn" && { duration: undefined }),
      rootId: this.id,
      game: ruleSet.id,
      img: effectPicture(effect),
      sentence: narratorFor({ ruleSet }).say(sentence),
      use: !!uses?.options[1] && {
        id: `${this.id}-use`,
        name: "use",
        kind: "select",
        label: uses.label,
        options: uses.options.map((one, value) => ({ value, label: one.label, selected: one === this.use })),
      },
      keep: keep !== undefined && { id: `${this.id}-keep`, value: this.draft.keep },
    });
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    // The browser's own bubble would hide the cause.
    this.element.toggleAttribute("novalidate", true);
    this.element.addEventListener("input", ({ target }) => this.take(target as HTMLInputElement));
    this.element.querySelector<HTMLElement>("[name=name]")?.focus();
  }

  protected override _onClose(...args: Parameters<Base["_onClose"]>): void {
    super._onClose(...args);
    this.onClosed();
  }
}

/** Opens the editor, and resolves once it is closed. */
export function editEffect<U extends Use>(question: EffectQuestion<U>): Promise<void> {
  return returningFocus(new Promise((resolve) => void new EffectEditor(question, resolve).render({ force: true })));
}
