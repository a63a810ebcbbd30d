// What the end of a fight would have ended also ends for a fighter who is removed, or whose Combat is deleted.
import { leaveEffects } from "../../engine/effects/lifetime.ts";
import { actorAt, editCharacter } from "../data/characters.ts";
import { isOver } from "../data/loaded-fight.ts";
import { isFighting } from "../data/seats.ts";
import { mirrorStatuses } from "../data/statuses.ts";
import { isFromNewerRelease } from "../migrations.ts";

interface Leaver {
  uuid: string;
  /** A fight that has not started can only have given effects. */
  hasFought: boolean;
}

async function release({ uuid, hasFought }: Leaver): Promise<void> {
  const actor = actorAt(uuid);
  if (!actor?.isOwner || isFromNewerRelease()) return;
  await editCharacter(actor, (character, ruleSet) => {
    if (isFighting(actor)) return;
    if (hasFought) ruleSet.leave?.(character);
    leaveEffects(ruleSet, character);
  });
  await mirrorStatuses(actor);
}

async function releaseAll(leavers: Leaver[]): Promise<void> {
  for (const leaver of leavers) {
    await release(leaver).catch((error: unknown) => {
      // The actor is often deleted along with its fight.
      if (actorAt(leaver.uuid)) console.error(error);
    });
  }
}

/** Only the tab that deletes hears the first hook, so it alone writes. */
export function watchDepartures(): void {
  const leaving = new Map<string, Leaver[]>();
  const note = ({ uuid }: Combat | Combatant, combat: Combat | null, combatants: Combatant[]): void => {
    const leavers = combatants.flatMap(({ actor }) => (actor ? { uuid: actor.uuid, hasFought: !!combat?.round } : []));
    leaving.set(uuid, combat && !isOver(combat) ? leavers : []);
  };
  const see = ({ uuid }: Combat | Combatant): void => {
    void releaseAll(leaving.get(uuid) ?? []);
    leaving.delete(uuid);
  };
  Hooks.on("preDeleteCombat", (combat) => note(combat, combat, combat.combatants.contents));
  Hooks.on("preDeleteCombatant", (combatant) => note(combatant, combatant.parent, [combatant]));
  Hooks.on("deleteCombat", see);
  Hooks.on("deleteCombatant", see);
}
