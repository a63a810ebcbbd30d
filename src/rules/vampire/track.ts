// A beast's health track is written as its penalties, one for each level at which it still stands: "0 0 1 1 3".
import * as v from "valibot";
import { remembering } from "../../engine/remembering.ts";
import { shortText } from "../../engine/schema.ts";

/** The levels of the usual track, each of which has a name. */
export const HEALTH_LEVELS = 7;
export const MAX_LEVELS = 50;

const USUAL_PENALTIES = [0, 1, 1, 2, 2, 5];
const MAX_PENALTY = 20;

/** The last level always incapacitates, so it may be left out. */
const LAST_LEVEL = /^(x|inv\p{L}*|incap\p{L}*)$/iu;

/** Nothing if the text is no track. It may be written as stat blocks do: "OK, −1, −3, Invalidité". */
function readTrack(text: string): number[] | undefined {
  const words = text.split(/[\s,;/]+/).filter(Boolean);
  const standing = LAST_LEVEL.test(words.at(-1) ?? "") ? words.slice(0, -1) : words;
  const penalties = standing.map((word) => (/^ok$/i.test(word) ? 0 : Number(/^[-−–]?(\d+)$/.exec(word)?.[1])));
  const fits = words.length > 0 && penalties.length < MAX_LEVELS && penalties.every((one) => one <= MAX_PENALTY);
  return fits ? penalties : undefined;
}

/** Empty for the usual track. */
export const trackField = v.optional(
  v.pipe(
    shortText(),
    v.check((text) => !text.trim() || !!readTrack(text), "invalid.track"),
  ),
  "",
);

/** The journal of an older fight has no track. */
interface Tracked {
  track?: string;
}

/** The simulator asks at every roll. */
const penaltiesIn = remembering((track: string) => readTrack(track) ?? USUAL_PENALTIES);

/** The penalty of each level but the last. */
export function penaltiesOf({ track }: Tracked): readonly number[] {
  return track ? penaltiesIn(track) : USUAL_PENALTIES;
}

export function trackLength(health: Tracked): number {
  return penaltiesOf(health).length + 1;
}

/** Which of the usual levels, from 1 to 7, lends its name to so many marks. One that costs dice is no mere bruise. */
export function namedLevel(health: Tracked, marks: number): number {
  const penalties = penaltiesOf(health);
  if (marks > penalties.length) return HEALTH_LEVELS;
  const level = Math.ceil((marks * USUAL_PENALTIES.length) / Math.max(penalties.length, 1));
  return penalties[marks - 1] ? Math.max(level, 2) : level;
}
