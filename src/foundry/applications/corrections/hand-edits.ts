import { applyChanges, isSame, readAt, type Change } from "../../../engine/history/changes.ts";
import { refusal } from "../../../engine/phrase.ts";
import { loadCombat, saveCharacters } from "../../data/loaded-fight.ts";
import { text, warn } from "../../words.ts";
import { confirm } from "../dialogs/confirm.ts";
import { changeViews } from "./change-view.ts";

/** Offers the GM the changes that the referee skipped to keep a hand edit. Play goes on meanwhile. */
export async function offerSkippedChanges(combat: Combat, skipped: Change[]): Promise<void> {
  const shown = loadCombat(combat);
  if (!shown) return;
  const context = { conflicts: changeViews(shown, skipped), game: shown.ruleSet.id };
  if (!(await confirm(text("revision.interrupted"), "dialogs/revision", context))) return;

  const loaded = game.combats.has(combat.id ?? "") ? loadCombat(combat) : undefined;
  if (!loaded) return warn(refusal("noFight"));
  // Replacing a value that has moved since the question would wipe out a later blow.
  const untouched = skipped.filter(({ path }) => isSame(readAt(loaded.fight, path), readAt(shown.fight, path)));
  if (untouched.length < skipped.length) warn(refusal("changedSince"));
  const wanted = structuredClone(loaded.fight);
  applyChanges(wanted, untouched);
  await saveCharacters(loaded, wanted);
}
