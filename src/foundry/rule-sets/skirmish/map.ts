import type { Command } from "../../../engine/command.ts";
import { getFighter } from "../../../engine/fight.ts";
import { phrase, type Phrase } from "../../../engine/phrase.ts";
import { attackOf } from "../../../rules/skirmish/moves.ts";
import type { SkirmishFight } from "../../../rules/skirmish/types.ts";
import type { CombatStage, Stage } from "../../data/stage.ts";

/** In grid spaces, between the tokens' edges. */
const CONTACT = 0.5;

/** A token's position is in pixels, and its size in grid spaces. */
function gapBetween(a: TokenDocument, b: TokenDocument, gridSize: number): number {
  const across = (b.x - a.x) / gridSize;
  const down = (b.y - a.y) / gridSize;
  return Math.max(across - a.width, -across - b.width, down - a.height, -down - b.height);
}

function needsContact(fight: SkirmishFight, { type, fighter, args = {} }: Command): boolean {
  if (type !== "attack") return type === "challenge";
  return attackOf(fight, getFighter(fight, fighter), args).weapon.reach === "melee";
}

/** The source gives no range for shots, so only contact is checked. */
export function mapWarning(stage: Stage & Partial<Pick<CombatStage, "combat">>, command: Command): Phrase | undefined {
  const target = String(command.args?.target);
  const [from, to] = [command.fighter ?? "", target].map((id) => stage.combat?.combatants.get(id)?.token);
  if (!from?.parent || from.parent !== to?.parent || !needsContact(stage.fight as SkirmishFight, command)) return;
  if (gapBetween(from, to, from.parent.grid.size) < CONTACT) return;
  return phrase("warnings.far", { target: { fighter: target } });
}
