import type { FightEvent, Term } from "../../engine/events.ts";
import { phrase, type Blanks } from "../../engine/phrase.ts";
import {
  attackDice,
  bodyOf,
  defenseDice,
  harmPool,
  isHalved,
  levelsOf,
  poolOf,
  potenceOf,
  soakDice,
  successDice,
  weaponDice,
} from "./attempts.ts";
import { FISTS, type Weapon } from "./character.ts";
import { DIFFICULTY, poolTest, rollPool, type Pool, type Rolled } from "./checks.ts";
import { weaponName } from "./fields.ts";
import { describeHarm } from "./harm.ts";
import type { Adjustments, Defense, VampireFighter, VampirePlay } from "./types.ts";

/** One attack, from its first die to the health track. */
export interface Exchange {
  id: string;
  attacker: VampireFighter;
  defender: VampireFighter | undefined;
  weapon: Weapon;
}

/** What the card says of a roll. Absent in a simulation. */
interface Telling extends Pick<FightEvent, "exchange" | "target" | "data"> {
  terms: Term[];
  goalTerms?: Term[];
  rules: string[];
}

const TERM_RULES: Record<string, string> = { split: "split", wounds: "wounds", boost: "boost", armor: "armor" };

/** Rolls a pool that succeeds or fails. A success that the GM grants is worth all that is `needed`. */
export function rollTest(
  play: VampirePlay,
  roller: VampireFighter,
  purpose: string,
  pool: Pool,
  telling?: Telling,
  needed = 1,
): Rolled {
  const { willpower } = roller.character;
  pool.willpower &&= pool.size > 0 && willpower.value > 0;
  if (pool.willpower) {
    willpower.value--;
    roller.state.willpowerSpent = true;
  }
  const rolled = rollPool(play.dice, roller.id, purpose, pool);
  const success = play.verdict(roller, purpose, rolled.successes > 0);
  if (success !== rolled.successes > 0) {
    rolled.successes = success ? needed : 0;
    rolled.botch = false;
  }
  if (!telling) return rolled;
  const { terms, goalTerms, rules, ...about } = telling;
  const specialty = { plain: undefined, add: "specialty", double: "tensCountDouble" }[pool.tens];
  const cited = [
    ...rules,
    "pool",
    ...terms.map(({ key }) => TERM_RULES[key]),
    specialty,
    pool.willpower && "willpower",
  ];
  play.record?.({
    ...about,
    type: purpose,
    actor: roller.id,
    test: {
      ...poolTest(pool, rolled, terms, goalTerms),
      success,
      ...(success && rolled.successes < needed && { remark: "partial" }),
    },
    rules: cited.filter((rule) => typeof rule === "string"),
  });
  return rolled;
}

export function tell(
  play: VampirePlay,
  exchange: Exchange,
  type: string,
  data?: Blanks,
  role: "lead" | "announce" = "lead",
): void {
  if (!play.record) return;
  const { id, attacker, defender, weapon } = exchange;
  const means = phrase(`means.${weapon === FISTS ? "fists" : weapon.ability}`, {
    weapon: weaponName(attacker, weapon.id),
  });
  play.record({ type, role, exchange: id, actor: attacker.id, target: defender?.id, data: { ...data, means } });
}

/** Returns the attack's successes. */
export function rollAttack(
  play: VampirePlay,
  exchange: Exchange,
  split: number,
  adjustments: Adjustments,
  passive: boolean,
): number {
  const { id, attacker, defender, weapon } = exchange;
  const terms: Term[] | undefined = play.record && [];
  const pool = poolOf(
    attackDice(attacker.character, weapon, split, terms),
    adjustments,
    play.fight.houseRules,
    terms,
    passive,
  );
  const base = adjustments.difficulty ?? DIFFICULTY;
  const telling: Telling | undefined = terms && {
    exchange: id,
    target: defender?.id,
    terms,
    goalTerms:
      pool.difficulty > base
        ? [
            { key: "base", value: base },
            { key: "passive", value: 1 },
          ]
        : undefined,
    rules: passive ? ["attack", "passive"] : ["attack"],
  };
  const { successes, botch } = rollTest(play, attacker, "attack", pool, telling);
  if (successes === 0) tell(play, exchange, botch ? "botched" : "missed");
  return successes;
}

/** Returns the attack's successes that the defense leaves. */
export function rollDefense(
  play: VampirePlay,
  exchange: Exchange,
  defender: VampireFighter,
  defense: Defense,
  adjustments: Adjustments,
  successes: number,
): number {
  const terms: Term[] | undefined = play.record && [];
  const pool = poolOf(defenseDice(defender.character, defense, terms), adjustments, play.fight.houseRules, terms);
  const telling = terms && { exchange: exchange.id, terms, rules: [defense.kind, "cancel", "reserved"] };
  const net = successes - rollTest(play, defender, defense.kind, pool, telling, successes).successes;
  if (net <= 0) tell(play, exchange, defense.kind === "dodge" ? "dodged" : "parried");
  return net;
}

function rollHarm(
  play: VampirePlay,
  exchange: Exchange,
  roller: VampireFighter,
  purpose: "damage" | "soak",
  size: number,
  terms?: Term[],
): number {
  const { houseRules } = play.fight;
  const pool = harmPool(size, houseRules);
  const rolled = rollPool(play.dice, roller.id, purpose, pool);
  if (!terms) return rolled.successes;
  const added = houseRules.includes("firstSuccessOnlyHits") ? "firstSuccessOnlyHits" : "successesAdd";
  play.record?.({
    type: purpose,
    exchange: exchange.id,
    actor: roller.id,
    target: purpose === "damage" ? exchange.defender?.id : undefined,
    test: poolTest(pool, { ...rolled, botch: false }, terms),
    rules: [purpose, ...(purpose === "damage" ? [added] : []), ...(pool.onesCancel ? ["onesCancelDamage"] : [])],
  });
  return rolled.successes;
}

/** Damage, soak and health, for an attack with successes left. */
export function landBlow(play: VampirePlay, exchange: Exchange, net: number): void {
  const { id, attacker, defender, weapon } = exchange;
  const { damageType } = weapon;
  const damageTerms: Term[] | undefined = play.record && [];
  const size =
    weaponDice(attacker.character, weapon, damageTerms) + successDice(net, play.fight.houseRules, damageTerms);
  const potence = potenceOf(attacker.character, weapon);
  const damage = rollHarm(play, exchange, attacker, "damage", size, damageTerms) + potence;
  if (potence > 0) {
    const data = { potence, damage };
    play.record?.({
      type: "potence",
      exchange: id,
      actor: attacker.id,
      target: defender?.id,
      data,
      rules: ["potence"],
    });
  }
  if (!defender)
    return tell(play, exchange, damage > 0 ? "hit.unsoaked" : "hit.nothing", {
      harm: describeHarm({ levels: damage, damageType }),
    });
  const body = bodyOf(defender.character);
  const soakTerms: Term[] | undefined = play.record && [];
  const soak = soakDice(body, damageType, soakTerms);
  const soaked = damage > 0 && soak > 0 ? rollHarm(play, exchange, defender, "soak", soak, soakTerms) : 0;
  const harm = { levels: levelsOf(damage, soaked, body.nature, damageType), damageType };
  if (play.record) {
    if (damage > soaked && isHalved(body.nature, damageType)) {
      const data = { before: damage - soaked, after: harm.levels };
      play.record({ type: "halved", exchange: id, actor: defender.id, data, rules: ["halved"] });
    }
    tell(play, exchange, `hit.${harm.levels > 0 ? damageType : "nothing"}`, { levels: harm.levels });
  }
  if (harm.levels > 0) play.harm(defender, harm, id);
}
