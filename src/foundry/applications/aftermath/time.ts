import { healingName } from "../../../engine/care/care.ts";
import { orRefusal } from "../../../engine/moves/judge.ts";
import { phrase, refusal } from "../../../engine/phrase.ts";
import { integer, Invalid, parse } from "../../../engine/schema.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import { careOf } from "../../data/care-settings.ts";
import { combatOf } from "../../data/loaded-fight.ts";
import { resumeRefereeing } from "../../referee/referee.ts";
import { narratorFor, text, warn } from "../../words.ts";

/** In seconds, under the names that `Intl` knows. */
export const UNITS: Record<string, number> = { minute: 60, hour: 3600, day: 86_400, week: 604_800 };
export const MAX_UNITS = 999;

/** What time does, in the game in use. */
export function timeHint(ruleSets: readonly RuleSet[]): string {
  const ruleSet = ruleSets.length === 1 ? ruleSets[0] : undefined;
  const daily = (ruleSet && careOf(ruleSet)?.daily) ?? 0;
  const narrator = narratorFor(ruleSet && { ruleSet });
  return daily > 0
    ? narrator.text("care.dailyHint", { healing: healingName(daily) })
    : narrator.text("aftermath.timeHint");
}

const feelsTime = (ruleSet?: RuleSet): boolean => !!ruleSet && (!!ruleSet.elapse || !!careOf(ruleSet)?.daily);

export async function passTime(typed: string | undefined, unit: string): Promise<void> {
  const count = orRefusal(() => parse(integer(1, MAX_UNITS), Number(typed)));
  if (count instanceof Invalid) return warn(count.labeled(phrase("aftermath.duration")));
  if (!game.users.activeGM?.can("SETTINGS_MODIFY")) return warn(refusal("cannotReferee"));
  // The tab that held the lease may have been closed since.
  await resumeRefereeing();
  await game.time.advance(Number(count) * (UNITS[unit] ?? 0));
  const duration = count.toLocaleString(game.i18n.lang, { style: "unit", unit, unitDisplay: "long" });
  ui.notifications.info(text("aftermath.passed", { duration }));
  const names = game.actors
    .filter((actor) => feelsTime(ruleSetOfType(actor.type)) && !!combatOf(actor))
    .map(({ name }) => name);
  if (names.length > 0) warn(phrase("aftermath.stillFighting", { names }));
}
