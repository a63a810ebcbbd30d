import { asContext, TemplateApp } from "../../applications/base.ts";
import { mayWrite } from "../../migrations.ts";
import { templatePath } from "../../system.ts";
import { notify, text } from "../../words.ts";
import type { Report } from "./report.ts";
import { runSelfCheck } from "./run.ts";

/** Shared by every opening of the window, so that closing it neither loses a report nor allows two runs at once. */
let running = false;
let report: Report | undefined;

export class SelfCheck extends TemplateApp {
  static override DEFAULT_OPTIONS = {
    id: "pda-self-check",
    classes: ["pda", "pda-self-check"],
    window: { title: "PDA.selfCheck.name" },
    position: { width: 520, top: 40 },
    actions: { run: SelfCheck.#run, copy: SelfCheck.#copy },
  };

  static PARTS = { report: { template: templatePath("self-check/report") } };

  protected override async _prepareContext(): Promise<never> {
    return asContext({ running, ...report });
  }

  static async #run(this: SelfCheck): Promise<void> {
    if (running) return;
    if (!mayWrite()) return;
    running = true;
    try {
      await this.render();
      report = await runSelfCheck();
    } finally {
      running = false;
      await this.render({ force: true });
    }
  }

  static async #copy(): Promise<void> {
    await game.clipboard.copyPlainText(report?.text ?? "");
    notify("info", text("recap.copied"));
  }
}
