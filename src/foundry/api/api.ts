// What macros and modules may call, as `game.system.api`. Saved macros depend on it: add to it, never change it.
import { orRefusal } from "../../engine/moves/judge.ts";
import { refusal, Refusal } from "../../engine/phrase.ts";
import { ruleSetOfType } from "../../rules/documents.ts";
import { reviseFight } from "../applications/corrections/revise.ts";
import { choicesOf } from "../applications/fight/choices-view.ts";
import { give, type Gift } from "../applications/giving/give.ts";
import { readCommand } from "../applications/play.ts";
import { playScripted } from "../applications/scripted.ts";
import { playSheetMove, sheetNarrator } from "../applications/sheet-move.ts";
import { loadAlone } from "../data/alone.ts";
import { cardOf } from "../data/card.ts";
import { awaitedInView, fightersInView, knownFight } from "../data/fight-in-view.ts";
import { loadCombat } from "../data/loaded-fight.ts";
import { ROLL_CLASSES } from "../dice/index.ts";
import type { TestRoll } from "../dice/test-roll.ts";
import { decline, warn } from "../words.ts";
import { actorOf } from "./actor-of.ts";
import { rollOf } from "./build-roll.ts";
import { effects } from "./effects.ts";
import { readRequest, requestRoll } from "./requests.ts";

export const api = Object.freeze({
  async roll(who: Actor | string, input: unknown, { dialog = true } = {}): Promise<boolean> {
    const actor = actorOf(who);
    const command = actor && readCommand(input);
    return !!command && playSheetMove(actor, { type: command.type, args: command.args }, dialog);
  },

  buildRoll(who: Actor | string, input: unknown): TestRoll | undefined {
    const actor = actorOf(who);
    const command = actor && readCommand(input);
    if (!command) return undefined;
    const roll = orRefusal(() => rollOf(actor, command));
    if (!(roll instanceof Refusal)) return roll;
    warn(roll.reason, sheetNarrator(actor));
    return undefined;
  },

  async give(giver: Actor | string, receiver: Actor | string, what: Omit<Gift, "from" | "to"> = {}): Promise<boolean> {
    const from = actorOf(giver);
    const to = from && actorOf(receiver);
    return !!to && give({ ...what, from, to });
  },

  /** Each value counts the effects that this user knows of. */
  traits(who: Actor | string): object[] | undefined {
    const actor = actorOf(who);
    if (!actor) return undefined;
    if (!actor.testUserPermission(game.user, "OBSERVER")) {
      warn(refusal("sheetUnread"));
      return undefined;
    }
    const ruleSet = ruleSetOfType(actor.type);
    const character = ruleSet && knownFight(loadAlone(ruleSet, actor)).fighters[0]?.character;
    return (character?.traitDefinitions ?? []).map((one) => ({ ...one, value: character?.traits?.[one.id] }));
  },

  async requestRoll(
    who: (Actor | string)[] = [],
    { opponent, ...terms }: { opponent?: Actor | string; [term: string]: unknown } = {},
    { dialog = true } = {},
  ): Promise<ChatMessage | undefined> {
    const named = [who].flat();
    const rollers = named.flatMap((one) => actorOf(one) ?? []);
    const other = opponent === undefined ? undefined : actorOf(opponent);
    if (rollers.length < named.length || (opponent !== undefined && !other)) return undefined;
    return requestRoll(rollers, terms, other, dialog);
  },

  rollRequest: readRequest,

  dice: ROLL_CLASSES,

  effects,

  async command(combat: unknown, input: unknown): Promise<boolean> {
    if (!(combat instanceof Combat)) return decline(refusal("noFight"));
    const command = readCommand(input);
    return !!command && playScripted(combat, command);
  },

  async undo(
    combat: unknown,
    { message, dialog = true }: { message?: unknown; dialog?: boolean } = {},
  ): Promise<boolean> {
    if (!(combat instanceof Combat)) return decline(refusal("noFight"));
    if (message === undefined) return reviseFight(combat, { kind: "undo" }, dialog);
    const card = message instanceof ChatMessage ? cardOf(message) : undefined;
    if (!card || card.combat !== combat.id) return decline(refusal("notOfThisFight"));
    return reviseFight(combat, { kind: "undoCard", card: card.exchange }, dialog);
  },

  async redo(combat: unknown, { dialog = true } = {}): Promise<boolean> {
    return combat instanceof Combat ? reviseFight(combat, { kind: "redo" }, dialog) : decline(refusal("noFight"));
  },

  /** Shows no more than this user's tracker does. */
  fight(combat: unknown): object | undefined {
    const loaded = combat instanceof Combat ? loadCombat(combat) : undefined;
    if (!loaded) return undefined;
    const { ruleSet, fight, cast, actors } = loaded;
    const awaited = awaitedInView(loaded);
    const fighters = fightersInView(loaded).map((fighter) => {
      const { id, side, presence, character } = fighter;
      const actor = actors.get(id);
      const allowed = actor?.isOwner ? choicesOf(loaded, fighter).filter((choice) => !choice.refusal) : [];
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
