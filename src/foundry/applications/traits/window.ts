import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { isSame } from "../../../engine/history/changes.ts";
import type { TraitDefinition } from "../../../engine/traits/definition.ts";
import { BLANK_TRAIT, inGroups, type TraitDraft, type TraitGroup } from "../../../engine/traits/drafts.ts";
import { findRuleSet } from "../../../rules/index.ts";
import { traitsOf } from "../../data/traits.ts";
import { ruleSetsInUse } from "../../settings.ts";
import { templatePath } from "../../system.ts";
import { asContext, dataOf, type TemplateApp } from "../base.ts";
import { DraftWindow } from "../draft-window.ts";
import { saveDrafts } from "./saving.ts";
import { editorView, startingGroups } from "./view.ts";

type Base = InstanceType<typeof TemplateApp>;

const ID = "pda-traits";

/** Where the GM defines the table's own traits. Nothing changes until it is saved. */
export class TraitsWindow extends DraftWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    tag: "form",
    classes: ["pda", "pda-trait-editor"],
    window: { title: "PDA.traits.menu.name" },
    position: { width: 620 },
    form: { handler: TraitsWindow.#save },
    actions: {
      addGroup: TraitsWindow.#addGroup,
      takeGroup: TraitsWindow.#takeGroup,
      addTrait: TraitsWindow.#addTrait,
      move: TraitsWindow.#move,
      remove: TraitsWindow.#remove,
    },
  };

  static PARTS = { editor: { template: templatePath("traits/editor") } };

  /** From a sheet. `restored` is a trait to define again, for a value that the sheet has kept. */
  static async open(ruleSet: RuleSet, restored?: TraitDefinition): Promise<void> {
    const shown = foundry.applications.instances.get(ID);
    const editor = shown instanceof TraitsWindow ? shown : new TraitsWindow();
    editor.#ruleSet = ruleSet;
    if (restored) editor.#restore(restored);
    await editor.render({ force: true });
  }

  #ruleSet = ruleSetsInUse()[0] as RuleSet;

  readonly #drafts = new Map<RuleSet, TraitGroup[]>();

  /** A game that has only been looked at is no part of it. */
  protected get draft(): TraitGroup[][] {
    return [...this.#drafts].flatMap(([ruleSet, groups]) =>
      isSame(groups, inGroups(traitsOf(ruleSet))) ? [] : [groups],
    );
  }

  get #groups(): TraitGroup[] {
    const groups = this.#drafts.get(this.#ruleSet) ?? inGroups(structuredClone(traitsOf(this.#ruleSet)));
    this.#drafts.set(this.#ruleSet, groups);
    return groups;
  }

  #restore(trait: TraitDefinition): void {
    const groups = this.#groups;
    if (groups.some(({ traits }) => traits.some(({ id }) => id === trait.id))) return;
    const group = groups.find(({ name }) => name === trait.group);
    if (group) group.traits.push(trait);
    else groups.push({ name: trait.group, traits: [trait] });
  }

  protected override async _prepareContext(): Promise<never> {
    const choices = [...new Set([...ruleSetsInUse(), ...this.#drafts.keys(), this.#ruleSet])];
    return asContext(editorView(this.#ruleSet, choices, this.#groups));
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    // The browser's own bubbles would not say which trait is at fault, nor speak the game's language.
    this.element.toggleAttribute("novalidate", true);
    this.element.addEventListener("input", ({ target }) => this.#read(target as HTMLInputElement));
  }

  /** The list that holds the trait or the group around an element, and its rank there. */
  #placeOf(element: Element): [list: (TraitGroup | TraitDraft)[], rank: number] {
    const [group, trait] = [Number(dataOf(element, "group")), dataOf(element, "trait")];
    return trait ? [this.#groups[group]?.traits ?? [], Number(trait)] : [this.#groups, group];
  }

  #read(field: HTMLInputElement): void {
    const { name, type, value } = field;
    const [list, rank] = this.#placeOf(field);
    if (name === "ruleSet") this.#ruleSet = findRuleSet(value) ?? this.#ruleSet;
    else Object.assign(list[rank] ?? {}, { [name]: type === "number" ? field.valueAsNumber : value });
    if (field.localName === "select") void this.render();
  }

  async #show(focused: string): Promise<void> {
    await this.render();
    this.element.querySelector<HTMLElement>(focused)?.focus();
  }

  static async #addGroup(this: TraitsWindow): Promise<void> {
    const count = this.#groups.push({ name: "", traits: [{ ...BLANK_TRAIT }] });
    await this.#show(`[data-group="${count - 1}"] input`);
  }

  static async #takeGroup(this: TraitsWindow, _event: MouseEvent, button: HTMLElement): Promise<void> {
    const offered = startingGroups(this.#ruleSet, this.#groups);
    const count = this.#groups.push(...offered.filter(({ name }) => name === dataOf(button, "name")));
    await this.#show(`[data-group="${count - 1}"] [data-action=addTrait]`);
  }

  static async #addTrait(this: TraitsWindow, _event: MouseEvent, button: HTMLElement): Promise<void> {
    const group = dataOf(button, "group");
    this.#groups[Number(group)]?.traits.push({ ...BLANK_TRAIT });
    await this.#show(`[data-group="${group}"] [data-trait]:last-child input`);
  }

  /** A trait that leaves its group by an end joins the next one. */
  static async #move(this: TraitsWindow, _event: MouseEvent, button: HTMLElement): Promise<void> {
    const [by, groups] = [Number(dataOf(button, "by")), this.#groups];
    const [list, rank] = this.#placeOf(button);
    const neighbor = list === groups ? undefined : groups[Number(dataOf(button, "group")) + by]?.traits;
    const into = list[rank + by] ? list : neighbor;
    if (!into) return;
    const at = into === list ? rank + by : by > 0 ? 0 : into.length;
    (into as typeof list).splice(at, 0, ...list.splice(rank, 1));
    const group = groups.findIndex(({ traits }) => traits === into);
    const row = group < 0 ? `[data-group="${at}"] .pda-trait-head` : `[data-group="${group}"] [data-trait="${at}"]`;
    await this.#show(`${row} [data-by="${by}"]`);
  }

  static async #remove(this: TraitsWindow, _event: MouseEvent, button: HTMLElement): Promise<void> {
    const [list, rank] = this.#placeOf(button);
    list.splice(rank, 1);
    await this.render();
  }

  static async #save(this: TraitsWindow): Promise<void> {
    if (await saveDrafts(this.#drafts, this.#ruleSet)) await this.closeSaved();
  }
}
