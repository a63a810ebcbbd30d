import Handlebars from "handlebars";
import type { Data } from "../../common/objects.ts";
import { i18n } from "../core/i18n.ts";
import roll from "../templates/roll.hbs?raw";

/** The templates of the zip, as the build compiled them. */
const PRECOMPILED = "/templates.js";
const FETCH_MS = 10;

const compiled = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function compile(path: string): Promise<Handlebars.TemplateDelegate> {
  if (path === "templates/dice/roll.hbs") return Handlebars.compile(roll);
  const templates = (await import(/* @vite-ignore */ PRECOMPILED)) as { default: Record<string, () => object> };
  // Foundry asks its server for each one, so the world may move before a first drawing.
  await new Promise((resolve) => setTimeout(resolve, FETCH_MS));
  const specification = templates.default[path];
  if (!specification) throw new Error(`The system's zip has no template ${path}.`);
  return Handlebars.template(specification());
}

async function getTemplate(path: string, partialName = path): Promise<Handlebars.TemplateDelegate> {
  const pending = compiled.get(path) ?? compile(path);
  compiled.set(path, pending);
  const template = await pending;
  Handlebars.registerPartial(partialName, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<unknown[]> {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(named.map(([name, path]) => getTemplate(path, name)));
}

export async function renderTemplate(path: string, context: object = {}): Promise<string> {
  const template = await getTemplate(path);
  try {
    return template(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
  } catch (cause) {
    throw new Error(`${path}: ${(cause as Error).message}`, { cause });
  }
}

type HelperOptions = { hash: Data };

function selectOptions(choices: unknown[] | Data, { hash }: HelperOptions): Handlebars.SafeString {
  const selected = [hash.selected instanceof Set ? [...hash.selected] : hash.selected].flat().map(String);
  const options = Object.entries(choices).map(([key, choice]) => {
    if (typeof choice !== "object") return [key, String(choice)];
    const { [String(hash.valueAttr ?? "value")]: value, [String(hash.labelAttr ?? "label")]: label } = choice as Data;
    return [String(value ?? key), String(label)];
  });
  if (typeof hash.blank === "string") options.unshift(["", hash.blank]);
  const html = options.map(([value = "", label = ""]) => {
    return new Option(hash.localize && label ? i18n.localize(label) : label, value, selected.includes(value)).outerHTML;
  });
  return new Handlebars.SafeString(html.join(""));
}

Handlebars.registerHelper({
  localize: (key: unknown, { hash }: HelperOptions) =>
    Object.keys(hash).length > 0 ? i18n.format(String(key), hash) : i18n.localize(String(key)),
  // Unescaped, so users' text must not go through it.
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  selectOptions,
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
});
