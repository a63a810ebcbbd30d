import { isPlain, type Data } from "../../common/objects.ts";
import { generation } from "../core/generation.ts";
import { notOffered } from "../core/strict.ts";
import { AnyField, ArrayField, BooleanField, invalid, SchemaField, StringField, type Schema } from "../data/fields.ts";
import { TypeDataModel } from "../data/model.ts";
import { Document } from "./document.ts";
import { MODES, OPERATIONS, typeOfMode } from "./effect-changes.ts";
import { choice, name, number, optionalText, text, typed } from "./schema.ts";

export const SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 };

const V13_UNITS = ["seconds", "rounds", "turns"];

/** v14 only. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Schema {
    const change = new SchemaField({
      key: text(),
      type: new StringField({ initial: "add", choices: ["custom", ...Object.keys(OPERATIONS)] }),
      value: new AnyField({ nullable: true, initial: "" }),
      phase: new StringField({ initial: "initial", choices: ["initial", "final"] }),
      priority: number(null),
    });
    return { changes: new ArrayField(change) };
  }
}

function v13Fields(): Schema {
  const change = new SchemaField({
    key: text(),
    mode: choice(MODES, MODES.ADD),
    value: text(),
    priority: number(null),
  });
  const counts = [...V13_UNITS, "startTime", "startRound", "startTurn"].map((key) => [key, number(null)]);
  return { changes: new ArrayField(change), duration: new SchemaField(Object.fromEntries(counts) as Schema) };
}

function v14Fields(): Schema {
  const duration = { value: number(null), units: text("seconds"), expiry: optionalText(), expired: new BooleanField() };
  return { duration: new SchemaField(duration), showIcon: choice(SHOW_ICON, SHOW_ICON.CONDITIONAL) };
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";

  declare img: string;
  declare statuses: Set<string>;
  declare disabled: boolean;
  declare transfer: boolean;
  declare duration: Data;
  declare showIcon: number;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...typed("base"),
      name: name(),
      img: text(),
      description: text(),
      origin: optionalText(),
      disabled: new BooleanField(),
      transfer: new BooleanField({ initial: true }),
      statuses: new ArrayField(text()),
      ...(generation().hasEffectPhases ? v14Fields() : v13Fields()),
    };
  }

  /** v14 takes an effect that is written as for v13. */
  static override migrateData(source: Data): Data {
    if (!generation().hasEffectPhases) return source;
    const { changes, ...data } = source;
    if (Array.isArray(changes)) {
      const typed = (changes as Data[]).map(({ mode, ...change }) => ({ type: typeOfMode(mode), ...change }));
      data.system = { ...(data.system as Data), changes: typed };
    }
    const { duration } = data;
    const units = isPlain(duration) && V13_UNITS.find((unit) => duration[unit]);
    if (units) data.duration = { value: duration[units], units };
    return data;
  }

  override prepareBaseData(): void {
    this.statuses = new Set(this._source.statuses as string[]);
    if (generation().hasEffectPhases && !("changes" in this.system))
      throw invalid("ActiveEffect.system", `the model of "${this.type}" must define its changes`);
  }

  get isSuppressed(): boolean {
    return Boolean(("isSuppressed" in this.system && this.system.isSuppressed) || this.duration.expired);
  }

  get isExpiryTrackable(): boolean {
    if (!generation().hasEffectPhases) throw notOffered("ActiveEffect.isExpiryTrackable, which comes with v14");
    return this.isTemporary;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary(): boolean {
    if (generation().hasEffectPhases) return this.duration.value !== null;
    return this.statuses.size > 0 || V13_UNITS.some((unit) => this.duration[unit]);
  }
}

/** Whether a token shows an effect that is active. */
export function hasIcon(effect: ActiveEffect): boolean {
  const shows = generation().hasEffectPhases ? effect.showIcon : SHOW_ICON.CONDITIONAL;
  return shows === SHOW_ICON.ALWAYS || (shows === SHOW_ICON.CONDITIONAL && effect.isTemporary);
}
