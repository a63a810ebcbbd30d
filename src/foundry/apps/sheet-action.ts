import { diff } from "../../engine/changes.ts";
import type { Command, Order } from "../../engine/command.ts";
import { withRealDice, type Dice } from "../../engine/dice.ts";
import { getFighter } from "../../engine/fight.ts";
import { judgeAction } from "../../engine/judge.ts";
import { refusal, Refusal } from "../../engine/phrase.ts";
import type { Move, RuleSet } from "../../engine/rule-set.ts";
import { recordOf } from "../../engine/session.ts";
import { findMove } from "../../engine/shared-moves.ts";
import { stepAction, type StepResult } from "../../engine/step.ts";
import { ruleSetOfType } from "../../rules/documents.ts";
import { postCard } from "../cards/post.ts";
import { saveCharacter } from "../data/characters.ts";
import { combatOf, mapTargetAmong, mapTargets, readStage, SELF, soloStage, type CombatStage } from "../data/stage.ts";
import { DiceBox } from "../rolls/dice-box.ts";
import { currentTarget } from "../views/choices-view.ts";
import { byName, narratorFor, warn } from "../words.ts";
import { playCommand, prepare } from "./play.ts";

/** Those targeted on the map, then whoever this user can see on the scene, in the fight or in the sidebar. */
function possibleTargets(ruleSet: RuleSet, self: Actor): Actor[] {
  const placed = [...(game.scenes.active?.tokens ?? []), ...(combatOf(self)?.combat.combatants ?? [])];
  const inSight = placed.flatMap(({ actor, hidden }) => (actor && (game.user.isGM || !hidden) ? [actor] : []));
  const known = [...inSight, ...game.actors.filter(({ visible }) => visible)];
  const all = [...mapTargets(), ...known.sort(byName())].filter((actor) => ruleSetOfType(actor.type) === ruleSet);
  return [...new Map(all.map((actor) => [actor.uuid, actor])).values()].filter(({ uuid }) => uuid !== self.uuid);
}

/** In a running fight, an attack from the sheet is the fight's own command. */
function playInFight(stage: CombatStage, id: string, action: Move, { args }: Order, asks: boolean): Promise<boolean> {
  const { ruleSet, fight, combat } = stage;
  const fighter = getFighter(fight, id);
  const order = action.inFight?.(fight, fighter, { target: currentTarget(stage, fighter)?.id, ...args }) as Order;
  const hasQuestions = findMove(ruleSet, order.type)?.form?.(fight, fighter, order.args ?? {}).length;
  return playCommand(combat, { ...order, fighter: id }, asks && !!hasQuestions);
}

async function playAlone(ruleSet: RuleSet, actor: Actor, action: Move, order: Order, asks: boolean): Promise<boolean> {
  const others = possibleTargets(ruleSet, actor);
  const shown = soloStage(ruleSet, actor, others);
  const aims = action
    .form?.(shown.fight, getFighter(shown.fight, SELF), order.args ?? {})
    .some(({ name }) => name === "target");
  const target = aims ? mapTargetAmong(shown, shown.fight.fighters.slice(1))?.id : undefined;
  const proposed = { ...order, args: { ...(target && { target }), ...order.args }, fighter: SELF };
  const question = {
    stage: shown,
    move: action,
    command: proposed,
    judge: (one: Command) => judgeAction(ruleSet, shown.fight, one),
  };
  const command = await prepare(question, asks && !!action.form, (one, dice) =>
    stepAction(ruleSet, shown.fight, one, dice),
  );
  if (!command) return false;

  // The sheet may have changed while the dialog was open.
  const stage = soloStage(ruleSet, actor, others);
  const sender = { exchange: foundry.utils.randomID(), user: game.user.id };
  const box = new DiceBox(ruleSet);
  const run = (dice: Dice): StepResult => stepAction(ruleSet, stage.fight, command, dice, sender);
  const rolled = await withRealDice(run, command.ruling?.faces ?? {}, (request) => box.roll(request, sender.exchange));
  const { fight, events } = rolled.result;
  await saveCharacter(ruleSet, actor, diff(getFighter(stage.fight, SELF).character, getFighter(fight, SELF).character));
  if (events.length > 0) await postCard(stage, { ...sender, dice: recordOf(rolled), events }, box, command.visibility);
  return true;
}

/** Plays one of an actor's sheet actions, with its dialog if `asks`. Resolves to whether it was played. */
export async function playAction(actor: Actor, order: Order, asks = true): Promise<boolean> {
  const ruleSet = ruleSetOfType(actor.type);
  try {
    if (!actor.isOwner) throw new Refusal(refusal("notOwner"));
    const action = ruleSet && Object.hasOwn(ruleSet.actions, order.type) ? ruleSet.actions[order.type] : undefined;
    if (!ruleSet || !action) throw new Refusal(refusal("unknownCommand", { type: order.type }));
    const fighting = action.inFight && combatOf(actor);
    const stage = fighting && readStage(fighting.combat);
    return await (stage
      ? playInFight(stage, fighting.id, action, order, asks)
      : playAlone(ruleSet, actor, action, order, asks));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(error.reason, narratorFor(ruleSet && soloStage(ruleSet, actor)));
    return false;
  }
}
