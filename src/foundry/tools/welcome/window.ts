import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { findRuleSet, RULE_SETS } from "../../../rules/index.ts";
import { asContext, dataOf, TemplateApp } from "../../applications/base.ts";
import { SYSTEM_ID, templatePath } from "../../system.ts";
import { narratorFor } from "../../words.ts";
import { catalogOf, language } from "../import/catalog.ts";
import { startTour } from "../tour.ts";
import { setUpDemo } from "./demo.ts";

const ruleSetAt = (button: HTMLElement): RuleSet | undefined => findRuleSet(dataOf(button, "rule-set"));

async function openGuide({ id }: RuleSet, reader: string): Promise<void> {
  const guides = (await game.packs.get(`${SYSTEM_ID}.${id}-guides-${language()}`)?.getDocuments()) as JournalEntry[];
  await guides.find((guide) => guide.getFlag(SYSTEM_ID, "reader") === reader)?.sheet?.render(true);
}

/** Asks which rule set the world uses, and offers its demo fight, with or without the tour. */
export class Welcome extends TemplateApp {
  static override DEFAULT_OPTIONS = {
    id: "pda-welcome",
    classes: ["pda", "pda-welcome"],
    window: { title: "PDA.welcome.title" },
    position: { width: 780 },
    actions: { choose: Welcome.#choose, guide: Welcome.#guide },
  };

  static PARTS = { welcome: { template: templatePath("welcome/welcome") } };

  #chosen = false;

  protected override async _prepareContext(): Promise<never> {
    const current = game.settings.get(SYSTEM_ID, "ruleSet");
    const cards = RULE_SETS.map(async (ruleSet) => {
      const narrator = narratorFor({ ruleSet });
      const { name: demo, fighters } = (await catalogOf(ruleSet)).demo[language()];
      const portraits = fighters.filter(({ source }) => !source.system.npc).map(({ source }) => source.img);
      const { id } = ruleSet;
      return {
        id,
        name: narrator.text("name"),
        pitch: narrator.text("pitch"),
        current: id === current,
        demo,
        portraits,
      };
    });
    return asContext({ ruleSets: await Promise.all(cards) });
  }

  static async #choose(this: Welcome, _event: Event, button: HTMLElement): Promise<void> {
    // A double click must not set up two fights.
    if (this.#chosen) return;
    this.#chosen = true;
    const ruleSet = ruleSetAt(button);
    await Promise.all([game.settings.set(SYSTEM_ID, "ruleSet", ruleSet?.id ?? "all"), this.close()]);
    const withTour = "tour" in button.dataset;
    if (ruleSet && (withTour || "demo" in button.dataset)) await setUpDemo(ruleSet);
    if (withTour) await startTour();
  }

  static async #guide(_event: Event, button: HTMLElement): Promise<void> {
    await openGuide(ruleSetAt(button) as RuleSet, "gm");
  }
}
