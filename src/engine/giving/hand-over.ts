import * as v from "valibot";
import { refresh } from "../effects/give.ts";
import type { Fighter, Item, Shape } from "../fight/fight.ts";
import { movesOf, type Move, type RuleSet } from "../fight/rule-set.ts";
import { LIMITS } from "../limits.ts";
import { CONTACT } from "../map/map-rules.ts";
import { asAction } from "../moves/actions.ts";
import { forbidsTarget, getTarget, reaching } from "../moves/aim.ts";
import { itemOptions, type Field } from "../moves/form.ts";
import { phrase, refuse } from "../phrase.ts";
import { id, integer } from "../schema.ts";
import { asReceived, canBeGiven, freeItemId, goodsName, quantityOf, stackFor } from "./goods.ts";

export const handOverArgs = {
  target: v.optional(id),
  item: v.optional(id),
  count: v.optional(integer(1, LIMITS.stack)),
};

type Args = { target?: string; item?: string; count?: number };

function itemOf({ character }: Fighter, { item: wanted, count = 1 }: Args): Item {
  const item = character.items.find((one) => one.id === wanted) ?? refuse("missingItem");
  if (!canBeGiven(item)) refuse("notGoods", { name: item.name });
  if (count > quantityOf(item)) refuse("notEnoughGoods", { name: item.name, count: quantityOf(item) });
  return item;
}

function transfer(item: Item, count: number, { character: from }: Fighter, { character: to }: Fighter): void {
  const received = asReceived(structuredClone(item), count);
  if (count < quantityOf(item)) Object.assign(item, { quantity: quantityOf(item) - count });
  else from.items = from.items.filter((one) => one !== item);
  const stack = stackFor(to, received);
  if (stack) Object.assign(stack, { quantity: quantityOf(stack) + count });
  else to.items.push({ ...received, id: freeItemId(to, item.id) });
}

/** Gives an item in a fight, where the journal keeps it. */
export function handOverAction(ruleSet: RuleSet): Move {
  const move = movesOf<Shape>()({
    args: v.strictObject(handOverArgs),
    forbids(fight, giver, args) {
      itemOf(giver, args);
      if (args.target === giver.id) refuse("giftToSelf");
      return forbidsTarget(giver, getTarget(fight, args.target));
    },
    reach: (_fight, _giver, { target }) => reaching(target, CONTACT),
    form({ fighters }, giver, args) {
      const goods = giver.character.items.filter(canBeGiven);
      const item = goods.find((one) => one.id === args.item);
      const max = item ? quantityOf(item) : 1;
      const friend = fighters.find((one) => one !== giver && one.side === giver.side);
      const count: Field = {
        kind: "number",
        name: "count",
        label: phrase("fields.quantity"),
        min: 1,
        max,
        row: "item",
      };
      return [
        { kind: "select", name: "item", label: phrase("giving.item"), options: itemOptions(giver, goods), row: "item" },
        ...(max > 1 ? [count] : []),
        { kind: "target", name: "target", label: phrase("giving.to"), value: friend?.id },
      ];
    },
    apply(context, giver, args) {
      const { count = 1 } = args;
      const item = itemOf(giver, args);
      const receiver = getTarget(context.fight, args.target);
      if (receiver === giver) refuse("giftToSelf");
      transfer(item, count, giver, receiver);
      for (const { character } of [giver, receiver]) refresh(ruleSet, character);
      const data = { gift: goodsName(giver, item, count) };
      context.record({
        type: "handedOver",
        role: "lead",
        actor: giver.id,
        target: receiver.id,
        data,
        rules: ["handOver"],
      });
    },
  });
  return asAction(ruleSet, "handOver", move, (_fight, _giver, { target = "" }: Args) => ({
    targets: [target],
    said: phrase("giving.intent", { target: { fighter: target } }),
    plain: true,
  }));
}
