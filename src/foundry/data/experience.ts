import { experienceLineSchema, type ExperienceLine } from "../../engine/party/experience.ts";
import { SYSTEM_ID } from "../system.ts";
import { parseStored } from "./json-text.ts";

/** The latest first. */
export function experienceOf(actor: Actor): ExperienceLine[] {
  return Object.values(actor.getFlag(SYSTEM_ID, "experience") ?? {})
    .flatMap((text) => parseStored<ExperienceLine>(text, experienceLineSchema) ?? [])
    .sort((a, b) => b.at - a.at);
}

/** The update that writes a line, or strikes it out. Each has a key of its own, so that no write touches another. */
export function experienceUpdate(id: string, line: Omit<ExperienceLine, "id"> | null): object {
  return { [`flags.${SYSTEM_ID}.experience.${id}`]: line && JSON.stringify({ id, ...line }) };
}
