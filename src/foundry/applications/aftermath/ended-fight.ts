import { getFighter } from "../../../engine/fight/fight.ts";
import type { Move } from "../../../engine/fight/rule-set.ts";
import type { Command } from "../../../engine/moves/command.ts";
import { isOver, loadCombat, type LoadedCombat } from "../../data/loaded-fight.ts";

/**
 * A sheet move as a command of the fight that has just ended, so that its recap tells it. Nothing unless that fight has
 * both the actor and a target for it, and a GM to referee.
 */
export function inEndedFight(
  actor: Actor,
  move: Move,
  { args }: Command,
  aim?: Actor,
): { loaded: LoadedCombat; command: Command } | undefined {
  const combat = game.combats.active;
  const loaded = move.afterFight && game.users.activeGM && combat && isOver(combat) && loadCombat(combat);
  if (!loaded) return undefined;
  const idOf = ({ uuid }: Actor): string | undefined => [...loaded.actors].find(([, one]) => one.uuid === uuid)?.[0];
  const fighter = idOf(actor);
  const command = fighter && move.inFight?.(loaded.fight, getFighter(loaded.fight, fighter), {});
  if (!command) return undefined;
  const target = aim ? idOf(aim) : command.args?.target;
  return target ? { loaded, command: { type: command.type, fighter, args: { ...args, target } } } : undefined;
}
