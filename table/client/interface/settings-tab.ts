import { labelOf } from "../core/i18n.ts";
import { chordOf, keyActions } from "../core/keyboard.ts";
import { preferences, tableUrl } from "../core/session.ts";
import {
  readSetting,
  registeredMenus,
  registeredSettings,
  settingChanges,
  writeSetting,
  type Setting,
} from "../core/settings.ts";
import { DataField } from "../data/fields.ts";
import { currentUser } from "../documents/registry.ts";
import { button, element, field, select, type Child } from "./dom.ts";
import { registeredTours } from "./tour.ts";
import { ui } from "./ui.ts";
import { words } from "./words.ts";

export function settingsTab(): HTMLElement {
  const user = currentUser();
  const menus = [...registeredMenus].filter(([, menu]) => !menu.restricted || user.can("SETTINGS_MODIFY"));
  const settings = [...registeredSettings].filter(
    ([, { config, scope }]) => config && (scope !== "world" || user.can("SETTINGS_MODIFY")),
  );
  return element(
    "div",
    { class: "table-settings" },
    ...menus.flatMap(([id, menu]) => [
      button(
        { "data-menu": id },
        () => new menu.type().render({ force: true }),
        menu.icon && element("i", { class: menu.icon, "aria-hidden": "true" }),
        labelOf(menu.label),
      ),
      hint(menu.hint),
    ]),
    ...settings.flatMap(([id, setting]) => [
      field(labelOf(setting.name ?? id), control(id, setting)),
      hint(setting.hint),
    ]),
    ...tourList(),
    ...keyList(),
    element("h2", { class: "table-heading" }, words.map),
    ...Object.entries(words.gestures).map(([name, gesture]) => keyRow(name, gesture)),
    element("h2", { class: "table-heading" }, words.table),
    field(words.language, preference("lang", { fr: "Français", en: "English" })),
    field(words.theme, preference("theme", words.themes)),
    element("a", { href: tableUrl({ user: null }) }, words.changeUser),
  );
}

function tourList(): Child[] {
  const rows = [...registeredTours.values()].flatMap((tour) => {
    const { title, description, display, restricted } = tour.config;
    if (!display || (restricted && !currentUser().isGM)) return [];
    const start = (): unknown => (tour.canStart ? tour.start() : ui.notifications.warn(labelOf(description)));
    return [button({}, start, labelOf(title)), hint(description)];
  });
  return [rows.length > 0 && element("h2", { class: "table-heading" }, words.tours), ...rows];
}

function keyList(): Child[] {
  const actions = [...keyActions.values()].filter(({ restricted }) => !restricted || currentUser().isGM);
  const rows = actions.map(({ name, editable = [] }) => {
    const keys = editable.map((binding) => chordOf(binding).replace(/Key|Digit/, ""));
    return keyRow(labelOf(name), keys.join(", "));
  });
  return [rows.length > 0 && element("h2", { class: "table-heading" }, words.keys), ...rows];
}

function keyRow(name: string, keys: string): HTMLElement {
  return element("p", { class: "table-key" }, name, element("kbd", {}, keys));
}

function hint(text: string | undefined): Child {
  return text && element("p", { class: "table-hint" }, labelOf(text));
}

function preference(name: "lang" | "theme", labels: Record<string, string>): HTMLElement {
  const input = select({ name }, labels, preferences[name]);
  input.addEventListener("change", () => location.assign(tableUrl({ [name]: input.value })));
  return input;
}

function control(id: string, setting: Setting): HTMLElement {
  const value = readSetting(id);
  const choices = setting.choices ?? (setting.type instanceof DataField ? setting.type.options.choices : undefined);
  const labels = Object.entries(choices ?? {}).map(([key, label]) => [key, labelOf(String(label))]);
  const type = { boolean: "checkbox", number: "number" }[typeof value as string] ?? "text";
  const input = choices
    ? select({ name: id }, Object.fromEntries(labels), value)
    : (element("input", { name: id, type, value: String(value ?? ""), checked: value === true }) as HTMLInputElement);
  input.addEventListener("change", async () => {
    await writeSetting(id, input.type === "checkbox" ? input.checked : input.value);
    if (setting.requiresReload) location.reload();
  });
  settingChanges.addEventListener(id, () => {
    Object.assign(input, { [input.type === "checkbox" ? "checked" : "value"]: readSetting(id) });
  });
  return input;
}
