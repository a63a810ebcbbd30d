import type { RuleSet } from "../fight/rule-set.ts";
import { noOption, type Field, type Option } from "../moves/form.ts";
import { phrase, refuse, type Phrase, type Value } from "../phrase.ts";
import type { Check, Checks, KnownTraits } from "./check.ts";
import { knownWith } from "./traits.ts";

type Rules = Pick<RuleSet, "items"> & { checks: Pick<Checks, "usual" | "form"> };

const NOTHING_KNOWN: KnownTraits = { items: [], traits: [] };

/** For a rule set's form: the trait, and what it may be rolled with, if anything. */
export function traitFields(traits: Option[], others: Option[]): Field[] {
  const fields: Field[] = [
    { kind: "select", name: "trait", label: phrase("checks.trait"), options: traits, row: "trait" },
  ];
  if (others.length === 0) return fields;
  const options = [noOption("checks.alone"), ...others];
  return [...fields, { kind: "select", name: "with", label: phrase("checks.with"), options, row: "trait" }];
}

function fieldsOf({ checks, items }: Rules, check: Check, known: KnownTraits): Field[] {
  return checks.form(check, knownWith(known, check, Object.keys(items)));
}

function accepts(field: Field | undefined, value: unknown): boolean {
  if (field?.kind === "select") return field.options.some((option) => option.value === value);
  return (
    field?.kind === "number" &&
    typeof value === "number" &&
    Number.isInteger(value) &&
    value >= field.min &&
    value <= field.max
  );
}

/**
 * The questions of a check, showing its answers. An answer that no longer fits the trait gives way to the default.
 * `prefix` is the check's path in a larger form, with its dot.
 */
export function checkForm(rules: Rules, answers: Partial<Check> = {}, known = NOTHING_KNOWN, prefix = ""): Field[] {
  const check = answers.trait ? { ...answers, trait: answers.trait } : { ...rules.checks.usual, ...answers };
  return fieldsOf(rules, check, known).map((field) => {
    const value = check[field.name as keyof Check];
    const placed = { ...field, name: prefix + field.name, row: field.row && prefix + field.row };
    return accepts(field, value) ? ({ ...placed, value } as Field) : placed;
  });
}

/** Refuses a check that the lists could not have given, such as one of another game. */
export function judgeCheck(rules: Rules, check: Check): void {
  const fields = fieldsOf(rules, check, NOTHING_KNOWN);
  for (const name of ["trait", "with", "difficulty"] as const) {
    const [value, field] = [check[name], fields.find((one) => one.name === name)];
    if (value === undefined || accepts(field, value)) continue;
    if (field?.kind === "number") refuse("difficultyOutOfBounds", { min: field.min, max: field.max });
    refuse(name === "difficulty" ? "unknownDifficulty" : "unknownTrait", { value });
  }
}

/** "Seuil : 5". */
export function difficultyLabel(rules: Rules, check: Check): Phrase {
  const field = checkForm(rules, check).find(({ name }) => name === "difficulty");
  const named = field?.kind === "select" ? field.options.find(({ value }) => value === field.value)?.label : undefined;
  const value: Value = named ?? (field?.kind === "number" ? field.value : undefined) ?? "";
  return phrase("checks.difficulty", { name: field?.label ?? phrase("form.difficulty"), value });
}
