import { diff, isLasting } from "../../engine/changes.ts";
import { seededDice } from "../../engine/dice.ts";
import type { Played } from "../../engine/journal.ts";
import { refusal, Refusal } from "../../engine/phrase.ts";
import { revise, type Revision } from "../../engine/revision.ts";
import { Session } from "../../engine/session.ts";
import type { CombatStage } from "../data/stage.ts";
import { submit } from "../referee/client.ts";
import { readJournal } from "../referee/journal-store.ts";
import { changeViews } from "../views/change-view.ts";
import { narratorFor, text, warn } from "../words.ts";
import { ask, confirm } from "./confirm.ts";
import { requireStage } from "./play.ts";

function headlines(stage: CombatStage, played: readonly Played[]): string[] {
  return played.flatMap(({ events, cast }) =>
    events
      .filter(({ role }) => role === "lead")
      .map((event) => narratorFor({ ruleSet: stage.ruleSet, cast }).tell(event)),
  );
}

/** Plays the revision on a copy, and shows what it would change. The last command is undone without asking. */
async function preview(stage: CombatStage, revision: Revision): Promise<{ overwrite: boolean } | undefined> {
  const standIn = seededDice(1);
  let rolls = false;
  const session = new Session(stage.ruleSet, stage.fight, stage.cast, async ({ count, sides }) => {
    rolls = true;
    return standIn("", "", count, sides);
  });
  const { conflicts, dropped } = await revise(session, readJournal(stage.combat), revision);
  const overwrite = conflicts.length > 0;
  if (revision.kind === "undo" && !overwrite) return { overwrite };
  const narrator = narratorFor(stage);
  const { round, phase } = session.fight;
  const context = {
    destination: narrator.text("revision.destination", {
      round: { key: "round", data: { round } },
      phase: { key: `phases.${phase}.name` },
    }),
    // What dice still to be rolled will do cannot be shown.
    changes: rolls ? undefined : changeViews(stage, diff(stage.fight, session.fight).filter(isLasting)),
    rolls,
    conflicts: changeViews(stage, conflicts),
    dropped: headlines(stage, dropped),
  };
  return (await confirm(narrator.text(`revision.${revision.kind}`), "dialogs/revision", context))
    ? { overwrite }
    : undefined;
}

export async function reviseFight(combat: Combat, revision: Revision): Promise<boolean> {
  const stage = requireStage(combat);
  if (!stage) return false;
  try {
    if (!game.user.isGM) throw new Refusal(refusal("gmOnly"));
    const accepted = await preview(stage, revision);
    return !!accepted && (await submit(stage, { kind: "revise", revision, ...accepted }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(error.reason, narratorFor(stage));
    return false;
  }
}

/** Takes back the commands that made a card's result. */
export function undoExchange(stage: CombatStage, exchange: string): Promise<boolean> {
  const played = readJournal(stage.combat).resultOf(exchange);
  return reviseFight(stage.combat, {
    kind: "edit",
    edits: Object.fromEntries(played.map((one) => [one.exchange, null])),
  });
}

export async function askRewind(stage: CombatStage): Promise<void> {
  const narrator = narratorFor(stage);
  // A round in which nothing has been played yet is at its start already.
  const last = Math.max(1, readJournal(stage.combat).live.at(-1)?.played.at(-1)?.round ?? 0);
  const options = Array.from({ length: last }, (_, i) => ({
    value: last - i,
    label: narrator.text("round", { round: last - i }),
  }));
  const rows = [[{ id: "pda-rewind", name: "round", kind: "select", label: text("revision.round"), options }]];
  const answer = await ask({
    title: narrator.text("revision.rewind"),
    template: "dialogs/move-fields",
    context: { rows },
    yes: text("revision.preview"),
  });
  if (answer) await reviseFight(stage.combat, { kind: "rewind", round: Number(answer.get("round")) });
}
