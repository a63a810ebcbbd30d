import * as v from "valibot";
import { describeAmount } from "../../../engine/effects/describe.ts";
import { orRefusal } from "../../../engine/moves/judge.ts";
import { phrase, Refusal, refusal } from "../../../engine/phrase.ts";
import { integer, parseLabeled } from "../../../engine/schema.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import { careOf } from "../../data/care-settings.ts";
import { parseStored } from "../../data/json-text.ts";
import { combatOf } from "../../data/seats.ts";
import { write } from "../../data/write.ts";
import { resumeRefereeing } from "../../referee/referee.ts";
import { ruleSetsInUse } from "../../settings.ts";
import { narratorFor, warn } from "../../words.ts";
import { postCard } from "../cards/post.ts";
import { inCouriersTurn } from "../giving/courier.ts";
import { keepPromises, promiseFlags } from "../party/promises.ts";

/** In seconds, under the names that `Intl` knows. */
const UNITS: Record<string, number> = { minute: 60, hour: 3600, day: 86_400, week: 604_800 };
const MAX_UNITS = 999;

/** What time does, in the game in use. */
function timeHint(ruleSets: readonly RuleSet[]): string {
  const ruleSet = ruleSets.length === 1 ? ruleSets[0] : undefined;
  const daily = (ruleSet && careOf(ruleSet)?.daily) ?? 0;
  const narrator = narratorFor(ruleSet && { ruleSet });
  return daily > 0
    ? narrator.text("care.dailyHint", { healing: describeAmount("healing", daily) })
    : narrator.text("aftermath.timeHint");
}

export function timeView(ruleSets: readonly RuleSet[]): object {
  const time = { units: Object.keys(UNITS), most: MAX_UNITS, hint: timeHint(ruleSets), game: ruleSets[0]?.id };
  return { time: game.user.isGM && time };
}

const feelsTime = (ruleSet?: RuleSet): boolean => !!ruleSet && (!!ruleSet.elapse || !!careOf(ruleSet)?.daily);

const lapseSchema = v.object({ seconds: v.number(), until: v.optional(v.number()) });
type Lapse = v.InferOutput<typeof lapseSchema>;

/** Moves the clock as a card has said, unless it has already got there. */
export async function letTimePass(promised: string, message: ChatMessage): Promise<void> {
  const lapse = parseStored<Lapse>(promised, lapseSchema);
  if (!lapse) return;
  // The tab that held the lease may have been closed since.
  await resumeRefereeing();
  // Its end is fixed only now, since an earlier card may have moved the clock after this one was posted.
  const { seconds, until = game.time.worldTime + seconds } = lapse;
  await write(message, { flags: promiseFlags("lapse", { seconds, until } satisfies Lapse) });
  if (game.time.worldTime < until) await game.time.advance(seconds);
}

/** The card takes the look of `ruleSet`. */
export async function passTime(
  typed: string | undefined,
  unit: string,
  ruleSet = ruleSetsInUse()[0] as RuleSet,
): Promise<void> {
  const count = orRefusal(() => parseLabeled(integer(1, MAX_UNITS), Number(typed), phrase("aftermath.duration")));
  if (count instanceof Refusal) return warn(count.reason);
  if (!game.users.activeGM?.can("SETTINGS_MODIFY")) return warn(refusal("cannotReferee"));
  const duration = phrase(`aftermath.durations.${unit}`, { count });
  const events = [{ type: "timePassed", role: "lead", data: { duration } } as const];
  const seconds = count * (UNITS[unit] ?? 0);
  await inCouriersTurn(async () => {
    const flags = promiseFlags("lapse", { seconds } satisfies Lapse);
    await postCard({ ruleSet, cast: {} }, { exchange: foundry.utils.randomID(), events, flags }, []);
    await keepPromises();
  });
  const names = game.actors
    .filter((actor) => feelsTime(ruleSetOfType(actor.type)) && !!combatOf(actor))
    .map(({ name }) => name);
  if (names.length > 0) warn(phrase("aftermath.stillFighting", { names }));
}
