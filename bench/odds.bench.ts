import { forecast } from "../src/engine/moves/choices.ts";
import { seededDice } from "../src/engine/rolls/dice.ts";
import { judgeMove } from "../src/engine/moves/judge.ts";
import { RuleContext } from "../src/engine/moves/context.ts";
import { defenseOf } from "../src/rules/vampire/rolls.ts";
import type { Weapon } from "../src/rules/vampire/character.ts";
import { landBlow, rollAttack, rollDefense } from "../src/rules/vampire/attack.ts";
import { boutOf, mara } from "../src/rules/vampire/fixtures.ts";
import { vampire } from "../src/rules/vampire/index.ts";
import type { VampireFighter, VampireContext } from "../src/rules/vampire/types.ts";
import { ms, race, report, times } from "./measure.ts";

const SAMPLES = 10_000;
const REPEATS = 50;

// Every trait at 5 and raised by blood, a battle axe, the best armor, and a specialty whose 10s add dice.
const traits = {
  attributes: { strength: 5, dexterity: 5, stamina: 5 },
  boosts: { strength: 1, dexterity: 1, stamina: 1 },
  abilities: { melee: 5, dodge: 5 },
  disciplines: { potence: 5, fortitude: 5 },
};
const bout = boutOf({
  a: mara(traits, [{ type: "weapon", damage: 4 }]),
  b: mara(traits, [{ type: "armor", protection: 5 }]),
});
bout.play({ type: "declare", fighter: "b", args: { kind: "dodge" } });
bout.play({ type: "declare", fighter: "a", args: { target: "b" } });

const { fight } = bout;
const args = { specialty: true };
const exact = (): unknown =>
  forecast(fight, () => judgeMove(vampire, fight, { type: "attack", fighter: "a", args })).odds?.outcomes;
if (!exact()) throw new Error("The attack has no odds.");

/** The engine's own rolls and nothing else: no copy of the fight, no events, and the harm is waived. */
function sample(): void {
  const context = new RuleContext(vampire, fight, seededDice(1), { direct: [] }) as unknown as VampireContext;
  const [attacker, defender] = fight.fighters as [VampireFighter, VampireFighter];
  const attack = { exchange: "", attacker, defender, weapon: attacker.character.items[0] as Weapon };
  const dodge = defenseOf(defender.character, "dodge", 0);
  for (let i = 0; i < SAMPLES; i++) {
    const hits = rollAttack(context, attack, 0, args);
    const net = hits > 0 ? rollDefense(context, attack, defender, dodge, {}, hits) : 0;
    if (net > 0) landBlow(context, attack, net);
  }
}

const spent = race({ exact: () => Array.from({ length: REPEATS }, exact), sample });
const once = spent.exact / REPEATS;
report("The exact odds of the largest ordinary Vampire exchange cost less than sampling it", once < spent.sample, {
  "exact odds": ms(once),
  [`${SAMPLES} samples`]: ms(spent.sample),
  "samples / exact": times(spent.sample / once),
});
