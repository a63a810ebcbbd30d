import type { Data } from "../../common/objects.ts";
import { strict } from "../core/strict.ts";

export interface FormValues {
  /** Flat, by input name. */
  object: Data;
}

export function readForm(form: HTMLFormElement): FormValues {
  const object: Data = {};
  const selector = ":is(input, select, textarea, prose-mirror)[name]:not(:disabled, [name=''])";
  const inputs = [...form.querySelectorAll<HTMLInputElement>(selector)];
  for (const name of new Set(inputs.map((input) => input.name))) {
    const group = inputs.filter((input) => input.name === name);
    if (group.every((input) => input.type === "radio")) {
      const checked = group.find((input) => input.checked);
      object[name] = checked ? valueOf(checked) : null;
    } else {
      const values = group.map(valueOf);
      object[name] = values.length > 1 ? values : values[0];
    }
  }
  for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
    object[image.dataset.edit ?? ""] = image.getAttribute("src");
  }
  return strict("FormDataExtended", { object });
}

function valueOf(input: HTMLInputElement | HTMLSelectElement): unknown {
  if (input instanceof HTMLSelectElement && input.multiple) return Array.from(input.selectedOptions, (o) => o.value);
  if (input.type === "checkbox") {
    if (!input.hasAttribute("value")) return input.checked;
    if (!input.checked) return null;
  }
  const type = input.dataset.dtype ?? (["number", "range"].includes(input.type) ? "Number" : "String");
  if (type === "Number") return input.value === "" ? null : Number(input.value);
  return type === "Boolean" ? input.value === "true" : input.value;
}
