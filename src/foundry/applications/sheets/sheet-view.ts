import type { Fighter } from "../../../engine/fight/fight.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { canBeGiven } from "../../../engine/giving/goods.ts";
import { isTrophy, priceOf } from "../../../engine/giving/sale.ts";
import { CONTACT } from "../../../engine/map/map-rules.ts";
import { isPower } from "../../../engine/powers/power.ts";
import { fieldLabel } from "../../../words/fields.ts";
import { SELF } from "../../data/alone.ts";
import type { LoadedCombat } from "../../data/loaded-fight.ts";
import { byName, text } from "../../words.ts";
import { hasAnswered } from "../away/plan.ts";
import { choicesView } from "../fight/choices-view.ts";
import { fightView } from "../fight/fight-view.ts";
import { coinsName } from "../giving/coins.ts";
import { powerRow } from "../powers/row.ts";
import { sheetBodyOf } from "./bodies.ts";
import type { SheetKit } from "./sheet-kit.ts";

/** The head of any sheet. */
export function bannerView({ name, img }: Actor | Item, ruleSet: RuleSet): object {
  return { name, img, game: ruleSet.id, gameName: text(`${ruleSet.id}.name`) };
}

/** The fighter's row of the tracker, at the top of its sheet. */
export function fightStripView(loaded: LoadedCombat, fighter: Fighter): object {
  const { combat, held } = loaded;
  const { narrator, round, phase, fighters } = fightView(loaded);
  const { intent, awaited, mayStepIn } = fighters.find(({ id }) => id === fighter.id) ?? {};
  return {
    combat: combat.id,
    round,
    phase,
    intent,
    awaited: awaited && !held && !hasAnswered(loaded, fighter.id),
    choices: (awaited || mayStepIn) && !held && choicesView(loaded, narrator, fighter),
  };
}

export function itemListViews(ruleSet: RuleSet, kit: SheetKit): object[] {
  const { narrator, fighter } = kit;
  const items = fighter.character.items.toSorted(byName());
  return Object.keys(ruleSet.items).map((kind) => ({
    kind,
    title: narrator.text(`itemTypes.${kind}`),
    items: items
      .filter(({ type }) => type === kind)
      .map((item) => {
        const {
          detail,
          command,
          hint,
          toggle,
          refill,
          buttons = [],
        } = isPower(item) ? powerRow(ruleSet, kit, item) : sheetBodyOf(ruleSet).itemRow(kit, item);
        const on = !!toggle && foundry.utils.getProperty(item, toggle) === true;
        const label = toggle && fieldLabel(narrator, toggle, kind);
        const metres = kind === "weapon" ? ruleSet.map.rangeOf(item) : CONTACT;
        const range = metres !== CONTACT && metres < Infinity && narrator.text("distance.metres", { metres });
        const price = canBeGiven(item) && priceOf(item) > 0 && narrator.say(coinsName(priceOf(item)));
        return {
          ...item,
          detail: [detail, range, price].filter(Boolean).join(" · "),
          hint,
          refill,
          canBeGiven: canBeGiven(item),
          // A trophy has its rule set's own button.
          canBeSold: !!price && !isTrophy(item),
          command: command && JSON.stringify(command),
          toggle: label && {
            name: `system.${toggle}`,
            on,
            next: String(!on),
            label: narrator.say(label, { actor: { fighter: SELF } }),
          },
          buttons: buttons.map(({ type, args, icon }) => ({ ...kit.button(type, args), icon })),
        };
      }),
  }));
}
