import { notify, text } from "../words.ts";

/** The tools whose failure to load is on show. */
const reported = new Set<string>();
const REPORT_MS = 5000;

/** Waits for a tool's script. If it cannot be had, tells the user and gives nothing. `title` is the key of its name. */
export async function load<Tool>(title: string, script: Promise<Tool>): Promise<Tool | undefined> {
  try {
    return await script;
  } catch (error) {
    console.error(error);
    // The end of a fight asks for the recap twice: to save it and to show it.
    if (!reported.has(title)) {
      reported.add(title);
      setTimeout(() => reported.delete(title), REPORT_MS);
      notify("error", text("tools.notLoaded", { tool: text(title) }));
    }
    return undefined;
  }
}
