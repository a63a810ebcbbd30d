import type { Fighter } from "../../../engine/fight/fight.ts";
import { headlineOf } from "../../../engine/history/cards.ts";
import { diff, isLasting, isSame, ORDER } from "../../../engine/history/changes.ts";
import { exchangesOf, type Draft, type Journal, type Played } from "../../../engine/history/journal.ts";
import { castIn, entriesFrom } from "../../../engine/history/past.ts";
import { Recall } from "../../../engine/history/recall.ts";
import type { Session } from "../../../engine/history/session.ts";
import { partsOf } from "../../../engine/moves/figures.ts";
import { mention } from "../../../engine/phrase.ts";
import { nameOf } from "../../../engine/rolls/dice.ts";
import type { Rolled } from "../../../engine/rolls/real-dice.ts";
import type { LoadedCombat } from "../../data/loaded-fight.ts";
import { narratorFor } from "../../words.ts";
import { changeViews, type ChangeView } from "./change-view.ts";

interface RevisionView {
  destination: string;
  order: string | false;
  changes: ChangeView[];
  /** A value that changes has also been edited by hand. */
  meetsHandEdit: boolean;
  /** What would change on the sheets of those who have been removed. */
  departed: ChangeView[];
  results: { from?: string; to?: string }[];
  dice: { title: string; faces: string }[];
}

/** The fighters who were removed, as they were when they left. */
function leavers(entries: Draft[]): Fighter[] {
  const changes = entries.flatMap((entry) => (entry.byHand ? entry.changes : []));
  return changes.flatMap(({ path, before, after }) => (path.length === 2 && !after ? [before as Fighter] : []));
}

/** What a revision, played in a session, does: to the sheets, to the cards' headlines, and which dice it has rolled. */
export function revisionView(loaded: LoadedCombat, journal: Journal, session: Session, rolled: Rolled[]): RevisionView {
  const [{ changes = [], undoes = [] } = {}] = session.drafts;
  const entries = entriesFrom(journal, loaded.fight, 0).filter(({ seq }) => undoes.includes(seq));
  const undone = entries.flatMap(({ played }) => played);
  const replayed = session.drafts.flatMap(({ played }) => played);
  const cast = { ...castIn(journal), ...loaded.cast };
  const narrator = narratorFor({ ...loaded, cast });
  const headline = (played: Played[], card: string): string | undefined => {
    const lead = headlineOf(played, card);
    return lead && narrator.tell(lead);
  };
  const results = [...new Set([...undone, ...replayed].flatMap(exchangesOf))].map((card) => {
    const played = journal.playedIn(card);
    const kept = played.filter((one) => !undone.includes(one));
    return { from: headline(played, card), to: headline([...kept, ...replayed], card) };
  });
  const byHand = session.drafts.flatMap((draft) =>
    draft.byHand ? (draft.edits ?? draft.changes).filter(isLasting) : [],
  );
  const isNew = new Set(rolled.map(nameOf));
  const journaled = new Recall(journal, []).memoryOf();
  const left = { ...loaded.fight, fighters: leavers(entries) };
  const wouldHaveLeft = diff(left, { ...left, fighters: leavers(session.drafts) });
  const { round, phase } = session.fight;
  const order = round === loaded.fight.round && changes.some(({ path }) => path[1] === ORDER);
  return {
    destination: narrator.text(phase === "over" ? "revision.over" : "revision.destination", {
      round: { key: "round", data: { round } },
      phase: { key: `phases.${phase}.name` },
    }),
    order: order && narrator.text("revision.order", { names: session.fight.fighters.map(mention) }),
    changes: changeViews(loaded, changes.filter(isLasting)),
    departed: changeViews({ ...loaded, fight: left, cast }, wouldHaveLeft.filter(isLasting)),
    meetsHandEdit: changes.some(({ path }) => byHand.some((edit) => isSame(edit.path, path))),
    // A card that only moves, as a duel's end does from one command to another, is no change.
    results: results.filter(({ from, to }) =>
      from && to ? from !== to : !results.some((other) => other.from === to && other.to === from),
    ),
    dice: replayed
      .flatMap(({ rolls }) => rolls.filter((roll) => isNew.has(nameOf(roll))))
      .map((roll) => {
        const { fighter, purpose } = partsOf(roll);
        const title = narrator.text("dialog.title", { actor: { fighter }, move: { key: `rolls.${purpose}` } });
        return { title, faces: roll.faces.slice(journaled.rolled(roll)?.faces.length).join(" ") };
      }),
  };
}
