// One reader's view of a fight, in words. The turn bar, the board and the tracker draw it, and hide nothing themselves.
import { isRunning, type Fight, type Fighter } from "../../../engine/fight/fight.ts";
import type { Gauge } from "../../../engine/fight/rule-set.ts";
import { awaitedIn, isActive, isStalemate, phaseOf, winnerOf } from "../../../engine/fight/standing.ts";
import { visibleFight } from "../../../engine/fight/visibility.ts";
import { mention, phrase, type Phrase, type Value } from "../../../engine/phrase.ts";
import type { Narrator } from "../../../words/narrator.ts";
import { cachedCombat } from "../../data/combat-cache.ts";
import type { LoadedCombat } from "../../data/loaded-fight.ts";
import { attendedFighters, gmsFighters } from "../../data/players.ts";
import { abridged, narratorFor, viewer } from "../../words.ts";
import { hasAnswered, turnOnShow } from "../away/plan.ts";
import { chipsOf, type EffectView } from "../effects/views.ts";
import { heldFor } from "./held-for.ts";

const NAMES_LISTED = 3;

export interface FighterView {
  fighter: Fighter;
  id: string;
  name: string;
  img?: string;
  side: string;
  sideLabel: string;
  /** Only a GM is shown such a fighter. */
  hidden: boolean;
  owned: boolean;
  /** Its sheet can be opened. */
  viewable: boolean;
  /** No player owns it. */
  npc: boolean;
  /** Fallen, fled or surrendered. */
  out: boolean;
  awaited: boolean;
  /** It would be awaited, but its player's move waits for a GM. */
  answered: boolean;
  /** Can play without being awaited, or queue a move for a coming turn. */
  mayStepIn: boolean;
  /** Has nothing left to play in this phase. */
  done: boolean;
  gauge: Gauge;
  /** Its choice as a card. One that is `secret` has a face for the fighter's owners only. */
  card?: { secret: boolean; face?: { name: string; icon: string } };
  rank?: { value: string; reason: string };
  intent?: string;
  /** Whom its intent aims at, among those in view. */
  targets: string[];
  conditions: string[];
  effects: EffectView[];
  notes: string[];
}

export interface PanelView {
  title: string;
  icon: string;
  fighters: { id: string; name: string; img?: string }[];
  lines: string[];
}

export interface FightView {
  loaded: LoadedCombat;
  narrator: Narrator;
  /** The fight without those whom the reader cannot see. */
  fight: Fight;
  round: string;
  phase: string;
  hint: string;
  /** Who is awaited or, with nobody, how the fight stands. */
  status?: string;
  /** Nobody is awaited, and there is nothing left to fight for. */
  decided: boolean;
  /** In the order in which the phase lists them. */
  fighters: FighterView[];
  /** The awaited whom the reader may play, the most pressing first. */
  toPlay: FighterView[];
  panels: PanelView[];
}

/** How the fight stands, once nobody is awaited. */
function outcomeOf({ ruleSet, fight }: LoadedCombat): Phrase | undefined {
  const winner = winnerOf(ruleSet, fight);
  if (winner === undefined)
    return game.user.isGM && isStalemate(ruleSet, fight) ? phrase("tracker.stalemate") : undefined;
  return winner === null
    ? phrase("tracker.nobodyStands")
    : phrase("tracker.oneSide", { side: phrase(`sides.${winner}`) });
}

function waitOf(loaded: LoadedCombat, awaited: FighterView[]): Phrase | undefined {
  const { fight, held } = loaded;
  if (!isRunning(fight)) return undefined;
  if (!game.users.activeGM) return phrase("tracker.noGm");
  if (held) return heldFor(loaded) ?? phrase(game.user.isGM ? "card.held" : "tracker.awaitingGm");
  if (awaited.length === 0) return game.user.isGM ? undefined : phrase("tracker.awaitingGm");
  const names = abridged(
    awaited.map(({ fighter }) => mention(fighter)),
    NAMES_LISTED,
  );
  return phrase("tracker.awaiting", { names });
}

function fighterViews(loaded: LoadedCombat, narrator: Narrator, fight: Fight, awaited: Set<Fighter>): FighterView[] {
  const { ruleSet, cast, actors } = loaded;
  const isNpc = gmsFighters(loaded);
  const inView = new Set(fight.fighters.map(({ id }) => id));
  return fight.fighters.map((fighter) => {
    const { id, side, presence, character } = fighter;
    const actor = actors.get(id);
    const owned = actor?.isOwner ?? false;
    const say = (one: Value): string => narrator.say(one, { actor: { fighter: id } });
    const summary = isRunning(fight) ? ruleSet.summary(fight, fighter) : {};
    const { intent, rank, targets = [], notes = [], ownNotes = [] } = summary;
    const away = presence === "present" ? [] : [phrase(`presences.${presence}`)];
    const out = !isActive(ruleSet, fighter);
    const intends = !out || awaited.has(fighter);
    const answered = awaited.has(fighter) && hasAnswered(loaded, id);
    const veiled = !!summary.secret && !owned;
    const card = intent && intends ? ruleSet.choiceCard?.(fighter) : undefined;
    return {
      fighter,
      id,
      name: cast[id]?.name ?? "",
      img: cast[id]?.img,
      side,
      sideLabel: narrator.text(`sides.${side}`),
      hidden: !!cast[id]?.hidden,
      owned,
      viewable: actor?.visible ?? false,
      npc: isNpc(fighter),
      out,
      awaited: awaited.has(fighter) && !answered,
      answered,
      mayStepIn: !!summary.mayStepIn || !!turnOnShow(loaded, id),
      done: !!summary.done || answered,
      gauge: ruleSet.gauge(character, owned),
      card: card && { secret: !!summary.secret, face: veiled ? undefined : { name: say(card.name), icon: card.icon } },
      rank: rank && { value: say(rank.value), reason: say(rank.reason) },
      intent: intent && intends ? say(veiled ? phrase("tracker.secretIntent") : intent) : undefined,
      targets: intends && !veiled ? targets.filter((target) => inView.has(target)) : [],
      conditions: [...away, ...ruleSet.condition(character)].map(say),
      effects: chipsOf(ruleSet, fight, fighter, actor),
      notes: [...(owned ? ownNotes : []), ...notes].map(say),
    };
  });
}

function panelViews({ ruleSet, cast }: LoadedCombat, narrator: Narrator, fight: Fight): PanelView[] {
  return (ruleSet.panels?.(fight) ?? []).map(({ title, icon, fighters = [], lines }) => ({
    title: narrator.sentence(title),
    icon,
    fighters: fighters.map((id) => ({ id, name: narrator.say({ fighter: id }), img: cast[id]?.img })),
    lines: lines.map((line) => narrator.sentence(line)),
  }));
}

/** The GM is first offered the NPCs, then the characters whose players are not here. */
function mostPressingFirst(loaded: LoadedCombat, awaited: FighterView[]): FighterView[] {
  const hasPlayer = attendedFighters(loaded);
  const place = (one: FighterView): number => (one.npc ? 0 : game.user.isGM && hasPlayer(one) ? 2 : 1);
  return awaited.filter(({ owned }) => owned).sort((a, b) => place(a) - place(b));
}

function readFight(loaded: LoadedCombat): FightView {
  const { ruleSet, cast } = loaded;
  const narrator = narratorFor(loaded);
  const fight = visibleFight(loaded.fight, cast, viewer());
  const everyAwaited = awaitedIn(ruleSet, loaded.fight);
  const fighters = fighterViews(loaded, narrator, fight, new Set(everyAwaited));
  const byId = new Map(fighters.map((one) => [one.id, one]));
  const awaited = everyAwaited.flatMap(({ id }) => byId.get(id) ?? []).filter(({ answered }) => !answered);
  const outcome = isRunning(fight) && everyAwaited.length === 0 ? outcomeOf(loaded) : undefined;
  const awaitsStart = fight.phase === "setup" && !game.user.isGM;
  const status = outcome ?? waitOf(loaded, awaited);
  return {
    loaded,
    narrator,
    fight,
    round: fight.round > 0 ? narrator.text("round", { round: fight.round }) : narrator.text("name"),
    phase: narrator.text(`phases.${fight.phase}.name`),
    hint: narrator.text(awaitsStart ? "tracker.awaitingStart" : `phases.${fight.phase}.hint`),
    status: status && narrator.sentence(status),
    decided: !!outcome,
    fighters: phaseOf(ruleSet, fight)?.reversed ? fighters.toReversed() : fighters,
    toPlay: mostPressingFirst(loaded, awaited),
    panels: panelViews(loaded, narrator, fight),
  };
}

const views = new WeakMap<LoadedCombat, FightView>();

/** Worked out once for all the windows that share a reading of the fight. */
export function fightView(loaded: LoadedCombat): FightView {
  const view = views.get(loaded) ?? readFight(loaded);
  views.set(loaded, view);
  return view;
}

/** The fight that the turn bar and the board show: the active one or, with none, the tracker's. */
export function shownCombat(): LoadedCombat | undefined {
  const combat = game.combats.active ?? ui.combat?.viewed;
  return combat ? cachedCombat(combat) : undefined;
}
