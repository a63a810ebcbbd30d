import { careAttempt } from "../../../engine/care/tend.ts";
import { checkOdds } from "../../../engine/checks/roll.ts";
import { getFighter } from "../../../engine/fight/fight.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import { aliasOf } from "../../data/aliases.ts";
import { loadAlone, SELF } from "../../data/alone.ts";
import { knownFight } from "../../data/fight-in-view.ts";
import type { LoadedCombat } from "../../data/loaded-fight.ts";
import { combatOf } from "../../data/seats.ts";
import { byName, percent, text } from "../../words.ts";
import { playSheetMove } from "../sheet-move.ts";
import { ActorList } from "./actor-list.ts";
import { leftOnField } from "./view.ts";

interface Healer {
  uuid: string;
  name: string;
  npc: boolean;
  chance: number;
}

export const healerList = new ActorList("healer");

function healerOf(actor: Actor, ended?: LoadedCombat): Healer | never[] {
  const ruleSet = ruleSetOfType(actor.type);
  if (!ruleSet || !actor.isOwner || actor.system.vitality !== "standing" || combatOf(actor)) return [];
  const fight = { ...knownFight(loadAlone(ruleSet, actor)), ...(ended && { care: ended.fight.care }) };
  const { chance } = checkOdds(ruleSet, fight, careAttempt(ruleSet, fight, getFighter(fight, SELF)));
  return { uuid: actor.uuid, name: aliasOf(actor), npc: actor.system.npc, chance };
}

/** Who could give care, of a fight's people or else of the player characters. The best of the latter comes first. */
export function healersView(loaded?: LoadedCombat): object[] {
  const compare = byName();
  const actors = loaded ? leftOnField(loaded) : game.actors.filter(({ system }) => !system.npc);
  return actors
    .flatMap((actor) => healerOf(actor, loaded))
    .sort((a, b) => Number(a.npc) - Number(b.npc) || b.chance - a.chance || compare(a, b))
    .map(({ uuid, name, chance }) => ({
      uuid,
      label: text("care.healerOption", { name, chance: percent(chance) }),
      selected: uuid === healerList.picked,
    }));
}

export async function tendPatient(button: HTMLElement, patient: Actor, asks: boolean): Promise<void> {
  const healer = healerList.actorFor(button);
  if (healer) await playSheetMove(healer, { type: "tend" }, asks, patient);
}
