import { changeableTraits } from "../../../engine/effects/describe.ts";
import { AIMED_ROLLS, DURATION_UNITS, EFFECT_ROLLS, MAX_CHANGE } from "../../../engine/effects/effect.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { phrase, type Value } from "../../../engine/phrase.ts";
import { traitsOf } from "../../data/traits.ts";
import { EFFECT_ICONS, effectPicture } from "../../effect-icons.ts";
import { narratorFor } from "../../words.ts";
import { controlId, type FieldView } from "../field-view.ts";
import { hasRoomForLine, isCounted, LINE_KINDS, type DraftReading, type EffectDraft, type Line } from "./draft.ts";

/** The fields of a draft, each named by its path in it. */
export function effectEditorView(
  ruleSet: RuleSet,
  draft: EffectDraft,
  faults: DraftReading["faults"],
  rootId: string,
): object {
  const narrator = narratorFor({ ruleSet });
  const word = (key: string): string => narrator.text(`effectEditor.${key}`);
  const faultAt = (key: string | number): string | undefined => faults[key] && narrator.sentence(faults[key]);
  const field = (name: string, kind: FieldView["kind"], label: string, id = name): FieldView => ({
    id: controlId(rootId, id),
    name,
    kind,
    label: word(label),
    value: foundry.utils.getProperty(draft, name),
  });
  const withOptions = (view: FieldView, values: readonly string[], label: (value: string) => string): FieldView => ({
    ...view,
    options: values.map((value) => ({ value, label: label(value), selected: [view.value].flat().includes(value) })),
  });

  function lineView(line: Line, rank: number): object {
    const own = (key: keyof Line, kind: FieldView["kind"], label: string): FieldView =>
      field(`lines.${rank}.${key}`, kind, label, `${line.key}-${key}`);
    const select = (key: keyof Line, values: readonly string[], prefix: string = key): FieldView =>
      withOptions(own(key, "select", `${prefix}.label`), values, (value) => word(`${prefix}.${value}`));
    const subject = (label: string, labels: Map<string, Value>): FieldView =>
      withOptions(own("subject", "select", label), [...labels.keys()], (value) =>
        narrator.say(labels.get(value) ?? ""),
      );
    const formula = own("amount", "text", `amounts.${line.kind}`);
    const number = { ...formula, kind: "number", min: 1, max: MAX_CHANGE };
    const kinds = new Map(ruleSet.harm.kinds.map((kind) => [kind, phrase(`harmKinds.${kind}`)]));
    const fields = {
      modifier: () => [
        select("way", ["down", "up"], "helps"),
        number,
        ruleSet.dice.hasDifficulty && select("means", ["dice", "difficulty"]),
        select("whose", ["own", "against"]),
      ],
      trait: () => [
        select("way", ["down", "up"], "moves"),
        subject("trait", changeableTraits(ruleSet, traitsOf(ruleSet))),
        number,
      ],
      harm: () => [formula, kinds.size > 1 && subject("harmKind", kinds)],
      healing: () => [formula],
    };
    const rolls = line.whose === "against" ? AIMED_ROLLS : EFFECT_ROLLS;
    return {
      ...line,
      fields: fields[line.kind]().filter(Boolean),
      title: word(`lines.${line.kind}`),
      checks:
        line.kind === "modifier" &&
        withOptions(own("rolls", "checks", "rolls"), rolls, (value) => narrator.text(`effects.rolls.${value}`)),
      isFormula: line.kind === "harm" || line.kind === "healing",
      fault: faultAt(line.key),
    };
  }

  return {
    name: { ...field("name", "text", "name"), fault: faultAt("name") },
    icons: Object.keys(EFFECT_ICONS).map((icon) => ({
      icon,
      img: effectPicture({ icon }),
      label: word(`icons.${icon}`),
      chosen: icon === draft.icon,
    })),
    lines: draft.lines.map(lineView),
    additions: LINE_KINDS.map((kind) => ({ kind, label: word(`lines.${kind}`), full: !hasRoomForLine(draft, kind) })),
    flags: ["stopsActing", "stopsMoving", ...(game.user.isGM ? ["secret"] : [])].map((key) => field(key, "flag", key)),
    duration: {
      count: isCounted(draft.unit) && { ...field("count", "number", "duration"), min: 1 },
      unit: withOptions(field("unit", "select", isCounted(draft.unit) ? "unit" : "duration"), DURATION_UNITS, (unit) =>
        word(`units.${unit}`),
      ),
      fault: faultAt("duration"),
    },
  };
}
