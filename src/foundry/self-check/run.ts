import { RULE_SETS } from "../../rules/index.ts";
import { write } from "../data/models.ts";
import { HOST_CHECKS } from "./host.ts";
import { Unmet, type Checks } from "./probe.ts";
import { ruleSetChecks } from "./rule-set.ts";
import { SCRATCH, sweep } from "./scratch.ts";

export interface Report {
  failed: number;
  text: string;
}

const TIMEOUT_MS = 60_000;
const FAULTS_SHOWN = 3;

/** An error's message and the place it came from, without the server's address or anyone's name. */
function describe(error: unknown): string {
  const { message = error, stack = "" } = Object(error) as Partial<Error>;
  const place = error instanceof Unmet ? "" : (/[\w-]+\.m?js:[\d:]+/.exec(stack)?.[0] ?? "");
  const said = String(message)
    .replace(/\w+:\/\/\S*/g, "[address]")
    .replaceAll(location.hostname, "[host]");
  return `${game.users.contents.reduce((text, { name }) => text.replaceAll(name, "[user]"), said).slice(0, 300)} ${place}`;
}

export async function runSelfCheck(): Promise<Report> {
  const lines: string[] = [];
  let failed = 0;
  let faults: unknown[] = [];

  async function runAll(prefix: string, checks: Checks): Promise<void> {
    for (const [name, check] of Object.entries(checks)) {
      faults = [];
      await new Promise((resolve, reject) => {
        setTimeout(reject, TIMEOUT_MS, "no answer");
        resolve(check());
      }).catch((error) => faults.push(error));
      const details = faults.slice(0, FAULTS_SHOWN).map((fault) => `\n     ${describe(fault)}`);
      // Failures come first, in their order: the first often explains the others.
      if (details.length > 0) lines.splice(failed++, 0, `FAIL ${prefix}${name}${details.join("")}`);
      else lines.push(`ok   ${prefix}${name}`);
    }
  }

  // The host and the referee log many failures rather than throw them.
  const log = console.error;
  const listening = new AbortController();
  console.error = (...args: unknown[]) => {
    faults.push(args.find((arg) => arg instanceof Error) ?? args[0]);
    log(...args);
  };
  addEventListener("error", ({ error, message }) => faults.push(error ?? message), listening);
  addEventListener("unhandledrejection", ({ reason }) => faults.push(reason), listening);

  const wereActive = game.combats.filter(({ id, active }) => active && id !== SCRATCH);
  await runAll("", { leftovers: sweep, ...HOST_CHECKS });
  for (const ruleSet of RULE_SETS) await runAll(`${ruleSet.id}.`, { ...ruleSetChecks(ruleSet), cleanup: sweep });
  await runAll("", { restore: () => Promise.all(wereActive.map((combat) => write(combat, { active: true }))) });
  console.error = log;
  listening.abort();

  const modules = [...game.modules.values()].filter(({ active }) => active).length;
  const browser = /(Firefox|Chrome|Version)\/\d+/.exec(navigator.userAgent)?.[0];
  const versions = `Passe d'Armes ${game.system.version}, Foundry ${game.version}, ${browser}, ${game.i18n.lang}, ${modules} modules`;
  return { failed, text: [versions, ...lines].join("\n") };
}
