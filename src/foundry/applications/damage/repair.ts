import * as v from "valibot";
import { heldCard } from "../../../engine/history/cards.ts";
import { careOf } from "../../data/care-settings.ts";
import { doneUpTo, journalDocument } from "../../data/journal-document.ts";
import { parseStored } from "../../data/json-text.ts";
import { flawIn, flawOf, serializeFight } from "../../data/loaded-fight.ts";
import { FightModel, type StoredFight } from "../../data/models/fight.ts";
import { BY_REFEREE, write } from "../../data/write.ts";
import { mayWrite } from "../../migrations.ts";
import { readJournal } from "../../referee/journal-store.ts";
import { rebuildFight } from "../../referee/rebuild.ts";
import { resumeRefereeing } from "../../referee/referee.ts";
import { houseRulesOf } from "../../settings.ts";
import { SYSTEM_ID } from "../../system.ts";
import { text } from "../../words.ts";
import { confirmMessage } from "../dialogs/confirm.ts";

const damagedText = ({ system }: Combat): string => (system instanceof FightModel ? String(system.fight) : "");

/** The journal lacks them, but they come early in a fight's text, and so outlive most damage. */
function salvagedHouseRules(combat: Combat): string[] | undefined {
  return parseStored(/"houseRules":(\[.*?])/.exec(damagedText(combat))?.[1], v.array(v.string()));
}

/** The fight as it stood, if its journal is whole. What was not carried out is left to the referee. */
function fromJournal(combat: Combat): StoredFight | undefined {
  const journal = readJournal(combat);
  if (journal.entries.length < journal.head) return undefined;
  const settled = journal.entries.slice(0, doneUpTo(combat));
  const rebuilt = rebuildFight(settled);
  if (!rebuilt) return undefined;
  const houseRules = salvagedHouseRules(combat) ?? houseRulesOf(rebuilt.ruleSet);
  const stored = {
    seq: settled.length,
    held: heldCard(journal),
    fight: { ...rebuilt.fight, houseRules, care: careOf(rebuilt.ruleSet) },
  };
  return flawIn(combat, stored) ? undefined : stored;
}

/** Resumes a damaged fight where its journal left it, or else from its start. The sheets stay as they are. */
export async function repairFight(combat: Combat): Promise<void> {
  if (!mayWrite()) return;
  const way = fromJournal(combat) ? (salvagedHouseRules(combat) ? "resume" : "resumeAnew") : "restart";
  const context = { message: text(`damage.${way}`), hint: text("damage.sheetsStay") };
  if (!(await confirmMessage(text("damage.repair"), context, text("damage.repair")))) return;
  // Another GM may have been quicker.
  if (!game.combats.has(combat.id ?? "") || !flawOf(combat)) return;
  const resumed = fromJournal(combat);
  // A gap in the numbers is what keeps an undo from crossing back into the first attempt.
  const stored = resumed ?? { seq: readJournal(combat).head + 1 };
  if (!resumed) await journalDocument(combat)?.setFlag(SYSTEM_ID, "done", stored.seq);
  const changes = {
    round: stored.fight?.round ?? 0,
    "system.fight": serializeFight(stored),
    [`flags.${SYSTEM_ID}.damaged`]: damagedText(combat),
  };
  await write(combat, changes, BY_REFEREE);
  await resumeRefereeing();
}
