import { findFighter, type Fight } from "../../engine/fight/fight.ts";
import { actorType, ruleSetOfType } from "../../rules/documents.ts";
import { createQueue } from "../wait.ts";
import { editCharacter } from "./characters.ts";
import { storedFight } from "./loaded-fight.ts";
import { isFromNewerRelease } from "../migrations.ts";
import { RULE_SETS } from "../../rules/index.ts";
import { iconsOf } from "../icons.ts";
import { iconPath } from "../system.ts";
import { combatOf } from "./seats.ts";

/** By actor: two mirrorings at once would add an icon twice. */
const queues = new WeakMap<Actor, ReturnType<typeof createQueue>>();

/** A token's palette offers its own game's icons, and only those that a click can write on the sheet. */
export function registerStatuses(): void {
  CONFIG.statusEffects.forEach((status) => {
    if (status.id !== CONFIG.specialStatusEffects.DEFEATED) status.hud = false;
  });
  for (const ruleSet of RULE_SETS) {
    for (const [status, icon] of Object.entries(iconsOf(ruleSet).statuses)) {
      const name = `PDA.${ruleSet.id}.statuses.${status}`;
      const hud = status in ruleSet.switches && { actorTypes: [actorType(ruleSet) as Actor.SubType] };
      CONFIG.statusEffects.push({ id: `${ruleSet.id}-${status}`, name, img: iconPath(icon), hud });
    }
  }
}

/** Writes on the sheet what a status stands for. Nothing if it stands for nothing there. */
export function switchStatus(actor: Actor, id: string, on: boolean): Promise<void> | undefined {
  const ruleSet = ruleSetOfType(actor.type);
  if (!ruleSet) return undefined;
  const idOf = (status: string): string =>
    status === "dead" ? CONFIG.specialStatusEffects.DEFEATED : `${ruleSet.id}-${status}`;
  const [, flip] = Object.entries(ruleSet.switches).find(([status]) => idOf(status) === id) ?? [];
  return flip && editCharacter(actor, (character) => actor.statuses.has(id) !== on && flip(character, on));
}

/** Whether an Active Effect is one of the icons that mirror a sheet. */
export function isMirror({ statuses }: ActiveEffect): boolean {
  const isOurs = (id: string): boolean => RULE_SETS.some((ruleSet) => id.startsWith(`${ruleSet.id}-`));
  return statuses.has(CONFIG.specialStatusEffects.DEFEATED) || [...statuses].some(isOurs);
}

function stateInFight(actor: Actor): object | undefined {
  const found = combatOf(actor);
  const fight = found && storedFight(found.combat).fight;
  return fight && findFighter(fight as Fight, found.id)?.state;
}

/** Makes an actor's status icons match its state. They are only a mirror: no rule reads them. */
export function mirrorStatuses(actor: Actor, state = stateInFight(actor)): Promise<void> {
  const inTurn = queues.get(actor) ?? createQueue();
  queues.set(actor, inTurn);
  return inTurn(async () => {
    const ruleSet = ruleSetOfType(actor.type);
    if (!ruleSet || isFromNewerRelease()) return;
    const character = actor.system.toCharacter();
    const shown = ruleSet.statuses(character, state);
    const wanted = Object.keys(iconsOf(ruleSet).statuses)
      .map((status): [string, boolean] => [`${ruleSet.id}-${status}`, shown.includes(status)])
      .concat([[CONFIG.specialStatusEffects.DEFEATED, ruleSet.vitality(character) === "dead"]]);
    // Our own Actor would write the status on the sheet instead.
    for (const [id, active] of wanted)
      if (actor.statuses.has(id) !== active) await Actor.prototype.toggleStatusEffect.call(actor, id, { active });
  });
}
