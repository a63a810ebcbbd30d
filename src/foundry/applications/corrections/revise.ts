import { revise, type Revision } from "../../../engine/history/revision.ts";
import { Session } from "../../../engine/history/session.ts";
import { Refusal, refuse } from "../../../engine/phrase.ts";
import type { Rolled } from "../../../engine/rolls/real-dice.ts";
import { unusableJournal } from "../../data/damage.ts";
import { loadCombat, type LoadedCombat } from "../../data/loaded-fight.ts";
import { DiceBox } from "../../dice/dice-box.ts";
import { submit } from "../../referee/client.ts";
import { readJournal } from "../../referee/journal-store.ts";
import { digestOf } from "../../referee/protocol.ts";
import { harmConfirmation } from "../../settings.ts";
import { narratorFor, text, warn } from "../../words.ts";
import { askToPick, confirm } from "../dialogs/confirm.ts";
import { requireCombat } from "../play.ts";
import { revisionView } from "./revision-view.ts";

/** The dice that previews have rolled: closing one and opening it again is no second chance. */
const previewed = new WeakMap<Combat, Rolled[]>();

/** Plays the revision on a copy, and asks. What the GM accepts goes to the referee with its dice and its outcome. */
async function preview(
  loaded: LoadedCombat,
  revision: Revision,
): Promise<{ rolled: Rolled[]; expects: string } | undefined> {
  const { combat, ruleSet, fight, cast } = loaded;
  const journal = readJournal(combat);
  const session = new Session(ruleSet, fight, cast, new DiceBox(loaded));
  const options = { rolled: previewed.get(combat), confirmation: harmConfirmation() };
  const rolled = await revise(session, journal, revision, options);
  if (rolled.length > 0) previewed.set(combat, rolled);
  const view = revisionView(loaded, journal, session, rolled);
  const title = narratorFor(loaded).text(revision.kind === "rewind" ? "revision.rewind" : "revision.edit");
  // One step back or forth holds no surprise, unless it meets a hand edit.
  const isPlain =
    (revision.kind === "undo" || revision.kind === "redo") && !view.meetsHandEdit && view.departed.length === 0;
  const accepted = isPlain || (await confirm(title, "dialogs/revision", { ...view, game: loaded.ruleSet.id }));
  return accepted ? { rolled, expects: digestOf(session.drafts) } : undefined;
}

/** Resolves to whether it was done, and throws the `Refusal` of its preview. */
export async function proposeRevision(combat: Combat, revision: Revision, previews = true): Promise<boolean> {
  if (!game.user.isGM) refuse("gmOnly");
  const loaded = requireCombat(combat);
  if (!loaded) return false;
  const accepted = previews ? await preview(loaded, revision) : {};
  return !!accepted && submit(loaded, { kind: "revise", revision, ...accepted });
}

/** The same, and tells the user of any refusal. */
export async function reviseFight(combat: Combat, revision: Revision, previews = true): Promise<boolean> {
  try {
    return await proposeRevision(combat, revision, previews);
  } catch (error) {
    const reason = error instanceof Refusal ? error.reason : unusableJournal(combat, "revision", error);
    warn(reason, narratorFor(loadCombat(combat)));
    return false;
  }
}

export async function askRewind(loaded: LoadedCombat): Promise<void> {
  const narrator = narratorFor(loaded);
  // A round in which nothing has been played yet is at its start already.
  const { live, lastPlayed } = readJournal(loaded.combat);
  const last = Math.max(1, live[lastPlayed]?.played.at(-1)?.round ?? 0);
  const options = Array.from({ length: last }, (_, i) => ({
    value: last - i,
    label: narrator.text("round", { round: last - i }),
  }));
  const round = await askToPick({
    title: narrator.text("revision.rewind"),
    name: "round",
    label: text("revision.round"),
    options,
    game: loaded.ruleSet.id,
    yes: text("revision.preview"),
  });
  if (round) await reviseFight(loaded.combat, { kind: "rewind", round });
}
