import type { Fighter } from "../../../engine/fight/fight.ts";
import { aimOn, figuresOn, targetsOn } from "../../../engine/history/cards.ts";
import { isSame } from "../../../engine/history/changes.ts";
import type { Journal, Played } from "../../../engine/history/journal.ts";
import { fightersAfter } from "../../../engine/history/past.ts";
import type { Revision } from "../../../engine/history/revision.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { isKind, partsOf, type Figure } from "../../../engine/moves/figures.ts";
import { noOption, optionsFrom, type Field } from "../../../engine/moves/form.ts";
import { mention, phrase, refuse, type Phrase } from "../../../engine/phrase.ts";
import { parse } from "../../../engine/schema.ts";
import type { Narrator } from "../../../words/narrator.ts";
import { targetsFor } from "../../data/fight-in-view.ts";
import type { LoadedCombat } from "../../data/loaded-fight.ts";
import { MoveForm } from "../dialogs/move-form.ts";
import { parseFaces } from "../dialogs/real-dice.ts";

/** How one figure is asked, what it shows at first, and what an answer rules: nothing, if the dice say as much. */
interface Question {
  fields: Field[];
  given: unknown;
  read(answer: unknown): Figure["ruled"];
}

function titleOf(figure: Figure): Phrase {
  const { fighter, purpose } = partsOf(figure);
  return phrase("dialog.title", { actor: { fighter }, move: phrase(`rolls.${purpose}`) });
}

function askFaces(name: string, figure: Figure<"faces">): Question {
  const { value, ruled = [], key } = figure;
  return {
    fields: [{ kind: "text", name, label: titleOf(figure), row: key }],
    given: value.map((face, i) => ruled[i] ?? face).join(" "),
    read(answer) {
      const faces = parseFaces(String(answer ?? ""));
      if (faces.length > value.length) refuse("tooManyFaces", { count: faces.length - value.length });
      return faces.every((face, i) => face === value[i]) ? undefined : faces;
    },
  };
}

function askVerdict(name: string, figure: Figure<"verdict">, hasDice: boolean): Question {
  const options = [noOption("amend.outcome"), ...optionsFrom("amend.outcomes", ["true", "false"])];
  const label = hasDice ? phrase("amend.verdict") : titleOf(figure);
  return {
    fields: [{ kind: "select", name, label, options, row: figure.key }],
    given: figure.ruled?.toString(),
    read: (answer) => (answer ? answer === "true" : undefined),
  };
}

function askCount(name: string, figure: Figure<"count">): Question {
  return {
    fields: [{ kind: "number", name, label: titleOf(figure), min: 0, max: LIMITS.dice, value: figure.value }],
    given: figure.ruled ?? figure.value,
    read: (answer) => (answer === figure.value ? undefined : Number(answer)),
  };
}

function askHarm(name: string, { value, ruled }: Figure<"harm">, { ruleSet: { harm } }: LoadedCombat): Question {
  const fields = harm.form.map((field): Field => ({ ...field, name: `${name}.harm.${field.name}` }));
  const said = (one: object | null): unknown => (one ? harm.describe(one) : []);
  return {
    fields: [...fields, { kind: "flag", name: `${name}.spare`, label: phrase("amend.spare") }],
    given: { harm: ruled ?? value ?? {}, spare: ruled === null },
    read(answer) {
      const { harm: typed, spare } = answer as { harm: object; spare?: boolean };
      const set = parse(harm.schema, typed);
      if (spare) return null;
      return isSame(said(set), said(value)) ? undefined : isSame(said(set), []) ? null : set;
    },
  };
}

/** Those whom a power reached, then whoever else was there. */
function askTargets({ fight }: LoadedCombat, journal: Journal, card: string): Field[] {
  const [aimed, targets = []] = targetsOn(journal, card) ?? [];
  const entry = journal.live.find(({ played }) => played.some((one) => one === aimed));
  if (!entry) return [];
  const others = fightersAfter(journal, entry).filter(({ id }) => fight.fighters.some((one) => one.id === id));
  const options = [...new Set([...targets, ...others.map(({ id }) => id)])].map((id) => ({
    value: id,
    label: mention({ id }),
  }));
  return [{ kind: "checks", name: "targets", options }];
}

/** The questions of a card's gavel: its target and rolls, then each harm under its own heading. */
export class AmendForm {
  private readonly asked: { played: Played; figure: Figure; name: string; question: Question }[];
  private readonly form: MoveForm;
  private readonly target: string | undefined;
  private readonly targets: string[] | undefined;

  constructor(
    loaded: LoadedCombat,
    journal: Journal,
    private readonly card: string,
  ) {
    const figures = figuresOn(journal, card);
    const questionOn = (name: string, figure: Figure): Question | undefined => {
      if (isKind(figure, "faces")) return askFaces(name, figure);
      if (isKind(figure, "count")) return askCount(name, figure);
      if (isKind(figure, "harm")) return askHarm(name, figure, loaded);
      const hasDice = figures.some(([, { kind, key }]) => kind === "faces" && key === figure.key);
      return isKind(figure, "verdict") ? askVerdict(name, figure, hasDice) : undefined;
    };
    this.asked = figures.flatMap(([played, figure], i) => {
      const question = questionOn(`figure${i}`, figure);
      return question ? [{ played, figure, name: `figure${i}`, question }] : [];
    });

    const [aimed, target] = aimOn(loaded.ruleSet, journal, card) ?? [];
    const { fighters } = loaded.fight;
    const attacker = fighters.find(({ id }) => id === aimed?.command.fighter);
    this.target = attacker && target;
    const entry = journal.live.find(({ played }) => played.some((one) => one === aimed));
    const wereThere = new Set((entry ? fightersAfter(journal, entry) : []).map(({ id }) => id));
    const others = (attacker ? targetsFor(loaded, attacker) : []).filter(({ id }) => wereThere.has(id));
    // The present target is listed even if it has left, or is the fighter.
    const ids = new Set([...others.map(({ id }) => id), target ?? ""]);
    const options = [...ids].map((id) => ({ value: id, label: mention({ id }) }));
    const aim: Field[] = attacker ? [{ kind: "select", name: "target", options }] : [];
    this.targets = targetsOn(journal, card)?.[1];
    const fields = [
      ...aim,
      ...askTargets(loaded, journal, card),
      ...this.asked.flatMap(({ question }) => question.fields),
    ];
    const given = {
      target,
      targets: this.targets,
      ...Object.fromEntries(this.asked.map(({ name, question }) => [name, question.given])),
    };
    this.form = new MoveForm(loaded, attacker ?? (fighters[0] as Fighter), { form: () => fields }, given);
  }

  view(narrator: Narrator): { legend?: string; rows: object[] }[] {
    const rows = this.form.view(narrator, "pda-amend");
    const harms = this.asked.filter(({ figure }) => figure.kind === "harm");
    const harmOf = (row: { name: string }[]): unknown => harms.find(({ name }) => row[0]?.name.startsWith(`${name}.`));
    return [
      { rows: rows.filter((row) => !harmOf(row)) },
      ...harms.map((harm) => ({
        legend: narrator.text("amend.harm", { target: { fighter: partsOf(harm.figure).fighter } }),
        rows: rows.filter((row) => harmOf(row) === harm),
      })),
    ].filter((group) => group.rows.length > 0);
  }

  /** Keeps the answers, for the form to show again. Gives nothing if they change nothing; throws a `Refusal`. */
  read(answers: FormData): Revision | undefined {
    for (const { name, kind } of this.form.fields) {
      const typed = answers.get(name);
      const value = { checks: answers.getAll(name), flag: typed !== null, number: typed ? Number(typed) : undefined };
      this.form.answer(name, kind === "checks" || kind === "flag" || kind === "number" ? value[kind] : typed);
    }
    const { args } = this.form;
    const figures = this.asked.flatMap(({ played, figure: { kind, key, ruled: before }, name, question }) => {
      const ruled = question.read(args[name]);
      return isSame(ruled, before) ? [] : [{ command: played.exchange, kind, key, ruled }];
    });
    const target = this.target && args.target !== this.target ? String(args.target) : undefined;
    const ticked = this.targets && (args.targets as string[]);
    if (ticked?.length === 0) refuse("noTarget");
    const targets = isSame(ticked?.toSorted(), this.targets?.toSorted()) ? undefined : ticked;
    return target || targets || figures.length > 0
      ? { kind: "amend", card: this.card, target, targets, figures }
      : undefined;
  }
}
