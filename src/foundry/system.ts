export { derivedId } from "../engine/derived-id.ts";

export const SYSTEM_ID = "passe-darmes";

export function templatePath(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

/** `name` is `gi-<game-icons name>`, written out in full: the build ships the pictures that it finds named. */
export function iconPath(name: string): string {
  return `systems/${SYSTEM_ID}/icons/${name}.svg`;
}

/** The files of `templates/partials`, as the build finds them. */
const PARTIALS = Object.keys(import.meta.glob("../../templates/partials/*.hbs")).map((path) =>
  path.slice(path.lastIndexOf("/") + 1, -".hbs".length),
);

let partials: Promise<unknown> | undefined;

/** Registers `templates/partials/<name>.hbs` as `pda-<name>`. The host does not wait for `init`, so await this. */
export function loadPartials(): Promise<unknown> {
  const paths = Object.fromEntries(PARTIALS.map((name) => [`pda-${name}`, templatePath(`partials/${name}`)]));
  return (partials ??= foundry.applications.handlebars.loadTemplates(paths));
}

export async function render(name: string, context: object): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}
