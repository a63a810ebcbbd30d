// A character's experience is a log, which an export holds in one cell of JSON, and people write as a number.
import * as v from "valibot";
import { experienceLineSchema, experienceTotals, type ExperienceLine } from "../engine/party/experience.ts";
import { IMPORT_LIMITS, reject } from "./limits.ts";

const POINTS = /^(\d{1,6})(?: ?(?:\/|sur|of) ?(\d{1,6}))?(?: ?(?:xp|px|pts?|points?))?$/i;
/** Nobody knows when the points were won. */
const OPENING = { reason: "Import", at: 0 };

const cellSchema = v.pipe(v.string(), v.parseJson(), v.array(v.pick(experienceLineSchema, ["points", "reason", "at"])));

/** Nothing for a log that no cell can hold. */
export function writeExperience(log: readonly ExperienceLine[] = []): string | undefined {
  const text = log.length > 0 ? JSON.stringify(log.map(({ points, reason, at }) => ({ points, reason, at }))) : "";
  return text.length > IMPORT_LIMITS.cellLength ? undefined : text;
}

/** A log as people write it, without its reasons. */
export function writePoints(log: readonly ExperienceLine[]): string {
  const { gained, left } = experienceTotals(log);
  return left === gained ? String(gained) : `${left}/${gained}`;
}

/** `12` is a gain. In `5/23`, 23 were gained, and the 5 are left unless `isSpent` says otherwise. */
function logOf(
  text: string,
  isSpent: (part: number, gained: number) => boolean,
): Omit<ExperienceLine, "id" | "user">[] {
  const [, first, second = first] = POINTS.exec(text) ?? [];
  if (!first) {
    const { success, output } = v.safeParse(cellSchema, text);
    return success ? output : reject(text.startsWith("[") ? "notExported" : "notExperience");
  }
  const [part, gained] = [Math.min(Number(first), Number(second)), Math.max(Number(first), Number(second))];
  const spent = second !== first && isSpent(part, gained) ? part : gained - part;
  return [gained, -spent].filter(Boolean).map((points) => ({ ...OPENING, points }));
}

/** The users who wrote the lines belong to another world. */
export function readExperience(text: string, isSpent: Parameters<typeof logOf>[1] = () => false): ExperienceLine[] {
  return logOf(text, isSpent).map((line, rank) => ({ ...line, id: `imported${rank}`, user: "" }));
}
