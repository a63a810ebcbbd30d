import { itemField } from "../../engine/fight/common-fields.ts";
import { layoutOf, type Schema } from "../../engine/schema.ts";
import type { ItemSource } from "../../rules/documents.ts";
import { fold, type Field, type List } from "../catalog.ts";
import { LONGEST_LABEL } from "../columns.ts";
import { unlessRefused } from "../limits.ts";
import { setAt } from "../paths.ts";
import type { Reading } from "../reading.ts";
import { findOption, readValue } from "../values.ts";
import { STRENGTH, unquote } from "./entries.ts";

export type Figure = [field: Field, text: string];

export const DICE = /^\d*d\d/i;
/** Alone, it is a damage with no bonus. */
const BARE_STRENGTH = new RegExp(`^${STRENGTH}$`, "i");

/** A figure that says what it is: `label: value`, `value label`, a bare option, the label of a flag, or dice. */
export function namedFigure(reading: Reading, list: List, text: string): Figure | undefined {
  const { figures, yes } = reading.catalog.vocabulary;
  const fields = figures[list.kind] ?? [];
  const named = (label: string): Field | undefined => {
    const name = label.length <= LONGEST_LABEL && fold(label);
    if (!name) return undefined;
    // In `Jaque (armure 1)`, the list's name is that of its main figure.
    const main = list.carried && !list.free && list.names.includes(name) && list.figure;
    return fields.find(({ names }) => names.includes(name)) ?? fields.find(({ path }) => path === main);
  };
  const cuts = [...text.matchAll(/ ?[:=] *|(?<=\d) (?:de|of) | +|(?<=\p{L})(?=[+−-] ?\d)/gu)].map(
    ({ 0: gap, index }) => {
      return [text.slice(0, index), text.slice(index + gap.length)] as const;
    },
  );
  const optioned = fields.find((field) => findOption(field, text));
  if (optioned) return [optioned, text];
  const flag = named(text);
  if (flag && layoutOf(itemField(reading.ruleSet, list.kind, flag.path) as Schema).type === "boolean") {
    return [flag, yes.label.en];
  }
  if (flag && BARE_STRENGTH.test(text)) return [flag, "0"];
  for (const [label, value] of [...cuts.toReversed(), ...cuts.map(([before, after]) => [after, before] as const)]) {
    const field = !label.includes('"') && named(label);
    if (!field) continue;
    // `Damage Str+2` names it twice.
    const [, again = "", bonus] = /^(\p{L}+) ?([+−-] ?\d+)$/u.exec(value) ?? [];
    return [field, bonus && named(again) === field ? bonus : unquote(value)];
  }
  // A choice needs no label, so any will do.
  const choice = text.slice(text.indexOf(":") + 1).trim();
  const [chosen, ...rivals] = fields.filter((field) => findOption(field, choice));
  if (chosen && rivals.length === 0) return [chosen, choice];
  const dice = DICE.test(text) && fields.find(({ pattern }) => pattern);
  return dice ? [dice, text] : undefined;
}

/** A bare number is the list's main figure. */
export function findFigure(reading: Reading, list: List, text: string): Figure | undefined {
  const main = reading.catalog.vocabulary.figures[list.kind]?.find(({ path }) => path === list.figure);
  return namedFigure(reading, list, text) ?? (main && /^[+−-]?\d|^[●•○]/.test(text) ? [main, text] : undefined);
}

export function readFigure(reading: Reading, kind: string, [field, text]: Figure): unknown {
  return readValue(reading, field, itemField(reading.ruleSet, kind, field.path) as Schema, text);
}

/** Whether it is a possible value. */
export function fits(reading: Reading, kind: string, figure: Figure): boolean {
  return !!figure[1] && unlessRefused(() => readFigure(reading, kind, figure)) !== undefined;
}

export function setFigure(reading: Reading, item: ItemSource, kind: string, figure: Figure): void {
  setAt(item.system, figure[0].path, readFigure(reading, kind, figure));
}
