import type { RuleSet } from "../../src/engine/fight/rule-set.ts";
import { isActive } from "../../src/engine/fight/standing.ts";
import { aimOn, canUndo, figuresOn, targetsOn } from "../../src/engine/history/cards.ts";
import type { Revision } from "../../src/engine/history/revision.ts";
import { Board, ringAround } from "../../src/engine/map/testing.ts";
import type { Command } from "../../src/engine/moves/command.ts";
import { Refusal } from "../../src/engine/phrase.ts";
import { anyEffectCommand, armWithEffects, editEffectsByHand } from "./effects.ts";
import { DEATHBLOW, Ledger, SCRATCH } from "./ledger.ts";
import { fightWithPowers } from "./powers.ts";

// Random fights with all that makes a correction hard, and what the buttons of their cards send.

/** What a GM changes on a sheet in mid-fight: a trait that rolls read, and the state of health. */
const HAND_EDITS = {
  elhen: [({ stats }) => (stats.agility = 2), ({ wounds }) => (wounds.light = 0), ({ wounds }) => (wounds.dead = true)],
  skirmish: [({ stats }) => (stats.agility = 8), ({ pv }) => (pv.value = pv.max), (sheet) => (sheet.dead = true)],
  vampire: [
    ({ attributes }) => (attributes.dexterity = 2),
    ({ health }) => (health.lethal = 0),
    ({ health }) => Object.assign(health, { aggravated: 7, lethal: 0, bashing: 0 }),
  ],
  esteren: [({ ways }) => (ways.reason = 5), ({ health }) => (health.wounds = 0), ({ health }) => (health.wounds = 19)],
};

const oneIn = (ledger: Ledger, sides: number) => ledger.dice("", "", 1, sides)[0] === 1;

/** One square, which may finish a walk that has ended its fighter's turn. */
function dragOf(ledger: Ledger, { id, place }): Command {
  return { type: "walk", fighter: id, args: { steps: [ledger.any(ringAround(place))] } };
}

/** Two lines, four metres apart, with a wall behind one of them. */
export function onBoard(ledger: Ledger): Ledger {
  const places = ledger.fight.fighters.map(({ id }) => [id, `${id[0] === "a" ? 10 : 14} ${10 + 2 * Number(id[1])}`]);
  return ledger.onMap(new Board(["9 10", "9 11", "9 12", "12 13"]), Object.fromEntries(places));
}

/** Leans towards shared dodges, duels, split actions and Celerity, which random buttons seldom give. */
function eventfulCommand(ledger: Ledger): Command {
  const { ruleSet, fight } = ledger;
  const command = ledger.next(oneIn(ledger, 3));
  const fighter = ledger.fighter(command.fighter);
  if (!fighter || !isActive(ruleSet, fighter)) return command;
  const foes = fight.fighters.filter((other) => other.side !== fighter.side && isActive(ruleSet, other));
  if (foes.length === 0) return command;
  const as = (type: string, args: object, ruling?: object) => ({ type, args, fighter: fighter.id, ruling });
  if (fighter.place && oneIn(ledger, 6)) return dragOf(ledger, ledger.fighter(fight.walk?.fighter) ?? fighter);
  if (command.type === "usePower") return command;
  if (ruleSet.id === "elhen" && fight.phase === "declare") {
    const isFirst = fight.fighters.find((one) => one.side === fighter.side && isActive(ruleSet, one)) === fighter;
    return as("declare", isFirst ? { kind: "dodge" } : { kind: "attack", target: foes[0].id });
  }
  if (ruleSet.id === "skirmish" && fight.phase === "actions" && !fight.state.duel && oneIn(ledger, 4)) {
    return as("challenge", { target: foes[0].id, modifier: 20 }, { force: true });
  }
  if (ruleSet.id === "vampire" && fight.phase === "prepare") {
    const { disciplines, blood } = fighter.character;
    return as("prepare", { celerity: Math.min(disciplines.celerity, blood), count: ledger.any([1, 1, 2]) });
  }
  return command;
}

function editByHand(ledger: Ledger): void {
  const { id, character } = ledger.any(ledger.fight.fighters);
  const late = `late${ledger.journal.head}`;
  if (ledger.ground && oneIn(ledger, 3)) ledger.fighter(id).place = ledger.any(ringAround("12 11"));
  else if (oneIn(ledger, 6)) ledger.admit({ ...ledger.any(ledger.opening.fighters), id: late });
  else if (oneIn(ledger, 8)) ledger.dismiss(id);
  else ledger.any([0, 0, 1, 1, 2].map((rank) => HAND_EDITS[ledger.ruleSet.id][rank]))(character);
}

export async function playOn(ledger: Ledger, count: number, byHand = true): Promise<Ledger> {
  const { withEffects } = ledger;
  for (let i = 0; i < count && ledger.fight.phase !== "over" && !ledger.journal.held; i++) {
    if (byHand && ledger.fight.round > 0 && oneIn(ledger, 12)) editByHand(ledger);
    if (withEffects && byHand && oneIn(ledger, 15)) editEffectsByHand(ledger);
    if (withEffects && oneIn(ledger, 5)) await ledger.play(anyEffectCommand(ledger));
    await ledger.play(eventfulCommand(ledger)).catch((error) => {
      if (!(error instanceof Refusal) || ledger.awaited.length === 0) throw error;
      return ledger.play({ type: "pass", fighter: ledger.awaited[0] });
    });
  }
  return ledger;
}

export function eventfulFight(ruleSet: RuleSet, seed: number, byHand = true): Promise<Ledger> {
  return playOn(new Ledger(ruleSet, seed), ruleSet.id === "vampire" ? 90 : 45, byHand);
}

export function eventfulFightOnMap(ruleSet: RuleSet, seed: number): Promise<Ledger> {
  return playOn(onBoard(new Ledger(ruleSet, seed)), ruleSet.id === "vampire" ? 100 : 60);
}

export function eventfulFightWithEffects(ruleSet: RuleSet, seed: number): Promise<Ledger> {
  return playOn(armWithEffects(new Ledger(ruleSet, seed)), ruleSet.id === "vampire" ? 80 : 40);
}

export function eventfulFightWithPowers(ruleSet: RuleSet, seed: number, onMap: boolean): Promise<Ledger> {
  const ledger = new Ledger(ruleSet, seed, fightWithPowers(ruleSet));
  return playOn(onMap ? onBoard(ledger) : ledger, ruleSet.id === "vampire" ? 80 : 45);
}

export type CardRevision = Revision & { card: string };

export function arrow(ledger: Ledger): CardRevision {
  return {
    kind: "undoCard",
    card: ledger.any(Object.keys(ledger.cards).filter((card) => canUndo(ledger.journal, card))),
  };
}

/** One thing that the gavel's dialog offers, on any card: a figure, or the target. */
export function gavel(ledger: Ledger): CardRevision {
  const { journal, ruleSet, fight } = ledger;
  const all = Object.keys(ledger.cards).flatMap((card) => figuresOn(journal, card));
  const [played, { card, kind, key, value }] = ledger.any(all.filter(([, { kind }]) => kind !== "stands"));
  const [aimed, before] = aimOn(ruleSet, journal, card) ?? [];
  const others = fight.fighters.filter(
    ({ id }) => /^[ae]\d$/.test(id) && id !== before && id !== aimed?.command.fighter,
  );
  if (aimed?.command.type === "attack" && oneIn(ledger, 6)) {
    return { kind: "amend", card, target: ledger.any(others).id, figures: [] };
  }
  const [, targets] = targetsOn(journal, card) ?? [];
  if (targets?.length > 1 && oneIn(ledger, 4)) return { kind: "amend", card, targets: targets.slice(1), figures: [] };
  const { sides } = played.rolls.find((roll) => roll.card === card && roll.key === key) ?? {};
  const ruled = {
    faces: () => ledger.dice("", "", value.length, sides),
    verdict: () => !value,
    count: () => ledger.any([0, 1, 4]),
    harm: () => ledger.any([null, SCRATCH[ruleSet.id], DEATHBLOW[ruleSet.id]]),
  }[kind]();
  return { kind: "amend", card, figures: [{ command: played.exchange, kind, key, ruled }] };
}

export const anyGesture = (ledger: Ledger) => ledger.any([arrow, gavel])(ledger);

/** Plays on until a blow waits for the GM, if one does. */
export async function untilHeld(ledger: Ledger): Promise<boolean> {
  ledger.confirmation = "always";
  await playOn(ledger, 60);
  return !!ledger.journal.held;
}
