import { createReadStream } from "node:fs";
import type { Phrase } from "../engine/phrase.ts";
import type { RuleSet } from "../engine/fight/rule-set.ts";
import type { Language } from "../importer/catalog.ts";
import { IMPORT_LIMITS } from "../importer/limits.ts";
import { readRoster, type Roster } from "../importer/roster.ts";
import { findRuleSet, RULE_SETS } from "../rules/index.ts";
import { loadCatalog, loadNarrator } from "./built.ts";
import { UsageError } from "./command.ts";

const ERRORS_SHOWN = 50;
const FILE_FAULTS: Record<string, string> = { ENOENT: "no such file", EISDIR: "it is a folder" };

export const RULE_SET_IDS = RULE_SETS.map(({ id }) => id).join(", ");

export function ruleSetOption(id: string | undefined): RuleSet {
  const ruleSet = findRuleSet(id?.toLowerCase());
  if (!ruleSet) throw new UsageError(`--ruleset must be one of: ${RULE_SET_IDS}.`);
  return ruleSet;
}

/** Stops just past the size limit, so that a huge file is refused without being read. */
async function readBytes(path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (path === "-" ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if ((size += chunk.length) > IMPORT_LIMITS.bytes) break;
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new UsageError(`cannot read ${path}: ${FILE_FAULTS[code] ?? message}.`);
  }
  return Buffer.concat(chunks);
}

/** Prints the roster's warnings on standard error, and throws its errors. */
export async function readRosterFile(path: string, ruleSet: RuleSet, language: Language = "en"): Promise<Roster> {
  const roster = readRoster(await readBytes(path), ruleSet, loadCatalog(ruleSet), language);
  const narrator = loadNarrator(language);
  const say = (remark: Phrase): string => narrator.say(remark);
  for (const warning of roster.warnings) console.error(`passe-darmes: warning: ${say(warning)}`);
  for (const { prompt, options, chosen } of roster.questions) {
    const data = { question: prompt, chosen: options[chosen] ?? "", other: options.toSpliced(chosen, 1) };
    console.error(`passe-darmes: ambiguous: ${narrator.text("import.assumed", data)}`);
  }

  const { errors } = roster;
  const more =
    errors.length > ERRORS_SHOWN ? [narrator.text("import.more", { count: errors.length - ERRORS_SHOWN })] : [];
  if (errors.length > 0)
    throw new UsageError([...errors.slice(0, ERRORS_SHOWN).map(say), ...more].join("\npasse-darmes: "));
  return roster;
}
