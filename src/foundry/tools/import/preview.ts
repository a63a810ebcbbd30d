import { LIMITS } from "../../../engine/limits.ts";
import type { Phrase } from "../../../engine/phrase.ts";
import { effectName } from "../../../engine/effects/effect.ts";
import { experienceTotals } from "../../../engine/party/experience.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import type { Catalog } from "../../../importer/catalog.ts";
import { showItem } from "../../../importer/items/write.ts";
import { valueAt } from "../../../importer/paths.ts";
import { excerpt, type Corrections, type Question } from "../../../importer/reading.ts";
import type { Roster } from "../../../importer/roster.ts";
import { writeValue } from "../../../importer/values.ts";
import { borneEffects } from "../../../rules/effect-source.ts";
import { narratorFor, text } from "../../words.ts";
import { language } from "./catalog.ts";
import { editorOf, givenTraits, itemsIn, type Draft, type Editing } from "./editor.ts";

const SHOWN = { fighters: 200, remarks: 30, kept: 50 };

const more = (all: unknown[], shown: number): string[] =>
  all.length > shown ? [text("import.more", { count: all.length - shown })] : [];

function sayAll(remarks: Phrase[]): string[] {
  return [
    ...remarks.slice(0, SHOWN.remarks).map((remark) => narratorFor().say(remark)),
    ...more(remarks, SHOWN.remarks),
  ];
}

function questionOf({ id, prompt, options, chosen }: Question): object {
  const narrator = narratorFor();
  return {
    id,
    prompt: narrator.say(prompt),
    options: options.map((option, rank) => ({ rank, label: narrator.say(option), chosen: rank === chosen })),
  };
}

/** A fighter with its items, the traits that differ from a blank sheet, and what found no field. */
function rowOf(ruleSet: RuleSet, catalog: Catalog, draft: Draft): object {
  const { vocabulary } = catalog;
  const lang = language();
  const { id, source, side, count, kept } = draft;
  return {
    id,
    name: source.name,
    side,
    role: `${text(`sides.${side}`)} · ${text(source.system.npc ? "fields.npc" : "import.playerCharacter")}`,
    count: count > 1 && count,
    traits: givenTraits(ruleSet, catalog, draft).map((field) => {
      const value = writeValue(vocabulary, lang, field, valueAt(source.system, field.path));
      return `${field.definition?.label ?? field.label[lang]} ${excerpt(narratorFor().say(value))}`;
    }),
    items: [
      ...vocabulary.lists.flatMap((list) => itemsIn(ruleSet, catalog, draft, list, showItem)),
      ...(borneEffects(source.effects).effects ?? []).map((effect) => narratorFor().say(effectName(effect))),
      ...(draft.experience ? [text("experience.points", { points: experienceTotals(draft.experience).gained })] : []),
    ],
    kept: kept.length > 0 && {
      summary: text("import.kept", { count: kept.length }),
      lines: [...kept.slice(0, SHOWN.kept), ...more(kept, SHOWN.kept)],
    },
    correct: text("import.correctOne", { name: source.name }),
  };
}

/** What would be created, and what the GM may still settle. */
export function previewOf(
  ruleSet: RuleSet,
  catalog: Catalog,
  roster: Roster,
  corrections: Corrections,
  editing?: Editing,
): object {
  const { fighters, drafts, warnings, errors, questions } = roster;
  const fitsAFight = fighters.reduce((total, { count }) => total + count, 0) <= LIMITS.fighters;
  return {
    rows: drafts.slice(0, SHOWN.fighters).map((draft) => ({
      ...rowOf(ruleSet, catalog, draft),
      editor: editing?.id === draft.id && editorOf(ruleSet, catalog, draft, corrections, editing),
    })),
    more: more(drafts, SHOWN.fighters),
    errors: sayAll(errors),
    questions: questions.slice(0, SHOWN.remarks).map(questionOf),
    moreQuestions: more(questions, SHOWN.remarks),
    // Each row shows what it keeps.
    warnings: sayAll(warnings.filter(({ key }) => key !== "import.warnings.kept")),
    corrected: Object.values(corrections).some((kind) => Object.keys(kind).length > 0),
    offersFight: fitsAFight && new Set(fighters.map(({ side }) => side)).size > 1,
    accept: fighters.length > 0 && text("import.accept", { count: fighters.length }),
  };
}
