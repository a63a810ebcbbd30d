import { ownName } from "../../../engine/checks/traits.ts";
import type { Command } from "../../../engine/moves/command.ts";
import type { Narrator } from "../../../words/narrator.ts";

/** The arguments that say what is rolled, in reading order. The others only say how hard it is. */
const SUBJECTS = "trait with contest stat attribute domain way ability discipline profession weapon kind".split(" ");

/** "Perception + Vigilance". Undefined for a command that names no trait and no item. */
export function linkName(narrator: Narrator, { args = {} }: Command, actor?: Actor): string | undefined {
  const names = SUBJECTS.flatMap((subject) => {
    const value = args[subject];
    if (typeof value !== "string" || !value) return [];
    const key = [`terms.${value}`, `rolls.${value}`, ...(value === "fists" ? [value] : [])].find((one) =>
      narrator.has(one),
    );
    return actor?.items.get(value)?.name ?? (key ? narrator.text(key) : (ownName(value) ?? value));
  });
  return names.join(" + ") || undefined;
}
