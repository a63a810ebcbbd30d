import type { RuleSet } from "../../engine/fight/rule-set.ts";
import { findSheetMove } from "../../engine/moves/registry.ts";
import { refusal } from "../../engine/phrase.ts";
import { ruleSetOfType } from "../../rules/documents.ts";
import { dataOf } from "../applications/base.ts";
import { askToPick } from "../applications/dialogs/confirm.ts";
import { linkName } from "../applications/links/name.ts";
import { LINK, readArguments } from "../applications/links/syntax.ts";
import { absorbSecondClick } from "../applications/pointer.ts";
import { playSheetMove } from "../applications/sheet-move.ts";
import { selectedActor } from "../canvas/tokens.ts";
import { listedName } from "../data/copies.ts";
import { ruleSetsInUse } from "../settings.ts";
import { render, SYSTEM_ID } from "../system.ts";
import { byName, narratorFor, text, warn } from "../words.ts";

/** The types lack the two members through which the host lets a link be clicked. */
type Enricher = (typeof CONFIG.TextEditor.enrichers)[number] & { id: string; onRender(element: HTMLElement): void };

const knows = (ruleSet: RuleSet | undefined, type: string): boolean => !!findSheetMove(ruleSet, type);

/** The selected token, else the user's character, else an actor that they own: they are asked which. */
async function rollerFor(type: string, title: string): Promise<Actor | undefined> {
  const canRoll = (actor?: Actor | null): boolean => !!actor?.isOwner && knows(ruleSetOfType(actor.type), type);
  const owned = game.actors.filter(canRoll).sort(byName());
  const obvious = [selectedActor(), game.user.character, owned.length === 1 ? owned[0] : undefined].find(canRoll);
  if (obvious) return obvious;
  if (owned.length === 0) return void warn(refusal("nobodyToRoll"));
  const options = owned.map((actor) => ({ value: actor.id, label: listedName(actor) }));
  const picked = await askToPick({ title, name: "roller", label: text("links.roller"), options });
  return owned.find(({ id }) => id === picked);
}

async function follow(link: HTMLElement, event: MouseEvent | KeyboardEvent): Promise<void> {
  event.preventDefault();
  event.stopPropagation();
  if (event.type === "click") absorbSecondClick(event as MouseEvent);
  const type = dataOf(link, "test");
  const actor = await rollerFor(type, link.textContent);
  if (actor)
    await playSheetMove(
      actor,
      { type, args: readArguments(dataOf(link, "args"), actor.items.contents) },
      !event.shiftKey,
    );
}

export function registerLinks(): void {
  const links: Enricher = {
    id: SYSTEM_ID,
    pattern: LINK,
    async enricher([, type = "", args = "", label]) {
      const ruleSet = ruleSetsInUse().find((one) => knows(one, type));
      if (!ruleSet) return null;
      const narrator = narratorFor({ ruleSet });
      const name =
        label ?? linkName(narrator, { type, args: readArguments(args, []) }) ?? narrator.text(`moves.${type}`);
      const html = await render("links/link", { type, args, label: name });
      return Object.assign(document.createElement("span"), { innerHTML: html.trim() });
    },
    onRender(element) {
      const link = element.querySelector("a") as HTMLElement;
      link.onclick = (event) => follow(link, event);
      link.onkeydown = (event) => void (["Enter", " "].includes(event.key) && follow(link, event));
    },
  };
  CONFIG.TextEditor.enrichers.push(links);
}
