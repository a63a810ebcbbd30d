import { findFighter } from "../../engine/fight/fight.ts";
import type { Answer, Answers } from "../../engine/moves/answers.ts";
import type { Command } from "../../engine/moves/command.ts";
import { phrase, type Value } from "../../engine/phrase.ts";
import { weaponName } from "./fields.ts";
import { canFight } from "./health.ts";
import { owedDeed, owesAttack } from "./turn.ts";
import type { Elhen, ElhenFight, ElhenFighter, Intent } from "./types.ts";

/** Last turn's dodge, or its attack while that target stands. */
const again: Answer<Elhen> = (fight, _fighter, recent) => {
  const args = recent.findLast(({ type }) => type === "declare")?.args;
  const { kind, target }: Partial<Intent> = args ?? {};
  const foe = findFighter(fight, target);
  const holds = kind === "dodge" || (kind === "attack" && foe && canFight(foe));
  return fight.phase === "declare" && holds ? { type: "declare", args } : undefined;
};

/** No sole answer: the column and the bonus of any roll are the GM's to give, before the die. */
const roll: Answer<Elhen> = (fight, fighter) => {
  if (fight.phase !== "resolve") return undefined;
  const deed = owedDeed(fight, fighter);
  if (deed) return { type: deed.type, args: deed.args };
  if (!owesAttack(fight, fighter)) return { type: "dodge" };
  return findFighter(fight, fighter.state.intent?.target)?.presence === "present" ? { type: "attack" } : undefined;
};

function describe(_fight: ElhenFight, fighter: ElhenFighter, { type, args }: Command): Value | undefined {
  const intent: Partial<Intent> | undefined = type === "declare" ? args : fighter.state.intent;
  if (type === "pass" || !intent?.kind) return undefined;
  const { kind, target = "", weapon } = intent;
  return phrase(`intents.${kind}`, { target: { fighter: target }, weapon: weaponName(fighter, weapon) });
}

export const answers: Answers<Elhen> = { standing: { again, roll }, describe };
