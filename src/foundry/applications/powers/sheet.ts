import { orRefusal } from "../../../engine/moves/judge.ts";
import { Refusal, type Phrase } from "../../../engine/phrase.ts";
import type { Power } from "../../../engine/powers/power.ts";
import type { StoredType } from "../../../rules/documents.ts";
import { storedType } from "../../data/models/base.ts";
import { flawInData } from "../../data/validation.ts";
import { templatePath } from "../../system.ts";
import { narratorFor } from "../../words.ts";
import { asContext } from "../base.ts";
import { EquipmentSheet } from "../sheets/item-sheet.ts";
import { powerFacts, powerIn } from "./facts.ts";
import { PowerForm } from "./form.ts";

type Base = InstanceType<typeof EquipmentSheet>;

function answerIn({ type, value, checked }: HTMLInputElement): unknown {
  return type === "checkbox" ? checked : type === "number" && value !== "" ? Number(value) : value.trim();
}

/** A power's sheet: what it does in plain words, then its questions. */
export class PowerSheet extends EquipmentSheet {
  static override DEFAULT_OPTIONS = {
    ...EquipmentSheet.DEFAULT_OPTIONS,
    classes: [...EquipmentSheet.DEFAULT_OPTIONS.classes, "pda-power-sheet"],
    position: { width: 560, height: 720 },
  };

  static override PARTS = { ...EquipmentSheet.PARTS, fields: { template: templatePath("powers/sheet") } };

  /** What was typed and refused, by field. It stays on show until it is put right. */
  readonly #refused = new Map<string, { typed: string; reason: Phrase }>();

  get #stored(): StoredType {
    return storedType(this.item.type);
  }

  #formFor(power: Power): PowerForm {
    return new PowerForm(this.#stored.ruleSet, this.item, power, narratorFor(this.#stored), this.id);
  }

  protected override async _prepareContext(): Promise<never> {
    const context: object = await super._prepareContext();
    const power = powerIn(this.item);
    if (!power || this.item.limited) return asContext(context);
    const narrator = narratorFor(this.#stored);
    const sections = this.#formFor(power)
      .sections()
      .map(({ key, rows }) => ({
        title: narrator.text(`powers.headings.${key}`),
        note: narrator.has(`powers.notes.${key}`) && narrator.text(`powers.notes.${key}`),
        rows: rows.map((row) => ({
          fields: row.map((field) => ({ ...field, value: this.#refused.get(field.name)?.typed ?? field.value })),
          problems: row
            .flatMap(({ name }) => this.#refused.get(name) ?? [])
            .map(({ reason }) => narrator.sentence(reason)),
        })),
      }));
    return asContext({ ...context, facts: powerFacts(this.item), sections });
  }

  protected override _processFormData(...args: Parameters<Base["_processFormData"]>): object {
    const control = args[0]?.target as HTMLInputElement | undefined;
    const name = control?.name ?? "";
    const power = powerIn(this.item);
    if (!power || !control || !name.startsWith("system.") || name === "system.description")
      return super._processFormData(...args);
    const typed = answerIn(control);
    const changes = orRefusal(() => this.#formFor(power).changesFor(name.replace("system.", ""), typed));
    const reason = changes instanceof Refusal ? changes.reason : flawInData(this.#stored, changes);
    if (reason) this.#refused.set(name, { typed: control.value, reason });
    // A value that is put back as it was stored changes nothing, so Foundry would not redraw.
    if (reason ?? this.#refused.delete(name)) void this.render();
    return reason ? {} : { system: foundry.utils.expandObject(changes) };
  }

  protected override _onClose(...args: Parameters<Base["_onClose"]>): void {
    super._onClose(...args);
    this.#refused.clear();
  }
}
