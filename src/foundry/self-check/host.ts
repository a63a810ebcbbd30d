import { ask } from "../apps/confirm.ts";
import { chatMode } from "../compat.ts";
import { ruleSetsInUse } from "../settings.ts";
import { SYSTEM_ID } from "../system.ts";
import { eventually, expect, type Checks } from "./probe.ts";

/** What cannot be tried without a second user, a map, or a trace left in the world. */
const MEMBERS = [
  "game.clipboard.copyPlainText",
  "game.system.api",
  "game.system.socket",
  "game.time.advance",
  "game.user.assignHotbarMacro",
  "game.user.targets",
  "ui.chat.updateMessage",
  "ui.sidebar.expand",
];

export const HOST_CHECKS: Checks = {
  members() {
    for (const path of MEMBERS) expect(foundry.utils.getProperty(globalThis, path), path);
  },

  mode: () => expect(/^(public|gm|blind|self|ic)/.test(chatMode()), "a known chat mode"),

  async dialog() {
    const rows = [[{ id: "pda-probe", name: "probe", kind: "number", value: 7 }]];
    const answers = ask({ title: "…", template: "dialogs/move-fields", context: { rows } });
    const find = (): HTMLElement | null => document.querySelector("form:has(#pda-probe) [data-action=yes]");
    (await eventually(find, "a dialog")).click();
    expect((await answers)?.get("probe") === "7", "the dialog's answer");
  },

  async links() {
    const [action] = Object.keys(ruleSetsInUse()[0]?.actions ?? {});
    const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(`@Test[${action}]`);
    expect(html.includes("data-test"), "a roll link");
  },

  worker() {
    const worker = new Worker(foundry.utils.getRoute(`systems/${SYSTEM_ID}/simulator-worker.js`), { type: "module" });
    return new Promise((resolve, reject) => {
      worker.onmessage = resolve;
      worker.onerror = () => reject(new Error("expected the worker to load"));
      // It answers even an empty job.
      worker.postMessage({});
    }).finally(() => worker.terminate());
  },
};
