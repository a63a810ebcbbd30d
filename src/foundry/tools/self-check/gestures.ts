// What a user does on a sheet. It is alike in every rule set, so it is tried once.
import { editorIn } from "../../applications/sheets/sheet-form.ts";
import { parcelsFrom } from "../../data/parcels.ts";
import { write } from "../../data/write.ts";
import { iconPath, SYSTEM_ID } from "../../system.ts";
import { openWindow } from "./interface.ts";
import { eventually, expect, find, fire, need, windowOpenedBy, type Checks } from "./probe.ts";
import { foe, hero, scratchCards, scratchMacro } from "./scratch.ts";

type Sheet = foundry.applications.api.ApplicationV2;

export const openSheet = (document: Actor | Item): Promise<HTMLElement> => openWindow(document.sheet as Sheet);

const onHeroSheet = async <E extends HTMLElement>(selector: string): Promise<E> =>
  find<E>(await openSheet(hero()), selector);

export function drag(from: Element, to: Element): void {
  const init = { bubbles: true, cancelable: true, dataTransfer: new DataTransfer() };
  from.dispatchEvent(new DragEvent("dragstart", init));
  to.dispatchEvent(new DragEvent("drop", init));
}

export const GESTURE_CHECKS: Checks = {
  async validation() {
    await write(hero(), { "system.gender": "?" });
    expect(String(hero().system.gender) !== "?", "a refusal");
    await write(hero(), { "system.biography": '<p onclick="0">…</p>' });
    expect(hero().system.biography === "<p>…</p>", "cleaned HTML");
  },

  async focus() {
    need(document.hasFocus(), "this tab in front");
    const field = await onHeroSheet("[type=number]");
    field.focus();
    await openSheet(hero());
    expect(field.isConnected && document.activeElement === field, "a field and its focus to survive a redraw");
  },

  async keyboard() {
    need(document.hasFocus(), "this tab in front");
    const button = document.body.appendChild(document.createElement("button"));
    button.dataset.keyboardFocus = "true";
    button.focus();
    const yields = game.keyboard?.hasFocus;
    button.remove();
    expect(yields, "the keys left to a button");
  },

  async tooltip() {
    const button = await onHeroSheet("[data-tooltip-text]");
    game.tooltip.activate(button);
    const shown = document.querySelector("#tooltip")?.textContent;
    game.tooltip.deactivate();
    expect(shown === button.dataset.tooltipText, "a tooltip");
  },

  async editor() {
    (await onHeroSheet("[data-shows=story]")).click();
    const editor = await onHeroSheet("prose-mirror");
    await eventually(() => editor.offsetParent, "the editor on its tab");
    expect(editorIn(editor.parentElement)?.open === false, "a closed editor");
    (await find(editor, ".toggle")).click();
    await eventually(() => editorIn(editor.parentElement)?.open, "an open editor");
    await openSheet(hero());
    expect(editor.isConnected, "the editor to survive a redraw");
  },

  async portrait() {
    const image = await onHeroSheet<HTMLImageElement>("[data-edit]");
    await windowOpenedBy(() => image.click());
    const path = (image.src = iconPath("gi-anvil"));
    fire(image.closest("form") as Element, "submit");
    await eventually(() => hero().img === path, "a new portrait");
  },

  async drop() {
    const data = { name: SYSTEM_ID, type: hero().type.replace("Character", "Gear") } as Item.CreateData;
    const { id } = expect((await hero().createEmbeddedDocuments("Item", [data]))[0], "an item to drag");
    drag(await onHeroSheet(`[data-item-id="${id}"]`), await find(await openSheet(foe()), "[data-edit]"));
    await eventually(() => foe().items.some(({ name }) => name === SYSTEM_ID), "a dropped item");
    expect(!hero().items.has(id ?? ""), "the item to leave its giver");
    await eventually(() => parcelsFrom(hero()).length === 0, "a flag set to null");
  },

  async hotbar() {
    const slots = [...document.querySelectorAll<HTMLElement>("#hotbar [data-slot]")];
    const macroIn = ({ dataset }: HTMLElement): unknown => game.user.hotbar[Number(dataset.slot)];
    const slot = need(
      slots.find((one) => !macroIn(one)),
      "a free macro slot",
    );
    drag(await onHeroSheet("[data-order]"), slot);
    await eventually(() => macroIn(slot), "a macro");
    const { length } = scratchCards();
    const dialog = await windowOpenedBy(() => scratchMacro()?.execute());
    (await find(dialog.element, "[type=submit]")).click();
    await eventually(() => scratchCards().length > length, "the macro's card");
  },
};
