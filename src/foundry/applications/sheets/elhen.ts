import type { GoalSpec } from "../../../engine/checks/check.ts";
import { phrase } from "../../../engine/phrase.ts";
import { sum } from "../../../engine/rolls/spec.ts";
import { FISTS, STATS, type ElhenCharacter } from "../../../rules/elhen/character.ts";
import { penaltyTerms } from "../../../rules/elhen/health.ts";
import { CONTEST_NAMES, dodgeSpec, hitSpec, statSpec, tradeSpec } from "../../../rules/elhen/rolls.ts";
import type { Elhen } from "../../../rules/elhen/types.ts";
import type { ItemRow, OwnItem, SheetKit } from "./sheet-kit.ts";

type Kit = SheetKit<Elhen>;

const WOUND_COUNTS = ["scratches", "light", "serious"];
const WOUND_MARKS = ["dazed", "stunned", "knockedOut", "coma", "dead"];

function explain(kit: Kit, { terms, goal }: GoalSpec): string {
  return `${kit.explain(terms, "d10")} ≤ ${kit.explain(goal.terms ?? [{ key: "base", value: goal.value }])}`;
}

export function sheet(kit: Kit): object {
  const { fight, fighter } = kit;
  const penalties = penaltyTerms(fighter.character.wounds);
  return {
    stats: STATS.map((stat) => ({
      field: kit.field(`stats.${stat}`),
      roll: kit.button("statCheck", { stat }, `terms.${stat}`, explain(kit, statSpec(fight, fighter, { stat }))),
    })),
    counts: WOUND_COUNTS.map((wound) => kit.field(`wounds.${wound}`)),
    marks: [...WOUND_MARKS.map((wound) => kit.field(`wounds.${wound}`)), kit.field("recovery.treated")],
    penalty: kit.total(
      "sheet.penalty",
      -sum(penalties),
      penalties.map((term) => ({ ...term, value: -term.value })),
    ),
    tend: kit.button("tend"),
    treat: kit.button("treat"),
    rolls: [
      kit.button(
        "strike",
        {},
        "fists",
        explain(kit, hitSpec(fight, { attacker: fighter, defender: undefined, weapon: FISTS })),
      ),
      kit.button("evade", {}, undefined, explain(kit, dodgeSpec(fight, fighter))),
      kit.button("professionCheck", {}, "sheet.unqualified", explain(kit, tradeSpec(fight, fighter, {}))),
      ...CONTEST_NAMES.map((contest) =>
        kit.button("contest", { contest }, `rolls.${contest}`, explain(kit, tradeSpec(fight, fighter, { contest }))),
      ),
    ],
  };
}

export function itemRow(kit: Kit, item: OwnItem<ElhenCharacter>): ItemRow {
  const { fight, fighter, narrator } = kit;
  switch (item.type) {
    case "profession":
      return {
        detail: narrator.text("sheet.level", { kind: phrase(`options.kind.${item.kind}`), level: item.level }),
        command: { type: "professionCheck", args: { profession: item.id } },
        hint: explain(kit, tradeSpec(fight, fighter, { profession: item.id })),
      };
    case "weapon": {
      const power = narrator.text(`options.power.${item.power}`).toLowerCase();
      const detail = narrator.text("sheet.weapon", { form: phrase(`options.form.${item.form}`), power });
      return {
        detail: item.reload > 0 ? `${detail}, ${narrator.text("sheet.reload", { turns: item.reload })}` : detail,
        command: { type: "strike", args: { weapon: item.id } },
        hint: explain(kit, hitSpec(fight, { attacker: fighter, defender: undefined, weapon: item })),
      };
    }
    case "armor":
      return { detail: narrator.text("sheet.protection", { protection: item.protection }), toggle: "equipped" };
    case "gear":
      return { detail: narrator.text("sheet.quantity", { quantity: item.quantity }) };
  }
}
