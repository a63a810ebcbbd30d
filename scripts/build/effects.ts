import * as v from "valibot";
import { effectSchemaFor, READY_EFFECTS, type ItemEffect, type ReadyEffect } from "../../src/engine/effects/effect.ts";
import { readyEffect } from "../../src/engine/effects/ready.ts";
import type { RuleSet } from "../../src/engine/fight/rule-set.ts";
import { parse } from "../../src/engine/schema.ts";
import type { Language, Words } from "../../src/importer/catalog.ts";
import { toEffectSource, type EffectSource } from "../../src/rules/effect-source.ts";
import { typeset } from "./languages.ts";

/** A ready effect's id, or a definition named by `fr` and `en`. With `ready`, it need only say what differs. */
export type EffectEntry = ReadyEffect | (Partial<Words> & Partial<ItemEffect>);

/** The Active Effects of an entry of `packs/`. On an item, `usual` is the trigger of those that name none. */
export function effectSources(
  ruleSet: RuleSet,
  entries: EffectEntry[] | undefined,
  language: Language,
  usual?: ItemEffect["trigger"],
): { effects?: EffectSource[] } {
  const effects = entries?.map((entry) => {
    const { fr, en, trigger = usual, ...own } = typeof entry === "string" ? { ready: entry } : entry;
    const model = own.ready && readyEffect(ruleSet, parse(v.picklist(READY_EFFECTS), own.ready));
    const name = typeset({ fr, en }[language] ?? "", language);
    return toEffectSource({ ...parse(effectSchemaFor(ruleSet), { ...model, ...own, name }), trigger });
  });
  return effects ? { effects } : {};
}
