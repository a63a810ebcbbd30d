import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { RULE_SETS } from "../../../rules/index.ts";
import { write } from "../../data/write.ts";
import { CHAT_CHECKS } from "./chat.ts";
import { documentChecks } from "./documents.ts";
import { EFFECT_CHECKS } from "./effects.ts";
import { FEEDBACK_CHECKS } from "./feedback.ts";
import { fightChecks } from "./fight.ts";
import { GESTURE_CHECKS } from "./gestures.ts";
import { HOST_CHECKS } from "./host.ts";
import { INTERFACE_CHECKS } from "./interface.ts";
import { LAYOUT_CHECKS } from "./layout.ts";
import { MISSION_CHECKS } from "./missions.ts";
import { watchWindows, type Checks } from "./probe.ts";
import { toReport, type Outcome, type Report } from "./report.ts";
import { createActors, SCRATCH, sweep } from "./scratch.ts";
import { TOKEN_CHECKS } from "./tokens.ts";
import { USER_CHECKS } from "./users.ts";

const TIMEOUT_MS = 60_000;

/** The checks, in order, under the prefix of their names. */
function plan(): [string, Checks][] {
  const wereActive = game.combats.filter(({ id, active }) => active && id !== SCRATCH);
  const tab = ui.sidebar?.tabGroups.primary ?? "chat";
  const wasFolded = !ui.sidebar?.expanded;
  const restore = (): Promise<unknown> => {
    ui.sidebar?.changeTab(tab, "primary");
    ui.sidebar?.[wasFolded ? "collapse" : "expand"]();
    return Promise.all(wereActive.map((combat) => write(combat, { active: true })));
  };
  const actors = (): Promise<void> => createActors(RULE_SETS[0] as RuleSet);
  return [
    ["", { leftovers: sweep, ...HOST_CHECKS, ...FEEDBACK_CHECKS, ...INTERFACE_CHECKS, ...LAYOUT_CHECKS }],
    [
      "",
      {
        actors,
        ...USER_CHECKS,
        ...GESTURE_CHECKS,
        ...EFFECT_CHECKS,
        ...CHAT_CHECKS,
        ...MISSION_CHECKS,
        cleanup: sweep,
      },
    ],
    ["tokens.", { ...TOKEN_CHECKS, cleanup: sweep }],
    ...RULE_SETS.map((ruleSet): [string, Checks] => [
      `${ruleSet.id}.`,
      { ...documentChecks(ruleSet), ...fightChecks(ruleSet), cleanup: sweep },
    ]),
    ["", { restore }],
  ];
}

/** Gives what went wrong in a check, and closes the windows that it opened. */
async function faultsOf(check: () => unknown): Promise<unknown[]> {
  const faults: unknown[] = [];
  // The host and the referee log many failures rather than throw them.
  const log = console.error;
  console.error = (...args: unknown[]) => {
    faults.push(args.find((arg) => arg instanceof Error) ?? args[0]);
    log(...args);
  };
  const listening = new AbortController();
  addEventListener("error", ({ error, message }) => faults.push(error ?? message), listening);
  addEventListener("unhandledrejection", ({ reason }) => faults.push(reason), listening);
  const attempt = (task: () => unknown): Promise<unknown> =>
    new Promise((resolve, reject) => {
      setTimeout(reject, TIMEOUT_MS, "no answer");
      Promise.resolve().then(task).then(resolve, reject);
    }).catch((error) => faults.push(error));

  const opened = watchWindows();
  await attempt(check);
  await attempt(() => Promise.all(opened().map((app) => app.close({ animate: false }))));
  console.error = log;
  listening.abort();
  return faults;
}

export async function runSelfCheck(): Promise<Report> {
  const outcomes: Outcome[] = [];
  for (const [prefix, checks] of plan()) {
    for (const [name, check] of Object.entries(checks))
      outcomes.push({ name: prefix + name, faults: await faultsOf(check) });
  }
  return toReport(outcomes);
}
