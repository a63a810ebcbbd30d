import { findMove } from "../../engine/moves/registry.ts";
import { refuse } from "../../engine/phrase.ts";
import type { LoadedCombat } from "../data/loaded-fight.ts";
import type { Instruction } from "./protocol.ts";

/** For a fighter they own, a player may send a standing answer, or a walk, or one plain command aimed at nobody hidden. */
export function authorize({ ruleSet, actors, cast }: LoadedCombat, instruction: Instruction, user: User): void {
  if (user.isGM) return;
  const checkOwner = (id: string): unknown => actors.get(id)?.testUserPermission(user, "OWNER") || refuse("notOwner");
  if ("fighter" in instruction) return void checkOwner(instruction.fighter);
  const [command, ...others] = instruction.kind === "play" ? instruction.commands : [];
  if (!command?.fighter || others.length > 0 || command.ruling) refuse("gmOnly");
  checkOwner(command.fighter);
  const move = findMove(ruleSet, command.type);
  if (["start", "next", "end"].includes(command.type) || move?.gmOnly) refuse("gmOnly");
  const targets = JSON.stringify(command.args ?? {}).matchAll(/"target":"\w+"|"targets":\[[^\]]*/g);
  for (const [named] of targets) if (named.split('"').some((id) => cast[id]?.hidden)) refuse("missingTarget");
}
