import * as v from "valibot";
import { readAmount } from "../../engine/effects/amount.ts";
import { canAct } from "../../engine/effects/borne.ts";
import { closeRound } from "../../engine/effects/lifetime.ts";
import { findFighter } from "../../engine/fight/fight.ts";
import { movesOf } from "../../engine/fight/rule-set.ts";
import { mention, mentionItem, phrase, refuse } from "../../engine/phrase.ts";
import { counter, strike, type AttackOnCard } from "./attack.ts";
import { MAX_STAT } from "./character.ts";
import { SIDES } from "./checks.ts";
import { duelWeapon } from "./damage.ts";
import { canFight, vitality } from "./health.ts";
import { attackOdds } from "./odds.ts";
import { forgetPush } from "./push.ts";
import { duelists, rivalOf } from "./turn.ts";
import type { DuelState, Skirmish, SkirmishContext, SkirmishFight, SkirmishFighter } from "./types.ts";

const LAST_TURNS = 2;

export function openDuel(fight: SkirmishFight, challenger: SkirmishFighter, foe: SkirmishFighter): void {
  const [pc, npc] = challenger.npc && !foe.npc ? [foe, challenger] : [challenger, foe];
  fight.state.duel = { pc: pc.id, npc: npc.id, escorted: [] };
  for (const duelist of [pc, npc]) {
    const { state } = duelist;
    state.exchanges = 0;
    delete state.prone;
    delete state.benefit;
    forgetPush(duelist);
  }
}

/** A duelist who cannot act does not shorten the duel: the other calls its exchange. */
function handOverExchanges(fight: SkirmishFight, pair: SkirmishFighter[]): void {
  const [able, other] = pair.filter((duelist) => canAct(fight, duelist));
  if (!able || other) return;
  const owed = pair.reduce((all, { state }) => all + (state.exchanges ?? 0), 0);
  for (const duelist of pair) duelist.state.exchanges = duelist === able ? owed : 0;
}

/** Each duelist calls one of the turn's two exchanges. */
export function grantExchanges(fight: SkirmishFight): void {
  const pair = duelists(fight) ?? [];
  for (const { state } of pair) state.exchanges = 1;
  handOverExchanges(fight, pair);
}

/** Each blow has its own card, so that the GM can correct, spare or undo one and leave the other. */
function attacksOf(context: SkirmishContext, attackers: SkirmishFighter[]): AttackOnCard[] {
  return attackers.flatMap((attacker) => {
    if (!canAct(context.fight, attacker)) {
      context.record({ type: "effect.helpless", actor: attacker.id });
      return [];
    }
    const exchange = `${context.exchange}-${attacker.id}`;
    const weapon = duelWeapon(attacker.character);
    if (!weapon) context.record({ type: "unarmed", actor: attacker.id, rules: ["duelWeapon"] });
    const isUndone = weapon && !context.stands(exchange);
    if (isUndone) context.record({ type: "ruling", actor: attacker.id, data: { kinds: [phrase("rulings.struck")] } });
    return weapon && !isUndone ? [{ exchange, attacker, defender: rivalOf(context.fight, attacker), weapon }] : [];
  });
}

export const clash = movesOf<Skirmish>()({
  args: v.strictObject({}),
  phases: ["special"],
  whenAwaited: true,
  warns(fight) {
    for (const duelist of duelists(fight) ?? []) {
      const weapon = duelWeapon(duelist.character);
      if (weapon && !readAmount(weapon.damage)) {
        return phrase("warnings.unreadable", { actor: mention(duelist), weapon: mentionItem(duelist, weapon) });
      }
    }
    return undefined;
  },
  odds(fight, attacker) {
    const defender = rivalOf(fight, attacker);
    const weapon = duelWeapon(attacker.character);
    const share = fight.state.duel?.lastTurns ? 1 : (SIDES - 1) / SIDES;
    return defender && weapon && attackOdds(fight, { attacker, defender, weapon }, {}, share);
  },
  apply(context, caller) {
    const { fight } = context;
    const [pc, npc] = (rivalOf(fight, caller) && duelists(fight)) ?? refuse("noDuel", { actor: mention(caller) });
    caller.state.exchanges = Math.max(0, (caller.state.exchanges ?? 0) - 1);
    const last = fight.state.duel?.lastTurns;
    const face = last ? 0 : context.face(npc, "duel", SIDES, { target: pc.id, rules: ["duel"] });
    const alone = face === 1 ? npc : face === SIDES ? pc : undefined;
    context.record({
      type: alone ? "clash.one" : "clash.both",
      role: "lead",
      actor: (alone ?? pc).id,
      target: (alone === npc ? pc : npc).id,
      rules: [last ? "lastTurns" : "exchanges", ...(alone ? [] : ["simultaneous"])],
    });
    // Neither blow changes what the other reads, so playing one after the other is simultaneous.
    const blows = attacksOf(context, alone ? [alone] : [pc, npc]).map((attack) => ({
      attack,
      hit: strike(context, attack),
    }));
    if (duelists(fight)) for (const { attack, hit } of blows) counter(context, attack, hit);
  },
});

function closeDuel(context: SkirmishContext, duel: DuelState): void {
  for (const { state } of context.fight.fighters) delete state.exchanges;
  delete context.fight.state.duel;
  if (duel.lastTurns !== undefined) context.finish();
}

/** A duel that cannot go on: a victory if one fell and the other stands. */
function concludeDuel(context: SkirmishContext, duel: DuelState): void {
  const both = [duel.pc, duel.npc].flatMap((id) => findFighter(context.fight, id) ?? []);
  const winner = both.find(canFight);
  const [loser, other] = both.filter(({ character }) => vitality(character) !== "standing");
  const about = { role: "lead", exchange: `${context.exchange}-duel`, actor: duel.pc, target: duel.npc } as const;
  if (winner && loser) {
    const { stats } = winner.character;
    stats.eloquence = Math.min(stats.eloquence + 1, MAX_STAT);
    loser.state.beaten = { by: winner.id, exchange: about.exchange };
    context.record({ ...about, type: "duelWon", actor: winner.id, target: loser.id, rules: ["victory"] });
  } else context.record({ ...about, type: other ? "duelFatal" : "duelBroken", rules: ["noVictory"] });
  closeDuel(context, duel);
}

/** Opens the next of the last turns, which hold nothing but the duel, or declares the draw after them. */
export function nextLastTurn(context: SkirmishContext, duel: DuelState): void {
  const { fight } = context;
  const about = { role: "lead", exchange: `${context.exchange}-duel`, actor: duel.pc, target: duel.npc } as const;
  if (duel.lastTurns === 1) {
    context.record({ ...about, type: "duelDrawn", rules: ["lastTurns"] });
    return closeDuel(context, duel);
  }
  if (!duel.lastTurns) context.record({ ...about, type: "battleOver", rules: ["battleEnd", "lastTurns"] });
  duel.lastTurns = duel.lastTurns ? duel.lastTurns - 1 : LAST_TURNS;
  for (const { state } of fight.fighters) {
    delete state.benefit;
    delete state.heroic;
  }
  closeRound(context);
  if (!duelists(fight)) return concludeDuel(context, duel);
  fight.round++;
  fight.phase = "special";
  grantExchanges(fight);
}

/** A side has lost all but its duelist, and no two others are left to fight on. */
function isBattleOver(fight: SkirmishFight, duel: DuelState): boolean {
  const sides = new Set<string>();
  for (const one of fight.fighters) if (one.state.exchanges === undefined && canFight(one)) sides.add(one.side);
  for (const side of sides) if (!duel.escorted.includes(side)) duel.escorted.push(side);
  return sides.size < 2 && sides.size < duel.escorted.length;
}

export function reviewDuel(context: SkirmishContext): void {
  const { fight } = context;
  const { duel } = fight.state;
  if (!duel) return;
  const pair = duelists(fight);
  if (!pair || pair[0].side === pair[1].side) return concludeDuel(context, duel);
  handOverExchanges(fight, pair);
  if (duel.lastTurns ? pair.every(({ state }) => !state.exchanges) : isBattleOver(fight, duel)) {
    nextLastTurn(context, duel);
  }
}

export function postponesEnd(context: SkirmishContext): boolean {
  const { duel } = context.fight.state;
  if (!duel) return false;
  if (!duelists(context.fight)) {
    concludeDuel(context, duel);
    return context.fight.phase === "over";
  }
  if (!duel.lastTurns) nextLastTurn(context, duel);
  else context.record({ type: "duelGoesOn", role: "announce", actor: duel.pc, target: duel.npc, rules: ["lastTurns"] });
  return true;
}
