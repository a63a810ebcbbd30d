// What a user does on a sheet. It is alike in every rule set, so it is tried once.
import { editorIn } from "../../applications/sheets/sheet-form.ts";
import { parcelsFrom } from "../../data/parcels.ts";
import { write } from "../../data/write.ts";
import { iconPath, SYSTEM_ID } from "../../system.ts";
import { openWindow } from "./interface.ts";
import { eventually, expect, expectFrom, find, fire, need, windowOpenedBy, type Checks } from "./probe.ts";
import { foe, hero, scratchCards, scratchMacro } from "./scratch.ts";

type Sheet = foundry.applications.api.ApplicationV2;

export const openSheet = (document: Actor | Item): Promise<HTMLElement> => openWindow(document.sheet as Sheet);

const onHeroSheet = async <E extends HTMLElement>(selector: string): Promise<E> =>
  find<E>(await openSheet(hero()), selector);

export function drag(from: Element, to: Element, point?: MouseEventInit): void {
  const init = { ...point, bubbles: true, cancelable: true, dataTransfer: new DataTransfer() };
  from.dispatchEvent(new DragEvent("dragstart", init));
  to.dispatchEvent(new DragEvent("drop", init));
}

export const GESTURE_CHECKS: Checks = {
  async validation() {
    await write(hero(), { "system.gender": "?" });
    expect(String(hero().system.gender) !== "?", "Actor#_preUpdate to refuse a bad value");
    await write(hero(), { "system.biography": '<p onclick="0">…</p>' });
    expectFrom("A field of htmlFields, saved with an onclick", hero().system.biography, "<p>…</p>");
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
    expect(yields, "game.keyboard.hasFocus on a button with data-keyboard-focus");
  },

  async tooltip() {
    const button = await onHeroSheet("[data-tooltip-text]");
    game.tooltip.activate(button);
    const shown = document.querySelector("#tooltip")?.textContent;
    game.tooltip.deactivate();
    expectFrom("#tooltip, after game.tooltip.activate", shown, button.dataset.tooltipText);
  },

  async editor() {
    (await onHeroSheet("[data-shows=story]")).click();
    const editor = await onHeroSheet("prose-mirror");
    await eventually(() => editor.offsetParent, "the editor on its tab");
    expectFrom("The open of a new <prose-mirror>", editorIn(editor.parentElement)?.open, false);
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
