import type { Command, Order } from "../../engine/command.ts";
import type { Item, Shape } from "../../engine/fight.ts";
import type { Phrase } from "../../engine/phrase.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import type { Stage } from "../data/stage.ts";
import type { TestRoll } from "../rolls/test-roll.ts";
import type { SheetKit } from "../views/sheet-kit.ts";

/** How an item looks in its owner's list. */
export interface ItemRow {
  detail?: string;
  /** Clicking the name plays this sheet action; `hint` explains its total on hover. */
  action?: Order;
  hint?: string;
  /** The path of a flag to show as a checkbox, such as `equipped`. */
  toggle?: string;
  /** More sheet actions, as small buttons. */
  buttons?: (Order & { icon: string })[];
}

/** What a rule set needs in Foundry beyond its rules. Its sheet's body is `templates/<id>/sheet.hbs`. */
export interface Presentation<S extends Shape = Shape> {
  ruleSet: RuleSet;
  /** The class that rolls each purpose. Never rename one: stored messages find it by name. */
  rolls: Record<string, typeof TestRoll>;
  /** `gi-…` pictures: for each status, each kind of item, and `character`. */
  statusIcons: Record<string, string>;
  defaultIcons: Record<string, string>;
  /** The path of a `{ value, max }` to show as the token's bar. */
  tokenBar?: string;
  /** Figures to add to the actor's `system`, for a bar that is worked out rather than stored. */
  derive?(character: Omit<S["character"], "items">): object;
  /** The context of the sheet's body. */
  sheet(kit: SheetKit<S>): object;
  itemRow(kit: SheetKit<S>, item: S["character"]["items"][number] & Item): ItemRow;
  /** The fields that an item's sheet leaves out, given its data. */
  hiddenFields?(system: object): string[];
  /** What the map has to say against a command. The rules know no map, so it only warns. */
  mapWarning?(stage: Stage, command: Command): Phrase | undefined;
}

export function definePresentation<S extends Shape>(presentation: Presentation<S>): Presentation {
  return presentation as unknown as Presentation;
}
