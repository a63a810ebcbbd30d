import { careSettingsSchema, MAX_DAILY, type CareSettings } from "../../../engine/care/care.ts";
import type { Check } from "../../../engine/checks/check.ts";
import { checkForm, judgeCheck } from "../../../engine/checks/form.ts";
import { checkLabel } from "../../../engine/checks/traits.ts";
import { getFighter, type Character } from "../../../engine/fight/fight.ts";
import { createFight } from "../../../engine/fight/roster.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import type { Field } from "../../../engine/moves/form.ts";
import { orRefusal } from "../../../engine/moves/judge.ts";
import { phrase, Refusal } from "../../../engine/phrase.ts";
import { Invalid, parse } from "../../../engine/schema.ts";
import { saveByRuleSet } from "../../data/by-rule-set.ts";
import { careOf } from "../../data/care-settings.ts";
import { knownTraits } from "../../data/known-traits.ts";
import { ruleSetsInUse } from "../../settings.ts";
import { templatePath } from "../../system.ts";
import { narratorFor } from "../../words.ts";
import { asContext, dataOf, type TemplateApp } from "../base.ts";
import { DraftWindow } from "../draft-window.ts";
import { MoveForm } from "./move-form.ts";

type Answers = Omit<CareSettings, "test"> & { custom?: boolean; test?: Check };

function questions(ruleSet: RuleSet, anyone: Character, { custom, test }: Answers): Field[] {
  const { nursing } = ruleSet;
  const usual = nursing.test(anyone);
  const say = (key: string): ReturnType<typeof phrase> =>
    phrase(`care.settings.${key}`, { unit: phrase("care.unit"), test: checkLabel(usual) });
  const amounts: Field[] = [
    { kind: "text", name: "amount", label: say("amount"), note: say("amountNote"), row: "amounts" },
    {
      kind: "number",
      name: "daily",
      label: say("daily"),
      note: say("dailyNote"),
      min: 0,
      max: MAX_DAILY,
      row: "amounts",
    },
  ];
  return [
    { kind: "flag", name: "custom", label: say("custom"), note: custom ? undefined : say("usual") },
    ...(custom ? checkForm(ruleSet, test?.trait ? test : usual, knownTraits(ruleSet), "test.") : []),
    ...("amount" in nursing ? amounts : []),
  ];
}

function formOf(ruleSet: RuleSet): MoveForm {
  const character = { ...parse(ruleSet.character, {}), items: [] };
  const fight = createFight(ruleSet, [{ id: "", npc: false, side: "", character }]);
  const care = careOf(ruleSet);
  const given = {
    ...("amount" in ruleSet.nursing && { amount: ruleSet.nursing.amount }),
    ...care,
    custom: !!care?.test,
  };
  const form = (_fight: unknown, _fighter: unknown, args: Answers): Field[] => questions(ruleSet, character, args);
  return new MoveForm({ ruleSet, fight, cast: {}, actors: new Map() }, getFighter(fight, ""), { form }, given);
}

function read(ruleSet: RuleSet, { args, fields }: MoveForm): CareSettings | Refusal {
  const { custom, test, ...amounts }: Answers = args;
  const asked = fields.flatMap(({ name }) => (name.startsWith("test.") ? name.slice("test.".length) : []));
  const check = Object.fromEntries(Object.entries(test ?? {}).filter(([key]) => asked.includes(key)));
  const care = orRefusal(() => {
    const parsed = parse(careSettingsSchema, { ...amounts, ...(custom && { test: check }) });
    if (parsed.test) judgeCheck(ruleSet, parsed.test);
    return parsed;
  });
  if (!(care instanceof Invalid)) return care;
  return new Refusal(care.labeled(fields.find(({ name }) => name === care.field)?.label ?? care.field));
}

/** What the GM sets of care, for each game in use. */
export class CareSettingsWindow extends DraftWindow {
  static override DEFAULT_OPTIONS = {
    id: "pda-care-settings",
    tag: "form",
    classes: ["pda", "pda-care-settings"],
    window: { title: "PDA.care.settings.name" },
    position: { width: 560 },
    form: { handler: CareSettingsWindow.#save },
  };

  static PARTS = { care: { template: templatePath("dialogs/care-settings") } };

  readonly #forms = new Map(ruleSetsInUse().map((ruleSet) => [ruleSet, formOf(ruleSet)]));

  protected get draft(): object[] {
    return [...this.#forms.values()].map(({ args }) => args);
  }

  protected override async _prepareContext(): Promise<never> {
    const games = [...this.#forms].map(([ruleSet, form]) => {
      const narrator = narratorFor({ ruleSet });
      const care = read(ruleSet, form);
      const problem = care instanceof Refusal && narrator.sentence(care.reason);
      return {
        id: ruleSet.id,
        name: narrator.text("name"),
        rows: form.view(narrator, `${this.id}-${ruleSet.id}`),
        problem,
      };
    });
    return asContext({ games });
  }

  protected override async _onFirstRender(
    ...args: Parameters<InstanceType<typeof TemplateApp>["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("input", ({ target }) => {
      const input = target as HTMLInputElement;
      const [, form] = [...this.#forms].find(([{ id }]) => id === dataOf(input, "game")) ?? [];
      const typed = { checkbox: input.checked, number: Number(input.value) }[input.type];
      form?.answer(input.name, typed ?? input.value);
      void this.render();
    });
  }

  static async #save(this: CareSettingsWindow): Promise<void> {
    const all: Record<string, CareSettings> = {};
    for (const [ruleSet, form] of this.#forms) {
      const care = read(ruleSet, form);
      if (care instanceof Refusal)
        return this.element.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
      all[ruleSet.id] = care;
    }
    await saveByRuleSet("care", all);
    await this.closeSaved();
  }
}
