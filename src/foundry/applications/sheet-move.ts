import { getFighter } from "../../engine/fight/fight.ts";
import type { Move, RuleSet } from "../../engine/fight/rule-set.ts";
import type { Command } from "../../engine/moves/command.ts";
import { judgeSheetMove } from "../../engine/moves/judge.ts";
import { findMove, findSheetMove } from "../../engine/moves/registry.ts";
import { stepSheetMove } from "../../engine/moves/step.ts";
import { refusal, Refusal, refuse } from "../../engine/phrase.ts";
import { withRealDice } from "../../engine/rolls/real-dice.ts";
import { fieldsOf, ruleSetOfType } from "../../rules/documents.ts";
import type { Narrator } from "../../words/narrator.ts";
import { mapTargetAmong, mapTargets } from "../canvas/targets.ts";
import { actorsOnScene, tokenOf } from "../canvas/tokens.ts";
import { aliasOf } from "../data/aliases.ts";
import { loadAlone, SELF } from "../data/alone.ts";
import { isHidden } from "../data/combatants.ts";
import { isCopy, listedName } from "../data/copies.ts";
import { knownFight } from "../data/fight-in-view.ts";
import { loadCombat, saveCharacters, type LoadedCombat } from "../data/loaded-fight.ts";
import { knowsActor } from "../data/party.ts";
import { placeOf } from "../data/places.ts";
import { combatOf } from "../data/seats.ts";
import { DiceBox } from "../dice/dice-box.ts";
import { byName, narratorFor, warn } from "../words.ts";
import { inEndedFight } from "./aftermath/ended-fight.ts";
import type { Outcome } from "./away/queueing.ts";
import { postCard } from "./cards/post.ts";
import { currentTarget } from "./fight/aim.ts";
import { askSale } from "./giving/selling.ts";
import { playClicked, playMove, type Attempt } from "./play.ts";

/** Those targeted on the map, then whoever this user can see on the scene, in the fight or in the sidebar. */
export function possibleTargets(ruleSet: RuleSet, self: Actor): Actor[] {
  const combatants = combatOf(self)?.combat.combatants.contents ?? [];
  const fighting = combatants.flatMap((one) => (one.actor && (game.user.isGM || !isHidden(one)) ? [one.actor] : []));
  const known = [...actorsOnScene(), ...fighting, ...game.actors.filter(knowsActor)];
  const named = known.map((actor) => ({ actor, name: aliasOf(actor) })).sort(byName());
  const all = [...mapTargets(), ...named.map(({ actor }) => actor)].filter(
    (actor) => ruleSetOfType(actor.type) === ruleSet,
  );
  return [...new Map(all.map((actor) => [actor.uuid, actor])).values()].filter(({ uuid }) => uuid !== self.uuid);
}

/** The running fight in which a sheet move is played. Any other sheet move changes nobody, and needs no referee. */
function fightFor(move: Move, actor: Actor): ReturnType<typeof combatOf> {
  return move.inFight || move.cost ? combatOf(actor) : undefined;
}

/** In a running fight, an attack or care from the sheet is the fight's own command. */
function playInFight(
  loaded: LoadedCombat,
  id: string,
  move: Move,
  { type, args = {} }: Command,
  asks: boolean,
): Promise<Outcome> {
  const { ruleSet, fight } = loaded;
  const fighter = getFighter(fight, id);
  const command = move.inFight?.(fight, fighter, { target: currentTarget(loaded, fighter)?.id, ...args }) ?? { type };
  const inFight = findMove(ruleSet, command.type) as Move;
  // A link's difficulty or modifier holds wherever the fight's move takes it. The fight has its own say on the target.
  const taken = Object.entries(args).filter(([key]) => key !== "target" && key in fieldsOf(inFight.args));
  const all = { ...Object.fromEntries(taken), ...command.args };
  const hasQuestions = inFight.form?.(fight, fighter, all).length;
  return playClicked(loaded, { type: command.type, args: all, fighter: id }, asks && !!hasQuestions);
}

async function rollAlone(
  ruleSet: RuleSet,
  actor: Actor,
  others: Actor[],
  move: Move,
  command: Command,
): Promise<boolean> {
  // While the dialog was open, a fight may have started, and the sheet may have changed.
  if (fightFor(move, actor)) refuse("stale");
  const loaded = loadAlone(ruleSet, actor, others);
  const sender = { exchange: foundry.utils.randomID(), user: game.user.id };
  const box = new DiceBox(loaded);
  // Only the referee changes someone who is fighting.
  const direct = [...loaded.actors].flatMap(([id, one]) => (move.atOnce && one.isOwner && !combatOf(one) ? id : []));
  const { result } = await withRealDice(
    (dice, modifiers) => stepSheetMove(ruleSet, loaded.fight, command, dice, { ...sender, modifiers, direct }),
    box,
    { exchange: sender.exchange, set: command.ruling?.faces },
  );
  const { fight, events } = result;
  const fighters = loaded.fight.fighters.map((one) =>
    one.id === SELF || direct.includes(one.id) ? getFighter(fight, one.id) : one,
  );
  await saveCharacters(loaded, { ...loaded.fight, fighters });
  const played = { exchange: sender.exchange, events };
  if (events.length > 0) await postCard(loaded, played, box.rollsOf(played) ?? [], command.visibility);
  return true;
}

function playAlone(
  ruleSet: RuleSet,
  actor: Actor,
  move: Move,
  asked: Command,
  asks: boolean,
  aim?: Actor,
): Promise<boolean> {
  const around = possibleTargets(ruleSet, actor);
  const others = aim?.type === actor.type && aim !== actor ? [...new Set([aim, ...around])] : around;
  const shown = loadAlone(ruleSet, actor, others);
  for (const [id, other] of shown.actors) {
    if (id !== SELF && isCopy(other)) shown.cast[id] = { ...shown.cast[id], name: listedName(other) };
  }
  // Only for the distances in its list of targets.
  for (const fighter of shown.fight.fighters) {
    const token = tokenOf(shown, fighter.id);
    if (token) fighter.place = placeOf(token);
  }
  const fields = move.form?.(shown.fight, getFighter(shown.fight, SELF), asked.args ?? {}) ?? [];
  const aims = fields.some(({ name }) => name === "target");
  const [given] = [...shown.actors].find(([, one]) => one === aim) ?? [];
  const target = aims ? (given ?? mapTargetAmong(shown, shown.fight.fighters.slice(1))?.id) : undefined;
  const proposed = { ...asked, args: { ...(target && { target }), ...asked.args }, fighter: SELF };
  const known = knownFight(shown);
  const attempt: Attempt = {
    loaded: { ...shown, fight: known },
    move,
    command: proposed,
    judge: (one) => judgeSheetMove(ruleSet, known, one),
    run: (one, dice) => stepSheetMove(ruleSet, shown.fight, one, dice),
    send: (one) =>
      move.sells
        ? askSale(actor, String(one.args?.item), asks)
        : tellingRefusals(actor, () => rollAlone(ruleSet, actor, others, move, one)),
  };
  return playMove(attempt, asks && fields.length > 0);
}

/** Words a sheet move's refusal, which may be its rule set's own and name the actor. */
export function sheetNarrator(actor: Actor): Narrator {
  const ruleSet = ruleSetOfType(actor.type);
  return narratorFor(ruleSet && loadAlone(ruleSet, actor));
}

async function tellingRefusals(actor: Actor, play: () => Promise<Outcome>): Promise<boolean> {
  try {
    return (await play()) === true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(error.reason, sheetNarrator(actor));
    return false;
  }
}

/** Plays one of an actor's sheet moves, with its dialog if `asks`, at `aim` if it is in no fight. Resolves to whether it was played. */
export function playSheetMove(actor: Actor, asked: Command, asks = true, aim?: Actor): Promise<boolean> {
  const ruleSet = ruleSetOfType(actor.type);
  return tellingRefusals(actor, () => {
    if (!actor.isOwner) throw new Refusal(refusal("notOwner"));
    const move = findSheetMove(ruleSet, asked.type);
    if (!ruleSet || !move) throw new Refusal(refusal("unknownCommand", { type: asked.type }));
    const ended = inEndedFight(actor, move, asked, aim);
    if (ended) return playClicked(ended.loaded, ended.command, asks);
    const fighting = fightFor(move, actor);
    const loaded = fighting && loadCombat(fighting.combat);
    return loaded
      ? playInFight(loaded, fighting.id, move, asked, asks)
      : playAlone(ruleSet, actor, move, asked, asks, aim);
  });
}
