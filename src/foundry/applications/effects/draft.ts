// An effect as it is being typed, and what it comes to.
import {
  AIMED_ROLLS,
  effectSchemaFor,
  MAX_CHANGE,
  MAX_PARTS,
  type EffectDefinition,
} from "../../../engine/effects/effect.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { orRefusal } from "../../../engine/moves/judge.ts";
import { phrase, type Phrase } from "../../../engine/phrase.ts";
import { integer, Invalid, parse } from "../../../engine/schema.ts";

export const LINE_KINDS = ["modifier", "trait", "harm", "healing"] as const;
export type LineKind = (typeof LINE_KINDS)[number];

/** One thing that the effect does. Each kind reads only some of these. */
export interface Line {
  /** Tells it from the others, as they come and go. */
  key: number;
  kind: LineKind;
  way: "up" | "down";
  amount: string;
  rolls: string[];
  whose: "own" | "against";
  means: "dice" | "difficulty";
  /** A trait's path, or a kind of harm. By default, the first. */
  subject?: string;
}

export interface EffectDraft extends Pick<
  EffectDefinition,
  "name" | "icon" | "secret" | "stopsActing" | "stopsMoving"
> {
  lines: Line[];
  unit: string;
  count: string;
}

let lastKey = 0;

export function newLine(kind: LineKind, given: Partial<Line> = {}): Line {
  return { key: ++lastKey, kind, way: "down", amount: "1", rolls: ["attack"], whose: "own", means: "dice", ...given };
}

export function hasRoomForLine({ lines }: EffectDraft, kind: LineKind): boolean {
  return lines.filter((line) => line.kind === kind).length < (kind === "harm" || kind === "healing" ? 1 : MAX_PARTS);
}

const signed = (value: number): Partial<Line> => ({ way: value > 0 ? "up" : "down", amount: String(Math.abs(value)) });

/** With no effect, a blank one. */
export function effectDraftOf(effect: Partial<EffectDefinition> = {}): EffectDraft {
  const { name = "", icon = "", secret = false, stopsActing = false, stopsMoving = false } = effect;
  const { modifiers = [], traits = [], harm, healing, duration = { unit: "rounds", count: 3 } } = effect;
  const lines = [
    ...modifiers.map(({ help, rolls, against, difficulty }) =>
      newLine("modifier", {
        ...signed(help),
        rolls: [...rolls],
        whose: against ? "against" : "own",
        means: difficulty ? "difficulty" : "dice",
      }),
    ),
    ...traits.map(({ path, amount }) => newLine("trait", { ...signed(amount), subject: path })),
    ...(harm ? [newLine("harm", { amount: harm.amount, subject: harm.kind })] : []),
    ...(healing ? [newLine("healing", { amount: healing })] : []),
  ];
  return { name, icon, secret, stopsActing, stopsMoving, lines, unit: duration.unit, count: String(duration.count) };
}

export const isCounted = (unit: string): boolean => unit !== "fight" && unit !== "removed";

const numberIn = (typed: string): number => (typed.trim() ? Number(typed) : NaN);

function partOf({ effects }: RuleSet, { kind, way, amount, rolls, whose, means, subject }: Line): object {
  if (kind === "harm") return { harm: { amount, ...(subject && { kind: subject }) } };
  if (kind === "healing") return { healing: amount };
  const by = parse(integer(1, MAX_CHANGE), numberIn(amount)) * (way === "up" ? 1 : -1);
  if (kind === "trait") return { traits: [{ path: subject ?? effects.traits[0], amount: by }] };
  const against = whose === "against";
  // The other boxes are out of sight, and keep their ticks.
  const ticked = against ? AIMED_ROLLS.filter((one) => rolls.includes(one)) : rolls;
  return { modifiers: [{ help: by, rolls: ticked, against, difficulty: means === "difficulty" }] };
}

export interface DraftReading {
  /** All that makes sense so far. */
  effect: EffectDefinition;
  /** By `name`, `duration`, or the key of a line. */
  faults: Record<string, Phrase>;
}

/** Each field is judged alone, so that every fault is told where it was typed. */
export function readDraft(ruleSet: RuleSet, draft: EffectDraft): DraftReading {
  const { name, icon, secret, stopsActing, stopsMoving, unit, count } = draft;
  const schema = effectSchemaFor(ruleSet);
  const faults: DraftReading["faults"] = {};
  const read = (key: string | number, label: string, part: () => object): EffectDefinition[] => {
    const result = orRefusal(() => parse(schema, { name: "…", ...part() }));
    if (!(result instanceof Invalid)) return [result as EffectDefinition];
    faults[key] = result.labeled(phrase(result.field.endsWith("rolls") ? "effectEditor.whose.label" : label));
    return [];
  };
  const parts = draft.lines.flatMap((line) =>
    read(line.key, `effectEditor.amounts.${line.kind}`, () => partOf(ruleSet, line)),
  );
  const [named] = read("name", "fields.name", () => ({ name }));
  const [timed] = read("duration", "effectEditor.duration", () => ({
    duration: { unit, count: isCounted(unit) ? numberIn(count) : 1 },
  }));
  const { harm } = parts.find((part) => part.harm) ?? {};
  const { healing } = parts.find((part) => part.healing) ?? {};
  const effect = parse(schema, {
    name: named?.name ?? "…",
    icon,
    secret,
    modifiers: parts.flatMap(({ modifiers }) => modifiers),
    traits: parts.flatMap(({ traits }) => traits),
    ...(harm && { harm }),
    ...(healing && { healing }),
    stopsActing,
    stopsMoving,
    duration: timed?.duration,
  });
  return { effect, faults };
}
