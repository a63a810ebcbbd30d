import { ruleSetOfType } from "../../rules/documents.ts";
import { editCharacter } from "./characters.ts";
import type { TokenBar } from "./models/base.ts";

/** By rule set, the path of a `{ value, max }` to show as the token's bar. */
export const TOKEN_BARS: Record<string, string> = {
  elhen: "healthLeft",
  skirmish: "pv",
  vampire: "healthLeft",
  esteren: "healthLeft",
};

export function isHealthBar(actor: Actor | null, attribute: string): boolean {
  return attribute === TOKEN_BARS[ruleSetOfType(actor?.type)?.id ?? ""];
}

/** Writes what was typed on the bar to the wounds behind it, as an edit on the sheet would. */
export async function setHealthBar(actor: Actor, typed: number, isDelta: boolean): Promise<void> {
  const ruleSet = ruleSetOfType(actor.type);
  if (!ruleSet || !Number.isFinite(typed)) return;
  const { value, max } = foundry.utils.getProperty(actor.system, TOKEN_BARS[ruleSet.id] ?? "") as TokenBar;
  const left = Math.min(Math.max(Math.round(isDelta ? value + typed : typed), 0), max);
  if (left === value) return;
  await editCharacter(actor, (character) => ruleSet.setGauge(character, left));
}
