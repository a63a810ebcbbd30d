import { isRunning } from "../../../engine/fight/fight.ts";
import { queueView } from "../away/view.ts";
import { promptsOf } from "../cards/card-view.ts";
import { answersView, givenAnswers } from "../fight/answers-view.ts";
import { choicesOf, choicesView, choiceView } from "../fight/choices-view.ts";
import { draftView } from "../fight/drafts.ts";
import type { FighterView, FightView } from "../fight/fight-view.ts";
import { gmButtons } from "../fight/gm-buttons.ts";
import { heldFor } from "../fight/held-for.ts";
import { proposalsView, sequelView } from "../fight/proposals-view.ts";
import { barHandOf, playsAlone, type BarHand } from "./fighters.ts";
import { lastResult, newsOf, pendingCards, threatsTo, unsettledWords } from "./news.ts";
import { display, wantsSound } from "./preferences.ts";
import { waitsOnUser } from "./signal.ts";

/** The GM's bar offers the latest; the others stay on their cards. */
const PROMPTS_LISTED = 2;

/** The moves that every rule set has, which its offers leave out. */
function commonMoves({ loaded, narrator }: FightView, { fighter, awaited, answered }: FighterView): object[] {
  const { ruleSet, fight } = loaded;
  const button = (type: string, icon: string, asks: boolean): object => ({
    type,
    icon,
    asks,
    id: `${fighter.id}-${type}-common`,
    label: narrator.text(`moves.${type}`),
    command: JSON.stringify({ type, fighter: fighter.id }),
  });
  const passes =
    (awaited || answered) && !ruleSet.offers(fight, fighter, undefined).some(({ type }) => type === "pass");
  return [
    ...(passes ? [button("pass", "forward-step", false)] : []),
    game.user.isGM ? button("narrate", "book-open", true) : button("describe", "feather", true),
  ];
}

export function movesView(view: FightView, one: FighterView): object {
  const { loaded, narrator } = view;
  const { fighter } = one;
  if (one.awaited || one.mayStepIn)
    return { choices: choicesView(loaded, narrator, fighter), common: commonMoves(view, one) };
  // Out of turn, only what the rules allow at any time.
  const minor = choicesOf(loaded, fighter)
    .filter(({ refusal }) => !refusal)
    .map((choice) => choiceView(loaded, narrator, fighter, choice));
  return { choices: { minor }, common: one.out ? [] : commonMoves(view, one) };
}

function fighterInHand(view: FightView, one: FighterView): object {
  const { loaded, panels } = view;
  const plays = isRunning(loaded.fight) && !loaded.held;
  return {
    ...one,
    answers: (!one.out || givenAnswers(view, one).length > 0) && answersView(view, one),
    panels: panels.filter(({ fighters }) => fighters.some(({ id }) => id === one.id)),
    // The field stays through a held blow: someone may be typing in it.
    words: isRunning(loaded.fight) && !one.out && draftView(loaded, one.id),
    ...(plays && movesView(view, one)),
  };
}

/** What the cards leave the GM to do at leisure, such as handing out trophies. */
function gmPrompts({ loaded }: FightView): object[] {
  const isGms = (prompt: object): boolean => "type" in prompt && !!loaded.ruleSet.moves[String(prompt.type)]?.gmOnly;
  return [...promptsOf(loaded).values()].flat().filter(isGms).slice(-PROMPTS_LISTED);
}

/** Whom the title names: the one whose turn it is, or how many wait for the GM. */
function calledIn({ narrator }: FightView, { current, due }: BarHand): FighterView | { name: string } | undefined {
  if (game.user.isGM && due.length > 1) return { name: narrator.text("turnBar.several", { count: due.length }) };
  return due.find((one) => one === current) ?? due[0];
}

function bodyOf(view: FightView, hand: BarHand): object {
  const { fighters, current, due } = hand;
  const pending = newsOf(view, pendingCards(view, current));
  const hasTabs = fighters.some((one) => one !== current);
  return {
    tabs: hasTabs && fighters.map((one) => ({ ...one, due: due.includes(one), pressed: one === current })),
    results: lastResult(view).filter(({ exchange }) => !pending.some((card) => card.exchange === exchange)),
    pending,
    threats: threatsTo(view, game.user.isGM ? view.fighters.filter((one) => one === current) : fighters),
    described: isRunning(view.fight) && unsettledWords(view),
    fighter: current && fighterInHand(view, current),
    namesFighter: !(hasTabs && fighters.some((one) => one === current)) && calledIn(view, hand) !== current,
    queue: queueView([...view.loaded.actors.values()], game.user.isGM || hasTabs),
    proposals: proposalsView(view),
    sequel: sequelView(view),
    prompts: game.user.isGM && gmPrompts(view),
  };
}

/** The bar is for the GM, and for whoever has a fighter in the fight. */
export function concernsUser({ fighters }: FightView): boolean {
  return game.user.isGM || fighters.some(({ owned }) => owned);
}

/** A GM who plays the heroes too, as in a demo fight, can also play out a whole phase. */
function gmSide(view: FightView): object {
  const buttons = gmButtons(view);
  return { ...buttons, wholePhase: playsAlone(view) && buttons.shortcuts.find(({ scope }) => scope === "phase") };
}

export function barView(view: FightView): object {
  const { loaded, narrator, round, phase, panels, fight } = view;
  const hand = barHandOf(view);
  const folded = display() === "folded";
  return {
    combat: loaded.combat.id,
    game: loaded.ruleSet.id,
    when: [fight.round > 0 && round, phase, ...panels.map(({ title }) => title)].filter(Boolean).join(" · "),
    call: waitsOnUser(view),
    called: calledIn(view, hand),
    status:
      hand.due.length === 0 &&
      (game.user.isGM && loaded.held && !heldFor(loaded) ? narrator.text("turnBar.held") : (view.status ?? view.hint)),
    folded,
    sound: wantsSound(),
    body: !folded && bodyOf(view, hand),
    gm: game.user.isGM && gmSide(view),
  };
}
