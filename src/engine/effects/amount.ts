import * as v from "valibot";
import { remembering } from "../remembering.ts";
import { sum, type RollSpec } from "../rolls/spec.ts";
import { shortText, type Schema } from "../schema.ts";

/** A fixed number, or dice and a bonus. */
export interface Amount {
  count: number;
  sides: number;
  bonus: number;
}

/** Each total with its chance, from the lowest. */
export type Spread = { total: number; chance: number }[];

export const MAX_DICE = 20;
export const MAX_SIDES = 100;
const FORMULA = /^\s*(?:(\d{1,3})|(\d*)d(\d+)\s*(?:([-−+])\s*(\d{1,3}))?)\s*$/i;

/** Whatever its dice. */
function readFormula(text: string): Amount | null {
  const match = FORMULA.exec(text);
  if (!match) return null;
  const [, fixed, dice, faces, sign, bonus = 0] = match;
  if (fixed) return { count: 0, sides: 0, bonus: Number(fixed) };
  return { count: Number(dice || 1), sides: Number(faces), bonus: sign === "+" ? Number(bonus) : 0 - Number(bonus) };
}

/** Reads `8`, `d6` or `2d6+1`. A simulation asks about the same few millions of times. */
export const readAmount = remembering((text: string): Amount | null => {
  const amount = readFormula(text);
  if (!amount || !/d/i.test(text)) return amount;
  const { count, sides } = amount;
  return count < 1 || count > MAX_DICE || sides < 2 || sides > MAX_SIDES ? null : amount;
});

function canBePositive(text: string): boolean {
  const amount = readAmount(text);
  return !amount || amount.count * amount.sides + amount.bonus > 0;
}

/** An amount as it is typed and stored: `2`, or `1d6+2`. */
export const amountSchema: Schema<string> = v.pipe(
  v.union([v.pipe(v.number(), v.transform(String)), shortText(20)], "invalid.amount.formula"),
  v.trim(),
  v.check((text) => !!readFormula(text), "invalid.amount.formula"),
  v.check((text) => !readFormula(text) || !!readAmount(text), "invalid.amount.dice"),
  v.check(canBePositive, "invalid.amount.nothing"),
);

/** The chance of each sum of some dice, from the lowest. */
export const chancesOf = remembering((sides: number) =>
  remembering((count: number): number[] => {
    let chances = [1];
    for (let die = 0; die < count; die++) {
      const next = new Array<number>(chances.length + sides - 1).fill(0);
      chances.forEach((chance, index) => {
        for (let face = 0; face < sides; face++) next[index + face] = (next[index + face] ?? 0) + chance / sides;
      });
      chances = next;
    }
    return chances;
  }),
);

export function amountOf({ count, sides, terms }: RollSpec): Amount {
  return { count, sides, bonus: sum(terms) };
}

export function spreadOf({ count, sides, bonus }: Amount): Spread {
  return chancesOf(sides)(count).map((chance, index) => ({ total: count + index + bonus, chance }));
}
