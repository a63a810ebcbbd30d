import { fold, type RosterEntry } from "../catalog.ts";
import type { Importer } from "../fixtures.ts";
import { toPlainText } from "../html.ts";

const MAIN_FIGURES = ["level", "rating", "damage", "quantity", "protection", "absorption", "specialty", "domain"];

function leavesOf(tree: object, prefix = ""): [path: string, value: unknown][] {
  return Object.entries(tree).flatMap(([key, value]: [string, unknown]) =>
    value && typeof value === "object"
      ? leavesOf(value, `${prefix}${key}.`)
      : [[prefix + key, value] as [string, unknown]],
  );
}

/** For tests: what a text gives, in the few words of `tests/fixtures/sheets`. Values are those that differ from a blank sheet's. */
export function summaryOf(importer: Importer, ruleSet: string, text: string): object {
  const blank = new Map(leavesOf(importer.read("Nom\nA").fighters[0]?.source.system ?? {}));
  const filled = (parts: Record<string, string | unknown[]>): object =>
    Object.fromEntries(Object.entries(parts).filter(([, part]) => part.length > 0));
  const characterOf = ({ source: { name, system, items }, experience = [] }: RosterEntry): object => {
    const { biography, ...values } = system;
    const changed = leavesOf(values).filter(([path, value]) => blank.get(path) !== value);
    const itemOf = ({ name: itemName, type, system: figures }: (typeof items)[number]): string =>
      `${itemName} (${[fold(type.slice(ruleSet.length)), ...MAIN_FIGURES.flatMap((key) => figures[key] || [])].join(" ")})`;
    return filled({
      name,
      values: changed.map((pair) => pair.join(" ")).join(", "),
      items: items.map(itemOf).join(", "),
      experience: experience.map(({ points }) => points),
      biography: toPlainText(String(biography)).replaceAll("\n", " ¶ "),
    });
  };
  const { fighters, errors, questions } = importer.read(text);
  return filled({ characters: fighters.map(characterOf), errors, questions });
}
