// The GM's questions: to open a mission, to rename it, to close it.
import { refusal } from "../../../engine/phrase.ts";
import { ask, confirmMessage } from "../../applications/dialogs/confirm.ts";
import { openMissions } from "../../data/missions.ts";
import { write } from "../../data/write.ts";
import { mayWrite } from "../../migrations.ts";
import { text, warn } from "../../words.ts";
import { closeMission, createMission } from "./mission-store.ts";

const NAME_LIMIT = 120;

async function askName(key: string, context: { name?: string; hint?: string }): Promise<string | undefined> {
  const answer =
    mayWrite() &&
    (await ask({
      title: text(`missions.${key}.title`),
      template: "missions/name",
      context: { ...context, limit: NAME_LIMIT },
      yes: text(`missions.${key}.yes`),
    }));
  if (!answer) return undefined;
  return String(answer.get("name")).trim() || void warn(refusal("missionUnnamed"));
}

export async function askToOpen(): Promise<JournalEntry | undefined> {
  const [current] = openMissions();
  const hint = current ? text("missions.opening.closes", { name: current.name }) : text("missions.opening.hint");
  const name = await askName("opening", { hint });
  return name ? createMission(name) : undefined;
}

export async function askToRename(entry: JournalEntry): Promise<void> {
  const name = await askName("renaming", { name: entry.name });
  if (name) await write(entry, { name });
}

export async function askToClose(entry: JournalEntry): Promise<void> {
  const [title, yes] = [text("missions.closing.title"), text("missions.closing.yes")];
  const context = {
    message: text("missions.closing.message", { name: entry.name }),
    hint: text("missions.closing.hint"),
  };
  if (mayWrite() && (await confirmMessage(title, context, yes))) await closeMission(entry);
}
