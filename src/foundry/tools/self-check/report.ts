import { usesTriedBy } from "./uses.ts";
import { Unmet, Untried } from "./probe.ts";

export interface Outcome {
  name: string;
  faults: unknown[];
}

export interface Report {
  failed: number;
  untried: number;
  text: string;
}

const FAULTS_SHOWN = 3;

/** An error's message and the place it came from, without the server's address or anyone's name. */
function describe(error: unknown): string {
  const { message = error, stack = "" } = Object(error) as Partial<Error>;
  const place = error instanceof Unmet ? "" : (/[\w-]+\.m?js:[\d:]+/.exec(stack)?.[0] ?? "");
  const said = String(message)
    .replace(/\w+:\/\/\S*/g, "[address]")
    .replaceAll(location.hostname, "[host]");
  return `${game.users.contents.reduce((text, { name }) => text.replaceAll(name, "[user]"), said).slice(0, 400)} ${place}`.trim();
}

function versions(): string {
  const modules = [...game.modules.values()].filter(({ active }) => active).length;
  const browser = /(Firefox|Chrome|Version)\/\d+/.exec(navigator.userAgent)?.[0];
  return `Passe d'Armes ${game.system.version}, Foundry ${game.version}, ${browser}, ${game.i18n.lang}, ${modules} modules`;
}

/** Failures come first, in their order: the first often explains the others. */
export function toReport(outcomes: Outcome[]): Report {
  const failed: string[] = [];
  const untried: string[] = [];
  const passed: string[] = [];
  const explained = new Set<string>();
  for (const { name, faults } of outcomes) {
    const [first] = faults;
    if (faults.length === 0) passed.push(`ok   ${name}`);
    else if (faults.length === 1 && first instanceof Untried) untried.push(`NOT TRIED ${name}: ${first.message}`);
    else {
      // A check that fails in one rule set often fails in all four.
      const check = name.replace(/^.*\./, "");
      const uses = explained.has(check) ? [] : usesTriedBy(check).map(({ use, api }) => `At stake: ${use} (${api})`);
      explained.add(check);
      failed.push([`FAIL ${name}`, ...faults.slice(0, FAULTS_SHOWN).map(describe), ...uses].join("\n     "));
    }
  }
  const text = [versions(), ...failed, ...untried, ...passed].join("\n");
  return { failed: failed.length, untried: untried.length, text };
}
