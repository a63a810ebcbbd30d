import { headlineOf } from "../../../engine/history/cards.ts";
import { castIn } from "../../../engine/history/past.ts";
import { Refusal } from "../../../engine/phrase.ts";
import type { LoadedCombat } from "../../data/loaded-fight.ts";
import { readJournal } from "../../referee/journal-store.ts";
import { narratorFor, text, warn } from "../../words.ts";
import { ask } from "../dialogs/confirm.ts";
import { AmendForm } from "./amend-form.ts";
import { proposeRevision } from "./revise.ts";

/** Lets the GM set a card's target or any of its figures. After a refusal, the dialog comes back as it was filled. */
export async function amendCard(loaded: LoadedCombat, card: string): Promise<void> {
  const journal = readJournal(loaded.combat);
  const played = journal.playedIn(card);
  // Its people may have left the fight since.
  const narrator = narratorFor({ ...loaded, cast: { ...castIn(journal), ...loaded.cast } });
  const lead = headlineOf(played, card);
  const form = new AmendForm(loaded, journal, card);
  for (;;) {
    const answers = await ask({
      title: text("amend.title"),
      template: "dialogs/amend",
      context: { groups: form.view(narrator), lead: lead && narrator.tell(lead), game: loaded.ruleSet.id },
      yes: text("revision.preview"),
    });
    try {
      const revision = answers && form.read(answers);
      if (revision) await proposeRevision(loaded.combat, revision);
      return;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      warn(error.reason, narrator);
    }
  }
}
