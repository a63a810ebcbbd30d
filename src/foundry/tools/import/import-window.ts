import { IMPORT_LIMITS } from "../../../importer/limits.ts";
import { noCorrections, type Corrections } from "../../../importer/reading.ts";
import { readRoster, type Roster } from "../../../importer/roster.ts";
import { asContext, dataOf, renderParts } from "../../applications/base.ts";
import { DraftWindow } from "../../applications/draft-window.ts";
import { showSidebar } from "../../applications/sidebar.ts";
import { templatePath } from "../../system.ts";
import { notify, text } from "../../words.ts";
import { language } from "./catalog.ts";
import { createRoster, prepareFight } from "./create-roster.ts";
import type { Editing } from "./editor.ts";
import { previewOf } from "./preview.ts";
import { ruleSetOptions, selectedRuleSet } from "./rule-set-select.ts";
import { tableCatalogOf } from "./table-catalog.ts";

const TYPING_PAUSE_MS = 200;

/** Reads a paste or a file, and shows what it would create. Only the preview is drawn again, so typing is kept. */
export class ImportWindow extends DraftWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["pda", "pda-import"],
    window: { title: "PDA.import.title" },
    position: { width: 680, top: 40 },
    actions: { correct: ImportWindow.#correct, merge: ImportWindow.#merge, reset: ImportWindow.#reset },
    form: { handler: ImportWindow.#accept },
  };

  static PARTS = {
    source: { template: templatePath("import/source") },
    preview: { template: templatePath("import/preview") },
  };

  #input: string | Uint8Array = "";
  #fileName = "";
  /** What the preview shows. */
  #roster: Roster | undefined;
  #corrections = noCorrections();
  #editing: Editing | undefined;

  /** The text is still where it was copied from, but corrections are nowhere else. */
  protected get draft(): Corrections {
    return this.#corrections;
  }

  protected override async _prepareContext(): Promise<never> {
    const ruleSet = selectedRuleSet(this.rendered ? this.element : undefined);
    const catalog = await tableCatalogOf(ruleSet);
    this.#roster = this.#input ? readRoster(this.#input, ruleSet, catalog, language(), this.#corrections) : undefined;
    const preview = this.#roster && previewOf(ruleSet, catalog, this.#roster, this.#corrections, this.#editing);
    const fight = !this.rendered || !this.element.querySelector("[name=fight]:not(:checked)");
    return asContext({ ruleSets: ruleSetOptions(), ruleSet: ruleSet.id, preview, fight });
  }

  /** The example follows the rule set, though its part is never drawn again. */
  protected override async _onRender(): Promise<void> {
    const example = text(`${selectedRuleSet(this.element).id}.importExample`);
    this.element.querySelector("textarea")?.setAttribute("placeholder", example);
  }

  protected override async _onFirstRender(...args: Parameters<DraftWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    const paste = this.element.querySelector("textarea") as HTMLTextAreaElement;
    const picker = this.element.querySelector("[type=file]") as HTMLInputElement;
    const showFile = (name = text("import.chooseFile")): void =>
      this.element.querySelector("[data-file-name]")?.replaceChildren(name);
    const refresh = (): unknown => renderParts(this, ["preview"]);
    const refreshSoon = foundry.utils.debounce(refresh, TYPING_PAUSE_MS);
    paste.addEventListener("input", () => {
      this.#input = paste.value;
      this.#forget();
      this.#fileName = "";
      picker.value = "";
      showFile();
      refreshSoon();
    });
    // Otherwise a file that was corrected could not be chosen again.
    picker.addEventListener("click", () => (picker.value = ""));
    picker.addEventListener("change", async () => {
      const file = picker.files?.[0];
      if (!file) return;
      this.#input = new Uint8Array(await file.slice(0, IMPORT_LIMITS.bytes + 1).arrayBuffer());
      this.#fileName = file.name.replace(/\.\w+$/, "");
      this.#forget();
      paste.value = "";
      showFile(file.name);
      refresh();
    });
    this.element.querySelector("select")?.addEventListener("change", () => {
      this.#forget();
      refresh();
    });
    this.element.addEventListener("change", ({ target }) => {
      const field = target as HTMLInputElement;
      if (!field.dataset.correction) return;
      this.#note(field);
      refresh();
    });
    // Enter in a correction applies it, and must not create anybody.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.target as Element).matches("input[data-correction]")) return;
      event.preventDefault();
      event.target?.dispatchEvent(new Event("change", { bubbles: true }));
    });
  }

  /** Corrections name lines of one text, and fields of one rule set. */
  #forget(): void {
    this.#roster = undefined;
    this.#corrections = noCorrections();
    this.#editing = undefined;
  }

  #note(field: HTMLInputElement): void {
    const { answers, starts, values } = this.#corrections;
    const { value, dataset } = field;
    if (dataset.correction === "answer") answers[dataOf(field, "question")] = Number(value);
    else if (dataset.correction === "value")
      (values[Number(dataOf(field, "draft"))] ??= {})[dataOf(field, "column")] = value;
    else if (dataset.correction === "split") starts[Number(value)] = true;
    else this.#editing?.added.push(value);
  }

  static async #correct(this: ImportWindow, _event: Event, button: HTMLElement): Promise<void> {
    const id = Number(dataOf(button, "draft"));
    this.#editing = this.#editing?.id === id ? undefined : { id, added: [] };
    await renderParts(this, ["preview"]);
    this.element.querySelector(".pda-import-editor")?.parentElement?.scrollIntoView({ block: "nearest" });
  }

  static #merge(this: ImportWindow, _event: Event, button: HTMLElement): void {
    this.#corrections.starts[Number(dataOf(button, "draft"))] = false;
    this.#editing = undefined;
    void renderParts(this, ["preview"]);
  }

  static #reset(this: ImportWindow): void {
    this.#forget();
    void renderParts(this, ["preview"]);
  }

  static async #accept(this: ImportWindow, _event: Event, form: HTMLFormElement): Promise<void> {
    if (!this.#roster || form.ariaBusy) return;
    form.ariaBusy = "true";
    // The click itself may have ended a correction, which the preview has yet to read.
    await renderParts(this, ["preview"]);
    const { fighters } = this.#roster;
    if (fighters.length === 0) return form.removeAttribute("aria-busy");
    const fight = new FormData(form).has("fight");
    const recruits = await createRoster(this.#fileName || text("import.folder"), fighters);
    await this.closeSaved();
    notify("info", text("import.done", { count: recruits.length }));
    if (fight) await prepareFight(recruits);
    else showSidebar("actors");
  }
}
