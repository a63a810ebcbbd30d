// What Active Effects do to an actor's prepared data.
import { getProperty, setProperty, type Data } from "../../common/objects.ts";
import { generation } from "../core/generation.ts";
import { TypeDataModel } from "../data/model.ts";
import type { Actor } from "./actor.ts";
import type { ActiveEffect } from "./effect.ts";

/** v13's. */
export const MODES = { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 };

/** In the order in which they apply, unless a change has a priority. */
export const OPERATIONS: Record<string, { priority: number; apply(current: number, value: number): number }> = {
  multiply: { priority: 10, apply: (current, value) => current * value },
  add: { priority: 20, apply: (current, value) => current + value },
  subtract: { priority: 20, apply: (current, value) => current - value },
  downgrade: { priority: 30, apply: Math.min },
  upgrade: { priority: 40, apply: Math.max },
  override: { priority: 50, apply: (_current, value) => value },
};

interface Change {
  key: string;
  type: string;
  value: unknown;
  phase: string;
  priority: number | null;
}

export function typeOfMode(mode: unknown = MODES.ADD): string {
  return (Object.entries(MODES).find(([, value]) => value === mode)?.[0] ?? "custom").toLowerCase();
}

function changesOf(effect: ActiveEffect): Change[] {
  if (generation().hasEffectPhases) return Reflect.get(effect.system, "changes") as Change[];
  const changes = Reflect.get(effect, "changes") as (Change & { mode: number })[];
  return changes.map((change) => ({ ...change, type: typeOfMode(change.mode), phase: "initial" }));
}

/** A value that is no number is only ever replaced. A path that holds nothing yet counts from 0, typo or not. */
function resultOf(current: unknown, { type, value }: Change): unknown {
  if (typeof current === "number" || current === undefined) return OPERATIONS[type]?.apply(current ?? 0, Number(value));
  return type === "override" ? value : undefined;
}

/** Applies one phase, and gives what it changed, by dotted path. */
export function applyChanges(actor: Actor, phase: string): Data {
  const rank = ({ priority, type }: Change): number => priority ?? OPERATIONS[type]?.priority ?? 0;
  const changes = actor.appliedEffects.flatMap(changesOf).filter((change) => change.phase === phase && change.key);
  const overrides: Data = {};
  for (const change of changes.sort((a, b) => rank(a) - rank(b))) {
    const { key } = change;
    const result = resultOf(getProperty(actor, key), change);
    if (result === undefined) continue;
    const field = actor.system instanceof TypeDataModel && actor.system.schema.getField(key.replace(/^system\./, ""));
    const value = field ? field.clean(result, { path: key, mode: "write" }) : result;
    if (field && field.validate(value)) continue;
    setProperty(actor as unknown as Data, key, (overrides[key] = value));
  }
  return overrides;
}
