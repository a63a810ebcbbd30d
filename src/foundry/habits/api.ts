// What macros and modules may call, as `game.system.api`. Saved macros depend on it: add to it, never change it.
import { commandSchema, type Command } from "../../engine/command.ts";
import { orRefusal } from "../../engine/judge.ts";
import { refusal, Refusal, type Phrase } from "../../engine/phrase.ts";
import { parse } from "../../engine/schema.ts";
import { awaitedIn } from "../../engine/standing.ts";
import { playCommand } from "../apps/play.ts";
import { playAction } from "../apps/sheet-action.ts";
import { actorAt } from "../data/characters.ts";
import { readStage } from "../data/stage.ts";
import { choicesOf } from "../views/choices-view.ts";
import { warn } from "../words.ts";

function decline(reason: Phrase): false {
  warn(reason);
  return false;
}

async function send(input: unknown, play: (command: Command) => Promise<boolean>): Promise<boolean> {
  const command = orRefusal(() => parse(commandSchema, input));
  return command instanceof Refusal ? decline(command.reason) : play(command);
}

export const api = Object.freeze({
  async roll(who: Actor | string, order: unknown, { dialog = true } = {}): Promise<boolean> {
    const actor = who instanceof Actor ? who : actorAt(who);
    if (!actor) return decline(refusal("actorGone"));
    return send(order, ({ type, args }) => playAction(actor, { type, args }, dialog));
  },

  async command(combat: unknown, command: unknown): Promise<boolean> {
    return combat instanceof Combat ? send(command, (one) => playCommand(combat, one)) : decline(refusal("noFight"));
  },

  /** Shows no more than this user's tracker does. */
  fight(combat: unknown): object | undefined {
    const stage = combat instanceof Combat ? readStage(combat) : undefined;
    if (!stage) return undefined;
    const { ruleSet, fight, cast, actors } = stage;
    const awaited = awaitedIn(ruleSet, fight);
    const fighters = fight.fighters
      .filter(({ id }) => game.user.isGM || !cast[id]?.hidden)
      .map((fighter) => {
        const { id, side, presence, character } = fighter;
        const actor = actors.get(id);
        const allowed = actor?.isOwner ? choicesOf(stage, fighter).filter((choice) => !choice.refusal) : [];
        return {
          id,
          name: cast[id]?.name,
          actor: actor?.uuid,
          side,
          presence,
          vitality: ruleSet.vitality(character),
          awaited: awaited.includes(fighter),
          commands: allowed.map(({ type, args }) => ({ type, args, fighter: id })),
        };
      });
    return { ruleSet: ruleSet.id, round: fight.round, phase: fight.phase, fighters };
  },
});
