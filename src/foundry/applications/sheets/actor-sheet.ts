import type { Command } from "../../../engine/moves/command.ts";
import { findFighter } from "../../../engine/fight/fight.ts";
import { phrase, refusal } from "../../../engine/phrase.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { itemType, ruleSetOfType } from "../../../rules/documents.ts";
import { aliasOf, appearanceOf, hasAlias } from "../../data/aliases.ts";
import { loadAlone, SELF } from "../../data/alone.ts";
import { knownFight } from "../../data/fight-in-view.ts";
import { combatOf } from "../../data/seats.ts";
import { write } from "../../data/write.ts";
import { cachedCombat } from "../../data/combat-cache.ts";
import { keptFull, withinLimits } from "../../data/gauges.ts";
import { TRAIT_ACTIONS } from "./own-traits.ts";
import { bindSheetRolls } from "./sheet-rolls.ts";
import { sheetBodyOf } from "./bodies.ts";
import { templatePath } from "../../system.ts";
import { bannerView, fightStripView, itemListViews } from "./sheet-view.ts";
import { SheetKit } from "./sheet-kit.ts";
import { text, warn } from "../../words.ts";
import { queueView } from "../away/view.ts";
import { asContext, dataOf, renderParts, TemplateActorSheet } from "../base.ts";
import { confirmDeletion } from "../dialogs/confirm.ts";
import { bindControls, restoreTicks } from "../controls.ts";
import { askGift, bindGiftDrops, giverOf } from "../giving/dialog.ts";
import { chipsOf } from "../effects/views.ts";
import { fightViews } from "../refresh.ts";
import { playSheetMove } from "../sheet-move.ts";
import { showInChat } from "./item-facts.ts";
import { changedField, richText, withoutOpenEditors } from "./sheet-form.ts";
import { bindTabKeys, partOn, sectionParts, tabsView, type Part } from "./tabs.ts";

type Base = InstanceType<typeof TemplateActorSheet>;

/** One sheet for every rule set. Its body is the rule set's own template. */
export class CharacterSheet extends TemplateActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["pda", "pda-sheet"],
    position: { width: 700, height: 700 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      ...TRAIT_ACTIONS,
      showTab: CharacterSheet.#showTab,
      roll: CharacterSheet.#roll,
      setValue: CharacterSheet.#setValue,
      addItem: CharacterSheet.#addItem,
      openItem: CharacterSheet.#openItem,
      showItem: CharacterSheet.#showItem,
      deleteItem: CharacterSheet.#deleteItem,
    },
  };

  #tab = "main";

  readonly #redrawFight = (): unknown => !this.actor.limited && renderParts(this, ["fight"]);

  get ruleSet(): RuleSet {
    return ruleSetOfType(this.actor.type) as RuleSet;
  }

  override get title(): string {
    return this.actor.limited ? aliasOf(this.actor) : super.title;
  }

  _configureRenderParts(): Record<string, Part> {
    const part = (name: string): Part => ({ template: templatePath(name) });
    if (this.actor.limited) return { header: part("sheets/limited"), biography: part("sheets/biography") };
    const { appendix } = sheetBodyOf(this.ruleSet);
    return {
      header: part("sheets/header"),
      fight: part("sheets/fight"),
      tabs: part("sheets/tabs"),
      body: partOn("main", `${this.ruleSet.id}/sheet`),
      items: partOn("main", "sheets/items"),
      ...sectionParts(),
      ...(appendix && { appendix: partOn("main", appendix) }),
      biography: partOn("story", "sheets/biography"),
      ...(game.user.isGM && { notes: partOn("story", "sheets/notes") }),
    };
  }

  protected override _configureRenderOptions(...args: Parameters<Base["_configureRenderOptions"]>): void {
    super._configureRenderOptions(...args);
    withoutOpenEditors(this, args[0] as object);
  }

  protected override async _prepareContext(): Promise<never> {
    const { actor, ruleSet, id: rootId } = this;
    const common = { ...bannerView(actor, ruleSet), rootId, biography: await richText(this, "biography") };
    if (actor.limited) return asContext({ ...common, ...appearanceOf(actor) });
    const found = combatOf(actor);
    const loaded = found && cachedCombat(found.combat);
    const fight = loaded && knownFight(loaded);
    const fighter = fight && findFighter(fight, found.id);
    const kit = new SheetKit(loadAlone(ruleSet, actor), actor, rootId, fighter && { fight, fighter });
    return asContext({
      ...sheetBodyOf(ruleSet).sheet(kit),
      ...common,
      ...tabsView(kit, actor, this.#tab),
      alias: game.user.isGM && !actor.isToken && { value: hasAlias(actor) ? actor.prototypeToken.name : "" },
      plainDice: kit.button("dice"),
      vitality: ruleSet.vitality(kit.fighter.character),
      identity: [kit.field("gender"), ...(game.user.isGM ? [kit.field("npc")] : [])],
      conditions: ruleSet
        .condition(kit.fighter.character)
        .map((one) => kit.narrator.say(one, { actor: { fighter: SELF } })),
      effects: chipsOf(ruleSet, kit.fight, kit.fighter, actor),
      fightStrip: fighter && actor.isOwner && fightStripView(loaded, fighter),
      queue: queueView([actor]),
      giver: actor.isOwner && actor.uuid,
      itemLists: itemListViews(ruleSet, kit),
      notes: game.user.isGM && (await richText(this, "notes")),
    });
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    bindControls(this.element);
    bindTabKeys(this.element);
    bindGiftDrops(this);
    fightViews.add(this.#redrawFight);
  }

  protected override async _onRender(...args: Parameters<Base["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    bindSheetRolls(this);
    restoreTicks(this.element);
  }

  protected override _onClose(...args: Parameters<Base["_onClose"]>): void {
    super._onClose(...args);
    fightViews.delete(this.#redrawFight);
  }

  protected override _processFormData(...args: Parameters<Base["_processFormData"]>): object {
    const form = super._processFormData(...args);
    const changes: { system?: object } = changedField(this, args[0], form);
    const capped = withinLimits(this.actor, changes.system);
    // A value that is capped to what is stored changes nothing, and would stay in its field as it was typed.
    if (Object.keys(capped).length > 0) void this.render();
    return foundry.utils.mergeObject(changes, { ...capped, ...keptFull(this.actor, changes, form) });
  }

  protected override async _onDropItem(event: DragEvent, item: Item): Promise<Item | null> {
    const giver = giverOf(event, item, this.actor);
    if (giver) return askGift(giver, item.id ?? "", this.actor).then(() => null);
    if (ruleSetOfType(item.type) === this.ruleSet) return (await super._onDropItem(event, item)) ?? null;
    warn(refusal("foreignItem", { name: item.name, ruleSet: phrase(`${this.ruleSet.id}.name`) }));
    return null;
  }

  #itemAt(element: HTMLElement): Item | undefined {
    return this.actor.items.get(dataOf(element, "item-id"));
  }

  static async #showTab(this: CharacterSheet, _event: MouseEvent, tab: HTMLElement): Promise<void> {
    this.#tab = dataOf(tab, "shows");
    await renderParts(this, ["tabs"]);
  }

  static async #roll(this: CharacterSheet, event: MouseEvent, button: HTMLElement): Promise<void> {
    await playSheetMove(this.actor, JSON.parse(dataOf(button, "order")) as Command, !event.shiftKey);
  }

  /** For dots and boxes: writes the JSON in `data-value` at `data-name`, on the item of the row if there is one. */
  static async #setValue(this: CharacterSheet, _event: MouseEvent, button: HTMLElement): Promise<void> {
    const value: unknown = JSON.parse(dataOf(button, "value"));
    if (this.isEditable) await write(this.#itemAt(button) ?? this.actor, { [dataOf(button, "name")]: value });
  }

  static async #addItem(this: CharacterSheet, _event: MouseEvent, button: HTMLElement): Promise<void> {
    const data = { type: itemType(this.ruleSet, dataOf(button, "kind")), name: text("sheet.newItem") };
    const [item] = this.isEditable ? await this.actor.createEmbeddedDocuments("Item", [data as Item.CreateData]) : [];
    await item?.sheet?.render(true);
  }

  static #openItem(this: CharacterSheet, _event: MouseEvent, button: HTMLElement): void {
    void this.#itemAt(button)?.sheet?.render(true);
  }

  static async #showItem(this: CharacterSheet, _event: MouseEvent, button: HTMLElement): Promise<void> {
    const item = this.#itemAt(button);
    if (item) await showInChat(item);
  }

  static async #deleteItem(this: CharacterSheet, _event: MouseEvent, button: HTMLElement): Promise<void> {
    const item = this.isEditable && this.#itemAt(button);
    if (item && (await confirmDeletion(text("sheet.deleteHint", { name: item.name }), this.ruleSet.id)))
      await item.delete();
  }
}
