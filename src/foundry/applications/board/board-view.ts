import { isRunning } from "../../../engine/fight/fight.ts";
import type { Overview } from "../../../engine/fight/rule-set.ts";
import { phaseOf } from "../../../engine/fight/standing.ts";
import type { CardBrief } from "../cards/card-brief.ts";
import type { FightView } from "../fight/fight-view.ts";
import { gmButtons } from "../fight/gm-buttons.ts";
import { dueIn } from "../turn-bar/fighters.ts";
import { newsOf, pendingCards } from "../turn-bar/news.ts";
import { blowsOfRound, type Blow } from "./blows.ts";
import { groundView } from "./ground-view.ts";
import { handView, type Hand } from "./hand-view.ts";
import { splitName } from "./tile-view.ts";

/** The order of play shows so many fighters, from a little before the one who is awaited. */
const [QUEUE, QUEUE_BEHIND] = [20, 3];

/** The GM's tools that a fight in play has no need of are left to the tracker. */
const LEFT_OUT = ["rewind", "simulate", "recap", "encounters", "create"];

function gmView(view: FightView): object {
  const { shortcuts, tools, ...buttons } = gmButtons(view);
  return { ...buttons, tools: [...shortcuts, ...tools.filter(({ control }) => !LEFT_OUT.includes(control))] };
}

function stepsOf({ loaded, narrator, fight }: FightView): object[] {
  const phases = isRunning(fight) ? Object.keys(loaded.ruleSet.phases) : [fight.phase];
  const now = phases.indexOf(fight.phase);
  return phases.map((id, i) => ({
    name: narrator.text(`phases.${id}.name`),
    hint: narrator.text(`phases.${id}.hint`),
    current: i === now,
    past: i < now,
  }));
}

/** Both sides in one line, in a phase where the order counts. */
function queueOf({ loaded, fight, fighters }: FightView): object | undefined {
  if (!phaseOf(loaded.ruleSet, fight)?.sequential) return undefined;
  const standing = fighters.filter(({ out, awaited }) => !out || awaited);
  const now = standing.findIndex(({ awaited }) => awaited);
  const start = Math.max(Math.min(now - QUEUE_BEHIND, standing.length - QUEUE), 0);
  const shown = standing.slice(start, start + QUEUE);
  return {
    fighters: shown.map((one) => ({
      ...one,
      ...splitName(one.name),
      tooltip: [one.name, one.intent].filter(Boolean).join(" · "),
    })),
    more: standing.length - start - shown.length,
  };
}

/** The blow that the reader must answer or confirm, or else the last one struck. */
function latestOf(view: FightView, hand: Hand | undefined, blows: Blow[]): string {
  // A fighter's own attack is on its tile already.
  const isAsked = ({ fighters }: CardBrief): boolean => !!view.loaded.held || fighters[0] !== hand?.fighter.id;
  const pending = newsOf(view, pendingCards(view, hand?.fighter), isAsked);
  const last = blows.slice(-1).flatMap(({ exchange }) => exchange ?? []);
  return (pending.length > 0 ? pending : newsOf(view, last)).map(({ text }) => text).join(" ");
}

export function boardView(view: FightView, hand: Hand | undefined): object {
  const { loaded, narrator, fight } = view;
  const overview: Overview = isRunning(fight) ? loaded.ruleSet.overview(fight) : {};
  const blows = isRunning(fight) ? blowsOfRound(view) : [];
  return {
    game: loaded.ruleSet.id,
    round: view.round,
    hint: view.hint,
    status: view.status,
    // The board covers the turn bar.
    call: !game.user.isGM && dueIn(view).length > 0,
    panels: view.panels,
    steps: stepsOf(view),
    passes: overview.passes?.map((pass) => ({ ...pass, name: narrator.say(pass.name) })),
    tempo: overview.tempo && narrator.say(overview.tempo),
    queue: queueOf(view),
    ground: groundView(view, overview, hand, blows),
    latest: latestOf(view, hand, blows),
    hand: hand && handView(view, hand),
    gm: game.user.isGM && gmView(view),
  };
}
