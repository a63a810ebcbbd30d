// The host's interface, and our windows in it.
import { CareSettingsWindow } from "../../applications/dialogs/care-settings.ts";
import { ask } from "../../applications/dialogs/confirm.ts";
import { HouseRules } from "../../applications/dialogs/house-rules.ts";
import { ExportWindow } from "../import/export-window.ts";
import { ImportWindow } from "../import/import-window.ts";
import { showSidebar } from "../../applications/sidebar.ts";
import { TraitsWindow } from "../../applications/traits/window.ts";
import { Welcome } from "../welcome/window.ts";
import { ruleSetsInUse } from "../../settings.ts";
import { SimulatorWindow } from "../simulator/window.ts";
import { notify, text } from "../../words.ts";
import { eventually, expect, expectFrom, expectToFit, find, windowOpenedBy, type App, type Checks } from "./probe.ts";

/** Opens one of our windows, and expects it to have its words and its styles. */
export async function openWindow(app: App): Promise<HTMLElement> {
  const { element } = await app.render({ force: true });
  expect(getComputedStyle(element).getPropertyValue("--pda-serif"), "our styles on the window");
  expect(element.closest(".theme-light, .theme-dark"), ".theme-light or .theme-dark around the window");
  expectFrom("A key that game.i18n left untranslated", /(PDA|TYPES)\.\S*/.exec(element.textContent)?.[0], undefined);
  expect(foundry.applications.instances.get(app.id) === app, "the window in foundry.applications.instances");
  expectToFit(await find(element, ".window-content"));
  return element;
}

export const INTERFACE_CHECKS: Checks = {
  async notifications() {
    const notice = text("selfCheck.notice");
    notify("info", notice);
    await eventually(
      () => document.querySelector("#notifications")?.textContent.includes(notice),
      "our plain text in #notifications",
    );
  },

  async windows() {
    for (const Window of [Welcome, ImportWindow, ExportWindow, SimulatorWindow, TraitsWindow, CareSettingsWindow])
      await openWindow(new Window());
    expect("_onClose" in foundry.applications.api.ApplicationV2.prototype, "ApplicationV2#_onClose");
    const traits = await openWindow(new TraitsWindow({ id: "pda-traits-probe" }));
    (await find(traits, "[data-action=addGroup]")).click();
    const close = await find(traits, "[data-action=close]");
    const question = await windowOpenedBy(() => close.click());
    expect(traits.isConnected, "a window that stays open while its `close` asks");
    (await find(question.element, "[data-action=yes]")).click();
    await eventually(() => !traits.isConnected, "that window closed");
    let submitted = false;
    const form = await openWindow(new HouseRules({ form: { handler: async () => void (submitted = true) } }));
    (await find(form, "[type=submit]")).click();
    await eventually(() => submitted, "a submitted form");
  },

  async dialog() {
    const context = { rows: [[{ name: "probe", kind: "number", value: 7 }]] };
    for (const [action, answer] of [["yes", "7"], ["no"], ["close"]]) {
      let answers: Promise<FormData | undefined> | undefined;
      const dialog = await windowOpenedBy(
        () => (answers = ask({ title: "…", template: "dialogs/move-fields", context })),
      );
      (await find(dialog.element, `[data-action=${action}]`)).click();
      expectFrom(`DialogV2.wait, after a click on ${action}`, (await answers)?.get("probe"), answer);
    }
  },

  async creation() {
    // The types do not allow a list in `types`.
    const narrowed: object = { types: Object.keys(CONFIG.Item.dataModels).slice(0, 2) };
    const { element } = await windowOpenedBy(() => Item.createDialog({}, {}, narrowed));
    expectFrom(
      "The types that Item.createDialog offers",
      (await find<HTMLSelectElement>(element, "[name=type]")).length,
      2,
    );
  },

  async links() {
    const [move] = Object.keys(ruleSetsInUse()[0]?.sheetMoves ?? {});
    const innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(`@Test[${move}]`);
    const page = document.body.appendChild(Object.assign(document.createElement("div"), { innerHTML, hidden: true }));
    const link = page.querySelector<HTMLElement>("[data-test]");
    page.remove();
    expect(link?.onclick, "a link made by our enricher, and bound by its onRender");
  },

  async directory() {
    showSidebar("actors");
    const buttons = await find(document, "#actors .pda-roster-buttons");
    await eventually(() => buttons.offsetWidth, "our buttons on view");
  },
};
