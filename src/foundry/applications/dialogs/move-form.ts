import type { Fighter } from "../../../engine/fight/fight.ts";
import type { Move } from "../../../engine/fight/rule-set.ts";
import type { Field, Option } from "../../../engine/moves/form.ts";
import { phrase, type Phrase, type Refusal, type Value } from "../../../engine/phrase.ts";
import { Invalid } from "../../../engine/schema.ts";
import type { Narrator } from "../../../words/narrator.ts";
import { groundInView } from "../../canvas/ground-in-view.ts";
import { mapTargetsAmong } from "../../canvas/targets.ts";
import { targetsFor } from "../../data/fight-in-view.ts";
import type { LoadedFight } from "../../data/loaded-fight.ts";
import { controlId, type FieldView } from "../field-view.ts";
import { listTargets, targetLabel } from "../fight/target-list.ts";

type Args = Record<string, unknown>;

/** Each answer can bring new questions, whose defaults can bring more. */
const MAX_DEPTH = 5;

const isIndex = (key: string | undefined): boolean => /^\d+$/.test(key ?? "");

export function setAt(args: Args, name: string, value: unknown): void {
  const keys = name.split(".");
  const last = keys.pop() as string;
  const parent = keys.reduce((node, key, i) => (node[key] ??= isIndex(keys[i + 1] ?? last) ? [] : {}) as Args, args);
  parent[last] = value;
}

export function labelOf({ label, name }: Field): Value {
  return label ?? phrase(`form.${name.split(".").at(-1)}`);
}

/** What a field's control now says. */
export function answerOf({ kind }: Field, { name, value, checked, form }: HTMLInputElement): unknown {
  if (kind === "number") return value === "" ? undefined : Number(value);
  if (kind === "checks" || kind === "targets") return new FormData(form ?? undefined).getAll(name);
  return kind === "flag" ? checked : value;
}

/** A move's questions with their answers so far, and the arguments that they make. */
export class MoveForm {
  fields: Field[] = [];
  args: Args;
  private readonly answers = new Map<string, unknown>();

  constructor(
    private loaded: LoadedFight,
    private fighter: Fighter,
    private readonly move: Pick<Move, "form">,
    private readonly given: Args = {},
    /** The move's, by whose reach targets are marked. */
    private readonly type?: string,
  ) {
    this.args = given;
    this.refresh();
  }

  answer(name: string, value: unknown): void {
    this.answers.set(name, value);
    this.refresh();
  }

  /** By the user, or by whoever opened the form, as opposed to by default. */
  isAnswered(name: string): boolean {
    return this.answers.has(name) || foundry.utils.getProperty(this.given, name) !== undefined;
  }

  /** Keeps the answers, for the same fighter in a later reading of the fight. */
  follow(loaded: LoadedFight, fighter: Fighter): void {
    [this.loaded, this.fighter] = [loaded, fighter];
    this.refresh();
  }

  /** Changes when the questions or their options do. */
  get layout(): string {
    return JSON.stringify(this.fields.map((field) => [field, this.optionsOf(field)]));
  }

  /** A refusal's reason, with the field at fault under its label. */
  reasonOf(refusal: Refusal): Phrase {
    if (!(refusal instanceof Invalid)) return refusal.reason;
    const field = this.fields.find(({ name }) => name === refusal.field);
    return field ? refusal.labeled(labelOf(field)) : refusal.reason;
  }

  /** The fields, in rows. */
  view(narrator: Narrator, rootId: string): FieldView[][] {
    const rows: FieldView[][] = [];
    this.fields.forEach((field, i) => {
      const value = foundry.utils.getProperty(this.args, field.name);
      const selected = (option: string): boolean =>
        Array.isArray(value) ? value.includes(option) : option === String(value ?? "");
      const options = this.optionsOf(field);
      const note = field.kind === "target" && options?.length === 0 ? phrase("tracker.noTarget") : field.note;
      const view: FieldView = {
        ...(field.kind === "number" && { min: field.min, max: field.max }),
        id: controlId(rootId, field.name),
        name: field.name,
        kind: field.kind === "target" ? "select" : field.kind === "targets" ? "checks" : field.kind,
        label: narrator.say(labelOf(field)),
        note: note && narrator.say(note),
        value,
        options: options?.map(({ value: option, label }) => ({
          value: option,
          label: narrator.say(label),
          selected: selected(option),
        })),
      };
      if (field.row && field.row === this.fields[i - 1]?.row) rows.at(-1)?.push(view);
      else rows.push([view]);
    });
    return rows;
  }

  private optionsOf(field: Field): Option[] | undefined {
    if (field.kind !== "target" && field.kind !== "targets") return "options" in field ? field.options : undefined;
    const { loaded, fighter, type, args } = this;
    const others = listTargets(loaded, fighter, type && "combat" in loaded ? { type, args } : undefined);
    const targets = [...others, ...(field.self ? [{ target: fighter }] : [])].map((one) => ({
      value: one.target.id,
      label: targetLabel(loaded, one),
    }));
    return "optional" in field && field.optional
      ? [{ value: "", label: phrase("form.noTarget") }, ...targets]
      : targets;
  }

  private valueOf(field: Field): unknown {
    const known = this.answers.has(field.name)
      ? this.answers.get(field.name)
      : foundry.utils.getProperty(this.given, field.name);
    // Another answer may have made a number of what was a list.
    if (field.kind === "number")
      return (typeof known === "string" ? undefined : known) ?? field.value ?? Math.max(field.min, 0);
    if (field.kind === "checks") return known ?? [];
    if (field.kind === "targets") return known ?? this.ticked(field.value);
    const offered = this.optionsOf(field)?.map(({ value }) => value);
    if (!offered) return known || undefined;
    const preferred = [known, "value" in field ? field.value : undefined].map((one) => one?.toString());
    const chosen = preferred.find((one) => one !== undefined && offered.includes(one)) ?? offered[0];
    return !chosen ? undefined : "numeric" in field && field.numeric ? Number(chosen) : chosen;
  }

  /** At first, those who are targeted on the map, if any are. */
  private ticked(otherwise: string[] = []): string[] {
    const targeted = mapTargetsAmong(this.loaded, targetsFor(this.loaded, this.fighter)).map(({ id }) => id);
    return targeted.length > 0 ? targeted : otherwise;
  }

  private refresh(): void {
    for (let depth = 0; depth < MAX_DEPTH; depth++) {
      const ground = "combat" in this.loaded ? groundInView(this.loaded) : undefined;
      const asked = this.move.form?.(this.loaded.fight, this.fighter, this.args, ground) ?? [];
      this.fields = asked.filter(({ gmOnly }) => !gmOnly || game.user.isGM);
      const args = structuredClone(this.given);
      // A list is as long as its fields say, whatever was given.
      for (const { name } of this.fields) {
        const [root = "", second] = name.split(".");
        if (isIndex(second)) args[root] = undefined;
      }
      for (const field of this.fields) setAt(args, field.name, this.valueOf(field));
      const settled = JSON.stringify(args) === JSON.stringify(this.args);
      this.args = args;
      if (settled) return;
    }
  }
}
