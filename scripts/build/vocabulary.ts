import { isGoods, itemFields } from "../../src/engine/fight/common-fields.ts";
import type { RuleSet } from "../../src/engine/fight/rule-set.ts";
import { layoutOf, type Schema } from "../../src/engine/schema.ts";
import { SIDES } from "../../src/engine/fight/standing.ts";
import {
  DETAILS,
  fold,
  SHEET_WORDS,
  type Field,
  type List,
  type Term,
  type Vocabulary,
  type Words,
} from "../../src/importer/catalog.ts";
import { valueAt } from "../../src/importer/paths.ts";
import { actorType, fieldsOf, identityFields, storedBy } from "../../src/rules/documents.ts";
import { LANGUAGES } from "./languages.ts";
import { inEachLanguage, readPackFile, spellings, TREES } from "./pack-files.ts";

/** `fr` and `en` replace the sheet's label; their further spellings, and `also`, are only read. */
interface Spelled {
  fr?: string;
  en?: string;
  also?: string[];
}

interface FieldSpec extends Spelled, Omit<Field, keyof Term | "path" | "options"> {
  options?: Record<string, Spelled>;
}

interface Columns {
  details?: Record<string, FieldSpec>;
  traits?: Record<string, FieldSpec>;
  lists?: Record<string, Spelled & Partial<Omit<List, keyof Term>>>;
  figures?: Record<string, Record<string, FieldSpec>>;
  sheet?: Partial<Vocabulary["sheet"]>;
}

interface CommonColumns extends Required<Pick<Columns, "details" | "lists" | "sheet">> {
  yes: Spelled;
  no: Spelled;
  blanks: string[];
}

/** The first of these keys that is a text, in its masculine singular. */
function translate(keys: string[], fallback: string): Words {
  return inEachLanguage((language) => {
    const text = keys.map((key) => valueAt(TREES[language], key)).find((found) => typeof found === "string");
    return text?.replace(/\{\w+\|([^|}]*)\|[^}]*\}/g, "$1").replace(/[\u00a0\u202f]/g, " ") ?? fallback;
  });
}

function termOf(onSheet: Words, spec: Spelled = {}, id = ""): Term {
  const written = inEachLanguage((language) => spellings(spec[language] ?? onSheet[language]));
  const all = [...LANGUAGES.flatMap((language) => written[language]), ...(spec.also ?? []), id];
  const names = all.flatMap((name) => [name, String(name).replace(/\(.*\)/, "")]).map((name) => fold(String(name)));
  return {
    label: inEachLanguage((language) => written[language][0] as string),
    names: [...new Set(names)].filter(Boolean),
  };
}

function leavesOf(schema: Schema | undefined, prefix = ""): [path: string, schema: Schema][] {
  return Object.entries(fieldsOf(schema)).flatMap(([key, field]) =>
    layoutOf(field).entries ? leavesOf(field, `${prefix}${key}.`) : [[prefix + key, field] as [string, Schema]],
  );
}

/** A field with no label, or with the label of an earlier one, goes by its path. */
function describeFields(ruleSet: RuleSet, schema: Schema | undefined, specs: Record<string, FieldSpec> = {}): Field[] {
  const words = `PDA.${ruleSet.id}`;
  const leaves = leavesOf(schema);
  const stray = Object.keys(specs).find((path) => !leaves.some(([leaf]) => leaf === path));
  if (stray) throw new Error(`packs/${ruleSet.id}/columns.yml names "${stray}", which is no field.`);

  const taken = new Set<string>();
  return leaves.map(([path, leaf]) => {
    const spec = specs[path];
    let term = termOf(translate([`${words}.fields.${path}`, `PDA.fields.${path}`], path), spec, path);
    if (Object.values(term.label).some((label) => taken.has(fold(label)))) term = termOf({ fr: path, en: path });
    for (const label of Object.values(term.label)) taken.add(fold(label));
    const options = layoutOf(leaf).options?.map((option): [string, Term] => {
      const keys = [path, ...path.split(".").reverse()].map((group) => `${words}.options.${group}.${option}`);
      return [option, termOf(translate(keys, option), spec?.options?.[option], option)];
    });
    const { fr, en, also, ...rules } = spec ?? {};
    return { ...rules, ...term, path, options: options && Object.fromEntries(options) };
  });
}

function commonField(path: string, schema?: Schema): Field {
  const options = (schema && layoutOf(schema).options)?.map((option): [string, Term] => [
    option,
    termOf(translate([`PDA.options.${path}.${option}`], option), {}, option),
  ]);
  const term = termOf(translate([`PDA.fields.${path}`], path));
  return { ...term, path, common: true, options: options && Object.fromEntries(options) };
}

/** Whatever else an actor stores has a column too, so that no export leaves it behind. The table's traits get theirs later. */
function commonFields(ruleSet: RuleSet): Field[] {
  const elsewhere = [...Object.keys({ ...identityFields, ...fieldsOf(ruleSet.character) }), "traits"];
  return leavesOf(storedBy(actorType(ruleSet))?.schema)
    .filter(([path]) => !elsewhere.includes(path.split(".")[0] as string))
    .map(([path, schema]) => commonField(path, schema));
}

/** Every way of writing a roster: the sheet's own labels in each language, and those of `columns.yml`. */
export function readVocabulary(ruleSet: RuleSet): Vocabulary {
  const common = readPackFile<CommonColumns>("columns.yml");
  const own = readPackFile<Columns>(`${ruleSet.id}/columns.yml`);
  const none = { fr: "", en: "" };

  const details = DETAILS.map((path): [string, Field] => {
    const { options = {}, headings, ...spec } = common.details[path] as FieldSpec;
    const sided = (option: string): string[] => (SIDES.some((side) => side === option) ? [`PDA.sides.${option}`] : []);
    const terms = Object.entries(options).map(([id, option]) => [id, termOf(translate(sided(id), id), option, id)]);
    const choices = terms.length > 0 ? Object.fromEntries(terms) : undefined;
    return [path, { ...termOf(none, spec), path, headings, options: choices }];
  });

  const kinds = Object.keys(ruleSet.items);
  const lists = kinds.flatMap((kind) => {
    const named = Object.entries(own.lists ?? {}).filter(([id, list]) => (list.kind ?? id) === kind);
    return (named.length > 0 ? named : [[kind, {}] as const]).map(([id, list]): List => {
      const spec = { ...common.lists[id], ...list };
      const { fr, en, also, headings = [], members = [], ...rules } = spec;
      return {
        ...rules,
        ...termOf(translate([`PDA.${ruleSet.id}.itemTypes.${kind}`, `PDA.itemTypes.${kind}`], kind), spec, id),
        kind,
        headings: headings.map(fold),
        members: members.map(fold),
      };
    });
  });

  return {
    details: Object.fromEntries(details) as Vocabulary["details"],
    traits: [...describeFields(ruleSet, ruleSet.character, own.traits), ...commonFields(ruleSet)],
    lists,
    figures: Object.fromEntries(
      kinds.map((kind) => [
        kind,
        [
          ...describeFields(ruleSet, ruleSet.items[kind], own.figures?.[kind]),
          ...(isGoods(kind) ? Object.keys(itemFields(kind)).map((path) => commonField(path)) : []),
        ],
      ]),
    ),
    yes: termOf(none, common.yes),
    no: termOf(none, common.no),
    blanks: common.blanks.map(fold),
    sheet: Object.fromEntries(
      SHEET_WORDS.map((key) => [key, [...(common.sheet[key] ?? []), ...(own.sheet?.[key] ?? [])].map(fold)]),
    ) as Vocabulary["sheet"],
  };
}
