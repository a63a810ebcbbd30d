import { phrase, type Phrase } from "../../../engine/phrase.ts";
import type { RosterEntry } from "../../../importer/catalog.ts";
import { leftOut, writeRoster } from "../../../importer/export.ts";
import { actorType, type ActorSource } from "../../../rules/documents.ts";
import { asContext, renderParts, TemplateApp } from "../../applications/base.ts";
import { isCopy } from "../../data/copies.ts";
import { experienceOf } from "../../data/experience.ts";
import { templatePath } from "../../system.ts";
import { byName, warn } from "../../words.ts";
import { language } from "./catalog.ts";
import { placeOf } from "./create-roster.ts";
import { ruleSetOptions, selectedRuleSet } from "./rule-set-select.ts";
import { tableCatalogOf } from "./table-catalog.ts";

const LOSSES_SHOWN = 8;

function entryOf(actor: Actor): RosterEntry {
  const { side = actor.system.npc ? "enemies" : "allies", count = 1 } = placeOf(actor);
  return { source: actor.toObject() as ActorSource, side, count, experience: experienceOf(actor) };
}

function reportLosses(losses: Phrase[]): void {
  if (losses.length === 0) return;
  const more =
    losses.length > LOSSES_SHOWN ? [phrase("export.leftOut.more", { count: losses.length - LOSSES_SHOWN })] : [];
  warn(phrase("export.leftOut.all", { list: [...losses.slice(0, LOSSES_SHOWN), ...more] }));
}

export class ExportWindow extends TemplateApp {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["pda", "pda-export"],
    window: { title: "PDA.export.title" },
    position: { width: 420, top: 60 },
    actions: { tickAll: ExportWindow.#tickAll },
    form: { handler: ExportWindow.#save, closeOnSubmit: true },
  };

  static PARTS = { export: { template: templatePath("import/export") } };

  protected override async _prepareContext(): Promise<never> {
    const ruleSet = selectedRuleSet(this.rendered ? this.element : undefined);
    const actors = game.actors
      .filter(({ type }) => type === actorType(ruleSet))
      .sort(byName())
      .map((actor) => ({
        id: actor.id,
        name: actor.name,
        img: actor.img,
        folder: actor.folder?.name,
        // A copy would only repeat its model.
        ticked: !isCopy(actor),
      }));
    return asContext({ ruleSets: ruleSetOptions(), ruleSet: ruleSet.id, actors });
  }

  protected override async _onRender(): Promise<void> {
    this.element.querySelector("select")?.addEventListener("change", () => renderParts(this, ["export"]));
  }

  static #tickAll(this: ExportWindow): void {
    const boxes = [...this.element.querySelectorAll<HTMLInputElement>("[name=actor]")];
    const checked = boxes.some((box) => !box.checked);
    for (const box of boxes) box.checked = checked;
  }

  static async #save(_event: Event, form: HTMLFormElement): Promise<void> {
    const ruleSet = selectedRuleSet(form);
    const actors = new FormData(form).getAll("actor").flatMap((id) => game.actors.get(String(id)) ?? []);
    const [entries, catalog] = [actors.map(entryOf), await tableCatalogOf(ruleSet)];
    const csv = writeRoster(entries, ruleSet, catalog, language());
    const href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
    Object.assign(form.ownerDocument.createElement("a"), { href, download: `${ruleSet.id}.csv` }).click();
    URL.revokeObjectURL(href);
    reportLosses(entries.flatMap((entry) => leftOut(entry, ruleSet, catalog, language())));
  }
}
