import { orRefusal } from "../../../engine/moves/judge.ts";
import { Invalid, layoutOf, parse, schemaAt, type Schema } from "../../../engine/schema.ts";
import { phrase } from "../../../engine/phrase.ts";
import { render } from "../../system.ts";
import { text, warn } from "../../words.ts";
import { returningFocus } from "../keyboard.ts";

interface Question {
  title: string;
  template: string;
  /** With a rule set's id as `game`, the dialog takes that game's look. */
  context: object;
  /** The label of the button that accepts. */
  yes?: string;
}

/** Shows a template in a dialog. Resolves to its form if the user accepts. */
export async function ask({
  title,
  template,
  context,
  yes = text("confirm"),
}: Question): Promise<FormData | undefined> {
  // Given text rather than an element, Foundry strips the attributes that it does not list.
  const content = Object.assign(document.createElement("div"), { innerHTML: await render(template, context) });
  if ("game" in context) content.firstElementChild?.setAttribute("data-game", String(context.game));
  const dialog: Promise<unknown> = foundry.applications.api.DialogV2.wait({
    window: { title },
    classes: ["pda", "pda-question"],
    position: { width: 440 },
    content,
    buttons: [
      {
        action: "yes",
        label: yes,
        default: true,
        callback: (_event, button) => new FormData(button.form ?? undefined),
      },
      { action: "no", label: text("cancel") },
    ],
  });
  const answer = await returningFocus(dialog);
  return answer instanceof FormData ? answer : undefined;
}

export async function confirm(title: string, template: string, context: object, yes?: string): Promise<boolean> {
  return (await ask({ title, template, context, yes })) !== undefined;
}

export function confirmMessage(
  title: string,
  context: { message: string; hint?: string; game?: string },
  yes?: string,
): Promise<boolean> {
  return confirm(title, "dialogs/message", context, yes);
}

export function confirmDeletion(message: string, game?: string): Promise<boolean> {
  return confirmMessage(text("sheet.delete"), { message, ...(game && { game }) }, text("sheet.delete"));
}

interface Picking<T> extends Pick<Question, "title" | "yes"> {
  /** The list's name in the form, and its label. */
  name: string;
  label: string;
  options: { value: T; label: string }[];
  game?: string;
}

/** Asks for one option of a list. */
export async function askToPick<T>({ title, yes, game, ...list }: Picking<T>): Promise<T | undefined> {
  const context = { rows: [[{ ...list, id: `pda-pick-${list.name}`, kind: "select" }]], ...(game && { game }) };
  const answer = await ask({ title, yes, template: "dialogs/move-fields", context });
  return list.options.find(({ value }) => String(value) === answer?.get(list.name))?.value;
}

/**
 * Asks until `act` accepts the answers, or the user gives up. Each is named `asked.<name>` in a refusal, and the
 * template finds what was typed under `typed`, so that a refusal loses none of it.
 */
export async function askUntilValid<T>(
  question: Question,
  schema: Schema<T>,
  act: (answers: T, form: FormData) => Promise<boolean>,
): Promise<boolean> {
  let typed = {};
  for (;;) {
    const form = await ask({ ...question, context: { ...question.context, typed } });
    if (!form) return false;
    typed = Object.fromEntries(form);
    const read = Object.entries(typed).map(([name, value]) => {
      const field = schemaAt(schema, name);
      return [name, field && layoutOf(field).type === "number" ? Number(value) : value];
    });
    const answers = orRefusal(() => parse(schema, Object.fromEntries(read)));
    if (answers instanceof Invalid) warn(answers.labeled(phrase(`asked.${answers.field}`)));
    else if (await act(answers as T, form)) return true;
  }
}
