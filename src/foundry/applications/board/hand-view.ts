// The fighter whom the reader plays from the board.
import { isRunning } from "../../../engine/fight/fight.ts";
import { queueView } from "../away/view.ts";
import { currentTarget } from "../fight/aim.ts";
import { answersView } from "../fight/answers-view.ts";
import { choicesOf, choicesView } from "../fight/choices-view.ts";
import type { FighterView, FightView } from "../fight/fight-view.ts";
import { inHand, playable } from "../fight/hand.ts";

export interface Hand {
  fighter: FighterView;
  /** None once its attack is declared, and no pick can change it. */
  target?: string;
  /** Those who can be taken in hand, the most pressing first. */
  playable: ReadonlySet<FighterView>;
}

/** Between turns a player still holds a fighter, so as to aim ahead. */
export function handOf(view: FightView): Hand | undefined {
  if (!isRunning(view.fight)) return undefined;
  const fighter = inHand(view) ?? (game.user.isGM ? undefined : view.fighters.find(({ owned, out }) => owned && !out));
  if (!fighter) return undefined;
  const target = currentTarget(view.loaded, fighter.fighter);
  const aims =
    fighter.targets.length === 0 || choicesOf(view.loaded, fighter.fighter, target).some(({ aimed }) => aimed);
  return { fighter, target: aims ? target?.id : undefined, playable: new Set(playable(view)) };
}

/** A click on a fighter aims at it, unless it is a comrade whom the reader could play instead. */
export function gestureOn(one: FighterView, hand: Hand | undefined): "take" | "aim" | undefined {
  if (!hand || one === hand.fighter) return undefined;
  if (hand.playable.has(one) && (one.side === hand.fighter.side || !hand.target)) return "take";
  return hand.target ? "aim" : undefined;
}

export function handView(view: FightView, { fighter: held, target, playable: all }: Hand): object {
  const { loaded, narrator } = view;
  return {
    ...held,
    options: all.size > 1 && [...all].map(({ id, name }) => ({ id, name, selected: id === held.id })),
    aimsAhead: !!target && !all.has(held),
    queue: queueView([loaded.actors.get(held.id)]),
    answers: answersView(view, held),
    choices: !loaded.held && choicesView(loaded, narrator, held.fighter),
  };
}
