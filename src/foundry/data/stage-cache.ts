import { readStage, type CombatStage } from "./stage.ts";

let stages = new WeakMap<Combat, CombatStage | undefined>();

/** For drawing only: the tracker, sheets and cards share one reading of a fight until a document changes. */
export function stageOnView(combat: Combat): CombatStage | undefined {
  if (!stages.has(combat)) stages.set(combat, readStage(combat));
  return stages.get(combat);
}

export function forgetStages(): void {
  stages = new WeakMap();
}
