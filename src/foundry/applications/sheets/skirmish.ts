import type { GoalSpec } from "../../../engine/checks/check.ts";
import { readAmount } from "../../../engine/effects/amount.ts";
import { phrase } from "../../../engine/phrase.ts";
import { sum } from "../../../engine/rolls/spec.ts";
import {
  absorptionOf,
  armorsOf,
  STATS,
  type Armor,
  type SkirmishCharacter,
} from "../../../rules/skirmish/character.ts";
import { checks } from "../../../rules/skirmish/check-rules.ts";
import { challengeSpec, heroicSpec, hitSpec } from "../../../rules/skirmish/rolls.ts";
import type { Skirmish } from "../../../rules/skirmish/types.ts";
import type { ItemRow, OwnItem, SheetKit } from "./sheet-kit.ts";
import { dieTable, eloquenceTable, hitTable } from "./skirmish-odds.ts";

type Kit = SheetKit<Skirmish>;

export const appendix = "skirmish/tables";

function explain(kit: Kit, { terms, goal }: GoalSpec): string {
  return `${kit.explain(terms, "1d6")} > ${goal.value}`;
}

function inShort({ terms, goal }: GoalSpec): string {
  return `1d6 + ${sum(terms)} > ${goal.value}`;
}

/** The target is not known yet. */
function explainHit(kit: Kit): string {
  const { count, sides, terms, goal } = hitSpec(kit.fight, kit.fighter, undefined);
  const own = kit.explain(
    terms.filter(({ of }) => !of),
    `${count}d${sides}`,
  );
  return kit.narrator.text("sheet.hit", { own, goal: goal.value });
}

export function sheet(kit: Kit): object {
  const { character } = kit.fighter;
  const { pv, powerful } = character;
  const armors = armorsOf(character);
  const absorption = absorptionOf(armors);
  const whole = armors.reduce((total, armor) => total + armor.absorption, 0);
  const wear =
    absorption < whole
      ? [
          { key: "armor", value: whole },
          { key: "wear", value: absorption - whole },
        ]
      : [];
  const rally = heroicSpec(kit.fight, kit.fighter);
  const dare = challengeSpec(kit.fight, kit.fighter, {});
  return {
    stats: STATS.map((trait) => ({
      field: kit.field(`stats.${trait}`),
      roll: kit.button(
        "check",
        { trait },
        `terms.${trait}`,
        explain(kit, checks.spec(kit.fight, kit.fighter, { trait }, {})),
      ),
    })),
    pv: { ...pv, fields: [kit.field("pv.value"), kit.field("pv.max")] },
    dead: kit.field("dead"),
    absorption: kit.total("fields.absorption", absorption, wear),
    treat: kit.button("treat"),
    // What makes an enemy powerful is the GM's to say.
    renown: game.user.isGM && [kit.field("powerful"), ...(powerful ? [kit.field("malus")] : [])],
    hit: hitTable(kit),
    hitSum: explainHit(kit),
    eloquence: eloquenceTable(kit),
    eloquenceSums: kit.narrator.text("sheet.eloquenceSums", { dare: inShort(dare), rally: inShort(rally) }),
    dice: dieTable(kit),
    rolls: [
      { ...kit.button("rally", {}, undefined, explain(kit, rally)), icon: "flag" },
      { ...kit.button("dare", {}, undefined, explain(kit, dare)), icon: "hand-point-right" },
      { ...kit.button("cast"), icon: "wand-sparkles" },
      { ...kit.button("tend"), icon: "hand-holding-medical" },
    ],
  };
}

function armorRow({ narrator }: Kit, armor: Armor): ItemRow {
  const { id, absorption: whole, chips, cracks } = armor;
  const wear = (["chips", "cracks"] as const).filter((kind) => armor[kind] > 0).map((kind) => phrase(`sheet.${kind}`));
  if (wear.length === 0) return { detail: narrator.text("sheet.sound", { whole }), toggle: "equipped" };
  return {
    detail: narrator.text("sheet.worn", { whole, left: absorptionOf([armor]), wear, chips, cracks }),
    toggle: "equipped",
    buttons: [{ type: "repair", args: { item: id }, icon: "hammer" }],
  };
}

export function itemRow(kit: Kit, item: OwnItem<SkirmishCharacter>): ItemRow {
  const { narrator } = kit;
  if (item.trophy) {
    const buttons = item.sold ? [] : [{ type: "sell", args: { item: item.id }, icon: "coins" }];
    return { detail: narrator.text(item.sold ? "sheet.sold" : "fields.trophy"), buttons };
  }
  if (item.type === "armor") return armorRow(kit, item);
  if (item.type === "gear") return { detail: narrator.text("sheet.quantity", { quantity: item.quantity }) };
  const data = { damage: item.damage, reach: phrase(`options.reach.${item.reach}`) };
  return {
    detail: narrator.text(readAmount(item.damage) ? "sheet.weapon" : "sheet.unreadable", data),
    command: { type: "strike", args: { weapon: item.id } },
    hint: explainHit(kit),
    toggle: "equipped",
  };
}

/** A trophy is neither equipped nor part of its owner, and only the GM says what is one. */
export function hiddenFields({ trophy }: { trophy?: boolean }): string[] {
  return [...(trophy ? ["equipped", "natural"] : ["sold"]), ...(game.user.isGM ? [] : ["trophy"])];
}
