// A character's experience is a log, and its totals follow from it. No rule reads them: each table has its own scale.
import * as v from "valibot";
import { refuse } from "../phrase.ts";
import { integer, shortText, type Infer } from "../schema.ts";

export const EXPERIENCE_LIMITS = { points: 999_999, reason: 200, lines: 2000 } as const;

export const reasonSchema = v.pipe(shortText(EXPERIENCE_LIMITS.reason), v.trim());

export const experienceLineSchema = v.object({
  id: v.string(),
  /** Below 0, they were spent. */
  points: integer(-EXPERIENCE_LIMITS.points, EXPERIENCE_LIMITS.points),
  reason: reasonSchema,
  /** When it was written, in milliseconds since 1970, and by whom. */
  at: integer(0, 8.64e15),
  user: v.string(),
});

export type ExperienceLine = Infer<typeof experienceLineSchema>;

export interface ExperienceTotals {
  gained: number;
  spent: number;
  /** Below 0 if a gain that was already spent has been struck out. */
  left: number;
}

export function experienceTotals(log: readonly Pick<ExperienceLine, "points">[]): ExperienceTotals {
  const gained = log.reduce((sum, { points }) => sum + Math.max(points, 0), 0);
  const left = log.reduce((sum, { points }) => sum + points, 0);
  return { gained, spent: gained - left, left };
}

/** Throws a `Refusal` unless the log of the character of that name can take a line of so many points. */
export function judgeExperience(log: readonly Pick<ExperienceLine, "points">[], points: number, name: string): void {
  const { left } = experienceTotals(log);
  if (log.length >= EXPERIENCE_LIMITS.lines) refuse("experienceLogFull", { name, limit: EXPERIENCE_LIMITS.lines });
  if (points < 0 && -points > left) refuse("notEnoughExperience", { name, points: Math.max(left, 0) });
}
