import { refusal } from "../../../engine/phrase.ts";
import { asContext, dataOf, TemplateApp } from "../../applications/base.ts";
import { confirmMessage } from "../../applications/dialogs/confirm.ts";
import { absorbSecondClick, untilHandsOff } from "../../applications/pointer.ts";
import { fightViews } from "../../applications/refresh.ts";
import { mayWrite } from "../../migrations.ts";
import { namedHooks, writeHooks } from "../../named-hooks.ts";
import { loadPartials, templatePath } from "../../system.ts";
import { notify, text, warn } from "../../words.ts";
import { SimulatorWindow } from "../simulator/window.ts";
import { askForEffects, askForGroups, dropActor } from "./dialogs.ts";
import { editorView } from "./editor-view.ts";
import { effectsOn, FIELDS, groupIn, removeEffect, removeGroup, setCount } from "./edits.ts";
import { Forecasts } from "./forecasts.ts";
import { launch } from "./launch.ts";
import { lineUp, plannedFight } from "./line-up.ts";
import { listView } from "./list-view.ts";
import * as store from "./store.ts";
import { keepPlaces } from "./tokens.ts";

type Base = InstanceType<typeof TemplateApp>;
type Action = (this: EncountersWindow, entry: JournalEntry, button: HTMLElement) => unknown;

/** A fight next door changes its heroes several times a click, and a scroll passes many rows. */
const REDRAW_MS = 150;

const entryAt = (element: Element): JournalEntry | undefined => game.journal.get(dataOf(element, "encounter"));

function onEntry(action: Action): (this: EncountersWindow, event: Event, button: HTMLElement) => Promise<void> {
  return async function (event, button) {
    if ("once" in button.dataset) absorbSecondClick(event as MouseEvent);
    const entry = entryAt(button);
    if (entry) await action.call(this, entry, button);
    else warn(refusal("encounterGone"));
  };
}

async function deleteEntry(entry: JournalEntry): Promise<void> {
  const message = text("encounters.deleteQuestion", { name: entry.name });
  const agreed = await confirmMessage(text("encounters.delete"), { message }, text("sheet.delete"));
  if (agreed && mayWrite()) await game.journal.get(entry.id ?? "")?.delete();
}

async function keepTokens(entry: JournalEntry): Promise<void> {
  let count = 0;
  if (await store.changeEncounter(entry, (encounter) => (count = keepPlaces(encounter))))
    notify("info", text(count > 0 ? "encounters.kept" : "encounters.noneKept", { count }));
}

function simulateInFull(entry: JournalEntry): Promise<void> {
  return new SimulatorWindow(() => {
    const encounter = store.readEncounter(entry);
    const lined = encounter && lineUp(encounter);
    return lined && plannedFight(lined);
  }).start();
}

/** The GM's encounters, beside the one being prepared. Every change is saved as it is made. */
class EncountersWindow extends TemplateApp {
  static override DEFAULT_OPTIONS = {
    id: "pda-encounters",
    classes: ["pda", "pda-encounters"],
    window: { title: "PDA.encounters.title", icon: "fa-solid fa-dungeon", resizable: true },
    position: { width: 920, height: 660 },
    actions: {
      create: EncountersWindow.#create,
      select: onEntry(EncountersWindow.#select),
      duplicate: onEntry(EncountersWindow.#duplicate),
      launch: onEntry(EncountersWindow.#launch),
      suggest: onEntry(EncountersWindow.#suggest),
      delete: onEntry(deleteEntry),
      simulate: onEntry(simulateInFull),
      keepPlaces: onEntry(keepTokens),
      addGroups: onEntry(askForGroups),
      addEffects: onEntry((entry, button) => askForEffects(entry, dataOf(button, "group-id"))),
      openSheet: onEntry((_entry, button) => game.actors.get(dataOf(button, "actor"))?.sheet?.render(true)),
      removeGroup: onEntry((entry, button) =>
        store.changeEncounter(entry, (encounter) => removeGroup(encounter, dataOf(button, "group-id"))),
      ),
      setCount: onEntry((entry, button) =>
        store.changeEncounter(entry, (encounter) =>
          setCount(groupIn(encounter, dataOf(button, "group-id")), Number(button.dataset.count)),
        ),
      ),
      removeEffect: onEntry((entry, { dataset: { bearer = "", rank } }) =>
        store.changeEncounter(entry, (encounter) => {
          const effect = effectsOn(encounter, bearer)[Number(rank)];
          if (effect) removeEffect(encounter, bearer, effect);
        }),
      ),
    },
  };

  static PARTS = {
    list: { template: templatePath("encounters/list") },
    editor: { template: templatePath("encounters/editor"), scrollable: [""] },
  };

  #search = "";
  #selected?: JournalEntry;
  /** The group for which counts are suggested. */
  #sized?: string;
  /** How many fields are being saved. A redraw would show their old values meanwhile. */
  #saving = 0;
  #timer?: ReturnType<typeof setTimeout>;
  readonly #forecasts = new Forecasts(() => this.#redrawSoon());
  readonly #rowsOnView = new Set<Element>();

  readonly #redrawSoon = (): void => {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      void this.redraw();
    }, REDRAW_MS);
  };

  readonly #observer = new IntersectionObserver((rows) => {
    for (const { target, isIntersecting } of rows) this.#rowsOnView[isIntersecting ? "add" : "delete"](target);
    this.#redrawSoon();
  });

  async redraw(): Promise<void> {
    await untilHandsOff();
    if (this.rendered && this.#saving === 0) await this.render();
  }

  protected override async _prepareContext(): Promise<never> {
    await loadPartials();
    const entries = store.encounterEntries();
    const selected = (this.#selected = entries.find((entry) => entry === this.#selected) ?? entries[0]);
    const onView = new Set([...this.#rowsOnView].map((row) => dataOf(row, "encounter")));
    const [search, forecasts] = [this.#search, this.#forecasts];
    const views = forecasts.during(() => ({
      editor: selected && editorView(selected, forecasts, this.#sized),
      rows: listView(entries, { search, selected, onView }, forecasts),
    }));
    return asContext({ ...views, rootId: this.id, search, isEmpty: entries.length === 0 });
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    const { element } = this;
    element.addEventListener("change", ({ target }) => void this.#take(target as HTMLInputElement));
    element.addEventListener("input", ({ target }) => {
      const { name, value } = target as HTMLInputElement;
      if (name !== "search") return;
      this.#search = value;
      this.#redrawSoon();
    });
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      const entry = entryAt(event.target as Element);
      if (!entry) return;
      event.preventDefault();
      void dropActor(entry, event);
    });
    fightViews.add(this.#redrawSoon);
  }

  protected override async _onRender(...args: Parameters<Base["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    for (const row of this.element.querySelectorAll(".pda-encounter-row")) this.#observer.observe(row);
  }

  /** A field is saved as it loses the focus, which a key that closes the window would not let it do. */
  override async close(...args: Parameters<Base["close"]>): Promise<this> {
    if (this.rendered) this.element.querySelector<HTMLElement>(":focus")?.blur();
    await super.close(...args);
    return this;
  }

  protected override _onClose(...args: Parameters<Base["_onClose"]>): void {
    super._onClose(...args);
    fightViews.delete(this.#redrawSoon);
    clearTimeout(this.#timer);
    this.#observer.disconnect();
    this.#forecasts.stop();
    shown = undefined;
  }

  /** A field that is refused gets its saved value back. */
  async #take(field: HTMLInputElement): Promise<void> {
    const { name, value, checked } = field;
    const entry = entryAt(field);
    if (!entry) return;
    const answer = { value, checked, group: dataOf(field, "group-id") };
    this.#saving++;
    try {
      if (name === "name") await store.renameEncounter(entry, value);
      else await store.changeEncounter(entry, (encounter) => FIELDS[name]?.(encounter, answer));
    } finally {
      this.#saving--;
    }
    await this.redraw();
  }

  /** Shows an encounter that has just been made, ready to be named. */
  async #showNew(entry: JournalEntry | undefined): Promise<void> {
    if (!entry) return;
    this.#search = "";
    await EncountersWindow.#select.call(this, entry);
    this.element.querySelector(".pda-encounter-row.is-selected")?.scrollIntoView({ block: "nearest" });
    const field = this.element.querySelector<HTMLInputElement>("[name=name]");
    field?.focus();
    field?.select();
  }

  static async #select(this: EncountersWindow, entry: JournalEntry): Promise<void> {
    this.#selected = entry;
    this.#sized = undefined;
    await this.render();
  }

  static async #create(this: EncountersWindow, event: Event): Promise<void> {
    absorbSecondClick(event as MouseEvent);
    await this.#showNew(await store.createEncounter());
  }

  static async #duplicate(this: EncountersWindow, entry: JournalEntry): Promise<void> {
    await this.#showNew(await store.createEncounter(entry));
  }

  static async #launch(this: EncountersWindow, entry: JournalEntry, button: HTMLElement): Promise<void> {
    button.ariaBusy = "true";
    if (await launch(entry).finally(() => (button.ariaBusy = null))) await this.close();
  }

  static async #suggest(this: EncountersWindow, _entry: JournalEntry, button: HTMLElement): Promise<void> {
    const group = dataOf(button, "group-id");
    this.#sized = group === this.#sized ? undefined : group;
    await this.render();
  }
}

let shown: EncountersWindow | undefined;

for (const hook of writeHooks("JournalEntry"))
  namedHooks.on(hook, (entry: JournalEntry) => store.isEncounter(entry) && shown?.redraw());

export async function openEncounters(): Promise<void> {
  shown ??= new EncountersWindow();
  await shown.render({ force: true });
}
