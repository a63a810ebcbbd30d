// A character's experience is a log, which a roster holds in one cell of JSON.
import * as v from "valibot";
import { experienceLineSchema, type ExperienceLine } from "../engine/party/experience.ts";
import { IMPORT_LIMITS, reject } from "./limits.ts";

const cellSchema = v.pipe(v.string(), v.parseJson(), v.array(v.pick(experienceLineSchema, ["points", "reason", "at"])));

/** Nothing for a log that no cell can hold. */
export function writeExperience(log: readonly ExperienceLine[] = []): string | undefined {
  const text = log.length > 0 ? JSON.stringify(log.map(({ points, reason, at }) => ({ points, reason, at }))) : "";
  return text.length > IMPORT_LIMITS.cellLength ? undefined : text;
}

/** The users who wrote the lines belong to another world. */
export function readExperience(text: string): ExperienceLine[] {
  const { success, output } = v.safeParse(cellSchema, text);
  return success ? output.map((line, rank) => ({ ...line, id: `imported${rank}`, user: "" })) : reject("notExported");
}
