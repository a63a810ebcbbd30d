// The questions of a power's sheet. Each is asked only where its answer would count.
import { checkForm, judgeCheck } from "../../../engine/checks/form.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { noOption, type Field } from "../../../engine/moves/form.ts";
import { phrase, refuse } from "../../../engine/phrase.ts";
import { checkOf, type Power, type StoredCheck } from "../../../engine/powers/power.ts";
import { traitPath } from "../../../engine/traits/definition.ts";
import type { Narrator } from "../../../words/narrator.ts";
import { knownTraits } from "../../data/known-traits.ts";
import { traitsOf } from "../../data/traits.ts";
import { controlId, fieldView, type FieldView } from "../field-view.ts";

const CHECKS = ["test", "resistance"] as const;

type Rows = (string | FieldView | false)[][];

export class PowerForm {
  constructor(
    private readonly ruleSet: RuleSet,
    private readonly item: Item,
    private readonly power: Power,
    private readonly narrator: Narrator,
    private readonly rootId: string,
  ) {}

  /** By section, in rows. */
  sections(): { key: string; rows: FieldView[][] }[] {
    const { targets, contact, resistance, harm, healing } = this.power;
    const [forOthers, several] = [targets !== "self", targets === "several"];
    const sections: Record<string, Rows> = {
      cost: this.costRows(),
      targets: [
        ["targets", several && "most", several && "radius"],
        [forOthers && !contact && "range", forOthers && "contact"],
      ],
      test: [this.checkFields("test")],
      resistance: forOthers
        ? [this.checkFields("resistance"), [!!resistance.trait && !!harm.amount && "resistance.halves"]]
        : [],
      result: [
        [
          "harm.amount",
          !!harm.amount && this.ruleSet.harm.kinds.length > 1 && "harm.kind",
          !!harm.amount && "harm.armor",
        ],
        ["healing.amount", !!healing.amount && forOthers && "healing.user"],
      ],
    };
    const viewOf = (one: Rows[number][number]): FieldView | [] =>
      typeof one === "string" ? fieldView(this.item, one, this.narrator, this.rootId) : one || [];
    return Object.entries(sections)
      .map(([key, rows]) => ({ key, rows: rows.map((row) => row.flatMap(viewOf)).filter((row) => row.length > 0) }))
      .filter(({ rows }) => rows.length > 0);
  }

  /** What an answer changes, by path, with what follows from it. Throws a `Refusal`. */
  changesFor(path: string, value: unknown): Record<string, unknown> {
    const { uses } = this.power;
    if (path === "uses.max") return { [path]: value, "uses.value": value };
    if (path === "uses.value" && Number(value) > uses.max) refuse("power.tooManyUses", { max: uses.max });
    const [root, part] = path.split(".");
    const name = CHECKS.find((one) => one === root);
    if (!name || part === "halves") return { [path]: value };
    const typed = { ...this.power[name], [part ?? ""]: String(value ?? "") };
    const check = checkOf(typed);
    if (check && part === "difficulty") judgeCheck(this.ruleSet, check);
    // Another trait may take another kind of difficulty, or nothing with it.
    const fields = check ? checkForm(this.ruleSet, check, knownTraits(this.ruleSet)) : [];
    const kept = (key: keyof StoredCheck): string =>
      fields.some((field) => field.name === key && "value" in field && String(field.value) === typed[key])
        ? typed[key]
        : "";
    return {
      [`${name}.trait`]: typed.trait,
      [`${name}.with`]: kept("with"),
      [`${name}.difficulty`]: kept("difficulty"),
    };
  }

  private costRows(): Rows {
    const { kind, uses, gauge } = this.power;
    const stock = kind === "consumable" ? ["quantity", "price"] : ["uses.max", uses.max > 0 && "uses.value"];
    const gauges = traitsOf(this.ruleSet).filter((trait) => trait.kind === "gauge");
    const options = [
      noOption("powers.none"),
      ...gauges.map((trait) => ({ value: traitPath(trait), label: trait.label })),
    ];
    const label = phrase("fields.power.gauge.trait");
    const choice =
      (gauges.length > 0 || !!gauge.trait) &&
      this.viewOf({ kind: "select", name: "gauge.trait", label, options, value: gauge.trait });
    const costs = Object.keys(this.ruleSet.powers.costs).map((id) => `cost.${id}`);
    return [
      ["kind", ...stock],
      [...costs, choice, !!gauge.trait && "gauge.points"],
    ];
  }

  private checkFields(name: (typeof CHECKS)[number]): FieldView[] {
    const check = checkOf(this.power[name]);
    return checkForm(this.ruleSet, check, knownTraits(this.ruleSet), `${name}.`).flatMap((field) => {
      if (field.kind !== "select" || field.name !== `${name}.trait`) return check ? this.viewOf(field) : [];
      const label = phrase(`fields.power.${name}.trait`);
      return this.viewOf({
        ...field,
        label,
        options: [noOption("powers.none"), ...field.options],
        value: check?.trait ?? "",
      });
    });
  }

  private viewOf(field: Field): FieldView {
    const { narrator } = this;
    const common = {
      id: controlId(this.rootId, field.name),
      name: `system.${field.name}`,
      label: narrator.say(field.label ?? phrase("form.difficulty")),
    };
    if (field.kind === "number")
      return { ...common, kind: "number", min: field.min, max: field.max, value: field.value };
    const options = field.kind === "select" ? field.options : [];
    const isChosen = (value: string): boolean => "value" in field && field.value === value;
    return {
      ...common,
      kind: "select",
      options: options.map(({ value, label }) => ({ value, label: narrator.say(label), selected: isChosen(value) })),
    };
  }
}
