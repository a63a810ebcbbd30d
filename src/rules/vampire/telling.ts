import type { FightEvent, Term } from "../../engine/events.ts";
import { phrase, type Blanks } from "../../engine/phrase.ts";
import { FISTS } from "./character.ts";
import { DIFFICULTY, poolTest, type Pool, type Rolled } from "./checks.ts";
import { weaponName } from "./fields.ts";
import { describeHarm } from "./harm.ts";
import { follows, type Adjustments, type Exchange, type VampireFighter, type VampirePlay } from "./types.ts";

// The events of an exchange. A simulation records none, so they are kept out of the rules' way.

/** What the card says of a roll. */
export interface Telling extends Pick<FightEvent, "exchange" | "target" | "data"> {
  terms: Term[];
  goalTerms?: Term[];
  rules: string[];
}

const TERM_RULES: Record<string, string> = { split: "split", wounds: "wounds", boost: "boost", armor: "armor" };

export function tell(
  play: VampirePlay,
  { id, attacker, defender, weapon }: Exchange,
  type: string,
  data?: Blanks,
  role: "lead" | "announce" = "lead",
): void {
  if (!play.record) return;
  const means = phrase(`means.${weapon === FISTS ? "fists" : weapon.ability}`, {
    weapon: weaponName(attacker, weapon.id),
  });
  play.record({ type, role, exchange: id, actor: attacker.id, target: defender?.id, data: { ...data, means } });
}

export function attackTelling(
  { id, defender }: Exchange,
  terms: Term[],
  pool: Pool,
  { difficulty = DIFFICULTY }: Adjustments,
  passive: boolean,
): Telling {
  const goalTerms = [
    { key: "base", value: difficulty },
    { key: "passive", value: 1 },
  ];
  return {
    exchange: id,
    target: defender?.id,
    terms,
    goalTerms: pool.difficulty > difficulty ? goalTerms : undefined,
    rules: passive ? ["attack", "passive"] : ["attack"],
  };
}

/** A success short of what is `needed` is partial. */
export function tellTest(
  play: VampirePlay,
  roller: VampireFighter,
  purpose: string,
  pool: Pool,
  rolled: Rolled,
  { terms, goalTerms, rules, ...about }: Telling,
  needed: number,
): void {
  const success = rolled.successes > 0;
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
}

export function tellHarmRoll(
  play: VampirePlay,
  exchange: Exchange,
  roller: VampireFighter,
  purpose: "damage" | "soak",
  pool: Pool,
  rolled: Rolled,
  terms: Term[],
): void {
  const added = follows(play.fight.houseRules, "firstSuccessOnlyHits") ? "firstSuccessOnlyHits" : "successesAdd";
  play.record?.({
    type: purpose,
    exchange: exchange.id,
    actor: roller.id,
    target: purpose === "damage" ? exchange.defender?.id : undefined,
    test: poolTest(pool, { ...rolled, botch: false }, terms),
    rules: [purpose, ...(purpose === "damage" ? [added] : []), ...(pool.onesCancel ? ["onesCancelDamage"] : [])],
  });
}

export function tellDamage(play: VampirePlay, exchange: Exchange, damage: number, potence: number): void {
  const { id, attacker, defender, weapon } = exchange;
  const about = { exchange: id, actor: attacker.id, target: defender?.id };
  if (potence > 0) play.record?.({ type: "potence", ...about, data: { potence, damage }, rules: ["potence"] });
  if (defender) return;
  const harm = describeHarm({ levels: damage, damageType: weapon.damageType });
  tell(play, exchange, damage > 0 ? "hit.unsoaked" : "hit.nothing", { harm });
}

/** `unsoaked` is what the `levels` were before any halving. */
export function tellHit(
  play: VampirePlay,
  exchange: Exchange,
  defender: VampireFighter,
  unsoaked: number,
  levels: number,
): void {
  const data = { before: unsoaked, after: levels };
  if (unsoaked > levels)
    play.record?.({ type: "halved", exchange: exchange.id, actor: defender.id, data, rules: ["halved"] });
  tell(play, exchange, `hit.${levels > 0 ? exchange.weapon.damageType : "nothing"}`, { levels });
}
