import * as v from "valibot";
import { findFighter } from "../../engine/fight.ts";
import { mention, mentionItem, phrase, refuse } from "../../engine/phrase.ts";
import { movesOf } from "../../engine/rule-set.ts";
import { MAX_STAT } from "./character.ts";
import { SIDES } from "./checks.ts";
import { duelWeapon, readAmount } from "./damage.ts";
import { counter, strike, type Attack } from "./exchange.ts";
import { canFight, vitality } from "./health.ts";
import { attackOdds } from "./odds.ts";
import { duelists, rivalOf } from "./turn.ts";
import type { DuelState, Skirmish, SkirmishFight, SkirmishFighter, SkirmishPlay } from "./types.ts";

const LAST_TURNS = 2;

export function openDuel(fight: SkirmishFight, challenger: SkirmishFighter, foe: SkirmishFighter): void {
  const [pc, npc] = challenger.npc && !foe.npc ? [foe, challenger] : [challenger, foe];
  fight.state.duel = { pc: pc.id, npc: npc.id, escorted: [] };
  for (const { state } of [pc, npc]) {
    state.exchanges = 0;
    delete state.prone;
    delete state.pushed;
    delete state.benefit;
  }
}

/** Each duelist calls one of the turn's two exchanges. */
export function grantExchanges(fight: SkirmishFight): void {
  for (const { state } of duelists(fight) ?? []) state.exchanges = 1;
}

function attacksOf(play: SkirmishPlay, attackers: SkirmishFighter[]): Attack[] {
  return attackers.flatMap((attacker) => {
    const weapon = duelWeapon(attacker.character);
    if (!weapon) play.record?.({ type: "unarmed", actor: attacker.id, rules: ["duelWeapon"] });
    return weapon ? [{ attacker, defender: rivalOf(play.fight, attacker), weapon }] : [];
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
  apply(play, caller) {
    const { fight } = play;
    const [pc, npc] = (rivalOf(fight, caller) && duelists(fight)) ?? refuse("noDuel", { actor: mention(caller) });
    caller.state.exchanges = Math.max(0, (caller.state.exchanges ?? 0) - 1);
    const last = fight.state.duel?.lastTurns;
    const face = last ? 0 : play.face(npc, "duel", SIDES, { target: pc.id, rules: ["duel"] });
    const alone = face === 1 ? npc : face === SIDES ? pc : undefined;
    play.record?.({
      type: alone ? "clash.one" : "clash.both",
      role: "lead",
      actor: (alone ?? pc).id,
      target: (alone === npc ? pc : npc).id,
      rules: [last ? "lastTurns" : "exchanges", ...(alone ? [] : ["simultaneous"])],
    });
    // Neither blow changes what the other reads, so playing one after the other is simultaneous.
    const blows = attacksOf(play, alone ? [alone] : [pc, npc]).map((attack) => ({ attack, hit: strike(play, attack) }));
    if (duelists(fight)) for (const { attack, hit } of blows) counter(play, attack, hit);
  },
});

function closeDuel(play: SkirmishPlay, duel: DuelState): void {
  for (const { state } of play.fight.fighters) delete state.exchanges;
  delete play.fight.state.duel;
  if (duel.lastTurns !== undefined) play.finish();
}

/** A duel that cannot go on: a victory if one fell and the other stands. */
function concludeDuel(play: SkirmishPlay, duel: DuelState): void {
  const both = [duel.pc, duel.npc].flatMap((id) => findFighter(play.fight, id) ?? []);
  const winner = both.find(canFight);
  const [loser, other] = both.filter(({ character }) => vitality(character) !== "standing");
  const about = { role: "lead", exchange: `${play.exchange}-duel`, actor: duel.pc, target: duel.npc } as const;
  if (winner && loser) {
    const { stats } = winner.character;
    stats.eloquence = Math.min(stats.eloquence + 1, MAX_STAT);
    loser.state.beaten = { by: winner.id, exchange: about.exchange };
    play.record?.({ ...about, type: "duelWon", actor: winner.id, target: loser.id, rules: ["victory"] });
  } else play.record?.({ ...about, type: other ? "duelFatal" : "duelBroken", rules: ["noVictory"] });
  closeDuel(play, duel);
}

/** Opens the next of the last turns, which hold nothing but the duel, or declares the draw after them. */
export function nextLastTurn(play: SkirmishPlay, duel: DuelState): void {
  const { fight } = play;
  const about = { role: "lead", exchange: `${play.exchange}-duel`, actor: duel.pc, target: duel.npc } as const;
  if (duel.lastTurns === 1) {
    play.record?.({ ...about, type: "duelDrawn", rules: ["lastTurns"] });
    return closeDuel(play, duel);
  }
  if (!duel.lastTurns) play.record?.({ ...about, type: "battleOver", rules: ["battleEnd", "lastTurns"] });
  duel.lastTurns = duel.lastTurns ? duel.lastTurns - 1 : LAST_TURNS;
  for (const { state } of fight.fighters) {
    delete state.benefit;
    delete state.heroic;
  }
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

export function reviewDuel(play: SkirmishPlay): void {
  const { fight } = play;
  const { duel } = fight.state;
  if (!duel) return;
  const pair = duelists(fight);
  if (!pair || pair[0].side === pair[1].side) return concludeDuel(play, duel);
  if (duel.lastTurns ? pair.every(({ state }) => !state.exchanges) : isBattleOver(fight, duel)) {
    nextLastTurn(play, duel);
  }
}

export function postponesEnd(play: SkirmishPlay): boolean {
  const { duel } = play.fight.state;
  if (!duel) return false;
  if (!duelists(play.fight)) {
    concludeDuel(play, duel);
    return play.fight.phase === "over";
  }
  if (!duel.lastTurns) nextLastTurn(play, duel);
  else play.record?.({ type: "duelGoesOn", role: "announce", actor: duel.pc, target: duel.npc, rules: ["lastTurns"] });
  return true;
}
