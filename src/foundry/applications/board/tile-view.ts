import type { Gauge } from "../../../engine/fight/rule-set.ts";
import type { Narrator } from "../../../words/narrator.ts";
import { iconsOf } from "../../icons.ts";
import { iconPath } from "../../system.ts";
import type { FighterView, FightView } from "../fight/fight-view.ts";
import { proposedMoves } from "../fight/proposals-view.ts";
import { gestureOn, type Hand } from "./hand-view.ts";
import { boxStyle, rounded, type Station } from "./layout.ts";

/** A gauge with more steps than this has no notches. */
const NOTCHES = 10;

/** What the tiles share. */
export interface TileContext {
  view: FightView;
  hand?: Hand;
  /** By target, those who are about to strike it. */
  threats: Map<string, string[]>;
}

export function gaugeView(narrator: Narrator, { left, of, rough }: Gauge): object {
  const share = left / of;
  return {
    label: rough ? narrator.text(`board.health.rough${left}`) : narrator.text("board.health.exact", { left, of }),
    style: `--left:${rounded(100 * share)}%;--steps:${rough || of > NOTCHES ? 1 : of}`,
    tone: rough && left === 1 ? "rough" : share > 2 / 3 ? "good" : share > 1 / 3 ? "fair" : "bad",
  };
}

/** The number that tells like fighters apart stays in view when a name is cut short. */
export function splitName(name: string): { stem: string; number?: string } {
  const [, stem = name, number] = /^(.+) (\d{1,4})$/.exec(name) ?? [];
  return { stem, number };
}

/** The same pictures as on the fighter's token. */
function statusPictures({ loaded: { ruleSet } }: FightView, { fighter }: FighterView): string[] {
  const pictures = iconsOf(ruleSet).statuses;
  return ruleSet
    .statuses(fighter.character, fighter.state)
    .flatMap((id) => (pictures[id] ? iconPath(pictures[id]) : []));
}

/** What the GM's next button would have an NPC play. */
function proposalOf(view: FightView, one: FighterView): string | undefined {
  const moves = proposedMoves(view, one);
  return moves && view.narrator.text("board.proposal", { moves });
}

/** What the arrows show, for whoever cannot see them. */
function arrowsInWords({ view, threats }: TileContext, { id, targets }: FighterView): string[] {
  const lists = { targets, threats: threats.get(id) ?? [] };
  return Object.entries(lists)
    .filter(([, ids]) => ids.length > 0)
    .map(([key, ids]) =>
      view.narrator.text(`board.${key}`, { actor: { fighter: id }, names: ids.map((fighter) => ({ fighter })) }),
    );
}

export function tileView(context: TileContext, one: FighterView, place: Station): object {
  const { view, hand } = context;
  const { narrator, loaded } = view;
  const { id, name, rank, intent, conditions, effects, notes, out } = one;
  const gesture = gestureOn(one, hand);
  const invitation = gesture && narrator.text(`board.${gesture}`);
  const arrows = arrowsInWords(context, one);
  const proposal = proposalOf(view, one);
  return {
    ...one,
    ...splitName(name),
    intent: one.card?.face?.name ?? intent,
    depth: place.rank,
    style: boxStyle(place),
    proposal,
    gesture,
    inHand: one === hand?.fighter,
    aimed: id === hand?.target,
    gauge: gaugeView(view.narrator, one.gauge),
    statuses: [...statusPictures(view, one), ...effects.map(({ img }) => img)],
    hasCard: !!loaded.ruleSet.choiceCard && !!rank && !out,
    description: [...arrows, invitation].filter(Boolean).join(". "),
    // A small tile cuts its words short.
    tooltip: [name, proposal, intent, ...conditions, ...effects.map(({ label }) => label), ...notes, rank?.reason]
      .filter(Boolean)
      .join(" · "),
  };
}
