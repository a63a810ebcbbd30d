import type { RuleSet } from "../../engine/fight/rule-set.ts";
import type { ItemSource } from "../../rules/documents.ts";
import { fold, type Catalog, type Field, type Language, type List } from "../catalog.ts";
import { coinsIn } from "../coins.ts";
import { valueAt } from "../paths.ts";
import { labelled } from "../reading.ts";
import { writeValue } from "../values.ts";
import { conjoined, counted, quote } from "./entries.ts";
import { findKnown, findLike } from "./known.ts";
import { plainItem } from "./lists.ts";

type Writer = (ruleSet: RuleSet, catalog: Catalog, language: Language, list: List, item: ItemSource) => string;

interface Figures {
  /** The number that follows the name, with its space. */
  main: string;
  others: { label: string; text: string; changed: boolean }[];
}

/** The figures that the name alone would not bring back. An unknown item has its first one anyway, or it would be warned of. */
function figuresOf(...[ruleSet, catalog, language, list, item]: Parameters<Writer>): Figures {
  const { vocabulary } = catalog;
  const known = findKnown(catalog, language, list.kind, item.name, true);
  const usual = { ...(known?.source ?? plainItem(ruleSet, list, "")).system, ...list.preset };
  // A common field that is off says no more than one that is not stored.
  const valueOf = (system: object, { path, common }: Field): unknown =>
    common ? valueAt(system, path) || 0 : valueAt(system, path);
  const isUnknown = !known && !list.free;
  const figures: Figures = { main: "", others: [] };
  for (const [rank, field] of (vocabulary.figures[list.kind] ?? []).entries()) {
    const value = valueOf(item.system, field);
    const changed = value !== valueOf(usual, field);
    const text = String(writeValue(vocabulary, language, field, value));
    if (field.path === list.figure && typeof value === "number") {
      if (changed || list.preset || isUnknown) figures.main = ` ${text}`;
    } else if (!(field.path in (list.preset ?? {})) && (changed || (isUnknown && rank === 0))) {
      figures.others.push({ label: field.label[language].replace(/ *\(.*\)|[,;]/g, ""), text, changed });
    }
  }
  return figures;
}

/** Whether a name is read back as it is, without quotes. */
function isPlain(catalog: Catalog, language: Language, list: List, name: string): boolean {
  const known = findKnown(catalog, language, list.kind, name, true);
  const readAs = findKnown(catalog, language, list.kind, name);
  const like = findLike(catalog, language, list, counted(name).name);
  return (
    /^\p{L}[\p{L} '’-]*\p{L}$/u.test(name) &&
    !catalog.vocabulary.blanks.includes(fold(name)) &&
    !coinsIn(name) &&
    conjoined(name, () => true).length === 1 &&
    (known ? known.source.name === name : !readAs && (!like || like.by === "part"))
  );
}

const inParentheses = (figures: string[]): string => (figures.length > 0 ? ` (${figures.join(", ")})` : "");

/** As a roster writes it. */
export const writeItem: Writer = (ruleSet, catalog, language, list, item) => {
  const { main, others } = figuresOf(ruleSet, catalog, language, list, item);
  const name = isPlain(catalog, language, list, item.name) ? item.name : quote(item.name);
  const figures = others.map(
    ({ label, text }) => `${label}: ${/^[\p{L}\d][\p{L}\d +’-]*$/u.test(text) ? text : quote(text)}`,
  );
  return name + main + inParentheses(figures);
};

/** As the preview shows it. */
export const showItem: Writer = (ruleSet, catalog, language, list, item) => {
  const { main, others } = figuresOf(ruleSet, catalog, language, list, item);
  const figures = others.filter(({ changed }) => changed).map(({ label, text }) => labelled(language, label, text));
  return item.name + main + inParentheses(figures);
};
