import type { RuleSet } from "../../engine/fight/rule-set.ts";
import type { ItemSource } from "../../rules/documents.ts";
import { fold, type Catalog, type Language, type List } from "../catalog.ts";
import { coinsIn } from "../coins.ts";
import { valueAt } from "../paths.ts";
import { writeValue } from "../values.ts";
import { conjoined, counted, quote } from "./entries.ts";
import { findKnown, findLike } from "./known.ts";
import { plainItem } from "./lists.ts";

/** The name, and the figures that the name alone would not bring back. */
export function writeItem(
  ruleSet: RuleSet,
  catalog: Catalog,
  language: Language,
  list: List,
  item: ItemSource,
): string {
  const { vocabulary } = catalog;
  const known = findKnown(catalog, language, list.kind, item.name, true);
  const usual = { ...(known?.source ?? plainItem(ruleSet, list, "")).system, ...list.preset };
  const readAs = findKnown(catalog, language, list.kind, item.name);
  const { name } = counted(item.name);
  const like = findLike(catalog, language, list, name);
  const safe =
    /^\p{L}[\p{L} '’-]*\p{L}$/u.test(item.name) &&
    !vocabulary.blanks.includes(fold(item.name)) &&
    !coinsIn(item.name) &&
    conjoined(item.name, () => true).length === 1 &&
    (known ? known.source.name === item.name : !readAs && (!like || like.by === "part"));

  let written = safe ? item.name : quote(item.name);
  const figures: string[] = [];
  for (const [rank, field] of (vocabulary.figures[list.kind] ?? []).entries()) {
    const [value, expected] = [item.system, usual].map(
      (system) => valueAt(system, field.path) ?? (field.common ? 0 : undefined),
    );
    const changed = value !== expected;
    const text = String(writeValue(vocabulary, language, field, value));
    if (field.path === list.figure && typeof value === "number") {
      if (changed || list.preset || (!known && !list.free)) written += ` ${text}`;
    } else if (!(field.path in (list.preset ?? {})) && (changed || (!known && !list.free && rank === 0))) {
      figures.push(
        `${field.label[language].replace(/ *\(.*\)|[,;]/g, "")}: ${/^[\p{L}\d][\p{L}\d +’-]*$/u.test(text) ? text : quote(text)}`,
      );
    }
  }
  return figures.length > 0 ? `${written} (${figures.join(", ")})` : written;
}
