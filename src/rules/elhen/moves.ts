import * as v from "valibot";
import { canAct } from "../../engine/effects/borne.ts";
import { findFighter } from "../../engine/fight/fight.ts";
import { movesOf } from "../../engine/fight/rule-set.ts";
import type { Reach } from "../../engine/map/map-rules.ts";
import { aimArgs, forbidsTarget, getTarget, reaching, type Aim } from "../../engine/moves/aim.ts";
import { targetField } from "../../engine/moves/form.ts";
import { mention, refusal, refuse, type Phrase } from "../../engine/phrase.ts";
import { integer } from "../../engine/schema.ts";
import { landBlow, rollAttack, rollCheck, tell } from "./attack.ts";
import { findWeapon, FISTS, rangeOf, weaponOf } from "./character.ts";
import { checkOdds } from "./checks.ts";
import { adjustmentArgs, skillFields, weaponField, weaponName } from "./fields.ts";
import { rollKnockOut } from "./harm.ts";
import { canFight, vitality } from "./health.ts";
import { pause, takeCare } from "./nursing.ts";
import { attackOdds } from "./odds.ts";
import { landBlows } from "./phases.ts";
import { dodgeSpec } from "./rolls.ts";
import { attackOf, blowsAgainst, exchangeId } from "./turn.ts";
import { INTENTS, type Elhen, type ElhenFight, type ElhenFighter, type Intent } from "./types.ts";

const move = movesOf<Elhen>();

function forbidsAttack(fighter: ElhenFighter, { target, weapon }: Partial<Intent>): Phrase | undefined {
  if (target === fighter.id) return refusal("selfTarget");
  const turns = weapon ? fighter.state.reloading[weapon] : 0;
  return turns ? refusal("unloaded", { weapon: weaponName(fighter, weapon), turns }) : undefined;
}

function reachOf({ character }: ElhenFighter, { target, weapon }: Aim): Reach[] {
  return reaching(target, rangeOf(findWeapon(character, weapon) ?? FISTS));
}

/** A dodge serves in close combat only, and in a sequential turn only while the dodger stands. */
function dodges(fight: ElhenFight, defender: ElhenFighter | undefined): boolean {
  if (!defender || (defender.state.intent?.kind !== "dodge" && !defender.state.dodge) || !canAct(fight, defender))
    return false;
  return !fight.houseRules.includes("sequentialTurn") || canFight(defender);
}

const declare = move({
  args: v.strictObject({ kind: v.picklist(INTENTS), ...aimArgs }),
  phases: ["declare"],
  forbids(fight, fighter, intent) {
    if (!canFight(fighter)) return refusal("outOfFight", { actor: mention(fighter) });
    if (intent.kind === "reload") return fighter.state.reloading[intent.weapon ?? ""] ? undefined : refusal("loaded");
    if (intent.kind !== "attack") return undefined;
    const target = getTarget(fight, intent.target);
    return forbidsTarget(fighter, target) ?? forbidsAttack(fighter, intent);
  },
  form: (_fight, fighter, { kind, weapon }) => (kind === "attack" ? [targetField, weaponField(fighter, weapon)] : []),
  reach: (_fight, fighter, intent) => (intent.kind === "attack" ? reachOf(fighter, intent) : []),
  declares: true,
  odds(fight, fighter, { kind, target, weapon }) {
    if (kind === "dodge") return checkOdds(dodgeSpec(fight, fighter));
    if (kind !== "attack") return undefined;
    const attack = {
      attacker: fighter,
      defender: findFighter(fight, target),
      weapon: weaponOf(fighter.character, weapon),
    };
    return attackOdds(fight, attack, {}, false);
  },
  apply(context, fighter, intent) {
    const { fight } = context;
    weaponOf(fighter.character, intent.weapon);
    fighter.state.intent = { ...intent };
    context.record({ type: "declared", role: "quiet", exchange: exchangeId(fight, fighter), actor: fighter.id });
  },
});

/** The declared aim, unless the command gives another target, or the weapon is gone and it gives another. */
function aimOf({ state, character }: ElhenFighter, args: Aim): Partial<Intent> {
  const declared = state.intent?.weapon;
  const lost = declared !== undefined && !findWeapon(character, declared);
  return { target: args.target ?? state.intent?.target, weapon: lost ? args.weapon : (args.weapon ?? declared) };
}

const attack = move({
  args: v.strictObject({
    ...adjustmentArgs,
    hugeTarget: v.optional(v.boolean()),
    ...aimArgs,
  }),
  phases: ["resolve"],
  whenAwaited: true,
  forbids(fight, fighter, args) {
    const { intent } = fighter.state;
    if (intent?.kind !== "attack") return refusal("notDeclared");
    const aim = aimOf(fighter, args);
    const retargets = aim.target !== intent.target && findFighter(fight, intent.target);
    const rearms = aim.weapon !== intent.weapon && (!intent.weapon || findWeapon(fighter.character, intent.weapon));
    return retargets || rearms ? refusal("notDeclared") : forbidsAttack(fighter, aim);
  },
  warns({ fighters }, { state, character }) {
    if (!fighters.some((other) => other.id === state.intent?.target)) return refusal("missingTarget");
    return state.intent?.weapon && !findWeapon(character, state.intent.weapon) ? refusal("missingWeapon") : undefined;
  },
  reach: (_fight, fighter, args) => reachOf(fighter, aimOf(fighter, args)),
  form(fight, fighter, args) {
    const { intent } = fighter.state;
    const { weapon } = aimOf(fighter, args);
    return [
      ...(findFighter(fight, intent?.target) ? [] : [targetField]),
      ...(!intent?.weapon || findWeapon(fighter.character, intent.weapon) ? [] : [weaponField(fighter, weapon)]),
      ...skillFields(fighter, (findWeapon(fighter.character, weapon) ?? FISTS).form),
    ];
  },
  odds(fight, fighter, args) {
    const attack = attackOf(fight, fighter, aimOf(fighter, args));
    return attackOdds(fight, attack, args, dodges(fight, attack.defender));
  },
  apply(context, fighter, args) {
    const { fight } = context;
    const aim = aimOf(fighter, args);
    const made = attackOf(fight, fighter, aim);
    const defender = made.defender ?? refuse("missingTarget");
    const weapon = weaponOf(fighter.character, aim.weapon);
    fighter.state.acted = true;
    if (aim.weapon && weapon.reload > 0) fighter.state.reloading[aim.weapon] = weapon.reload;
    const { success, margin } = rollAttack(context, made, args);
    if (!success) return;
    if (weapon.form === "ranged" || !dodges(fight, defender)) return landBlow(context, made, margin);
    if (defender.state.dodge) return landBlow(context, made, margin, defender.state.dodge);
    fighter.state.blow = { target: defender.id, weapon: aim.weapon, margin };
    tell(context, made, "threatens");
  },
});

const dodge = move({
  args: v.strictObject(adjustmentArgs),
  phases: ["resolve"],
  whenAwaited: true,
  shared: true,
  forbids: (_fight, { state }) => (state.intent?.kind === "dodge" ? undefined : refusal("notDeclared")),
  form: (_fight, fighter) => skillFields(fighter, "dodge"),
  odds: (fight, fighter, args) => checkOdds(dodgeSpec(fight, fighter, args)),
  apply(context, fighter, args) {
    const [first] = blowsAgainst(context.fight, fighter);
    const details = { exchange: first && exchangeId(context.fight, first), rules: ["dodge", "oneDodge"] };
    const { fumble: _fumble, ...check } = rollCheck(context, dodgeSpec(context.fight, fighter, args), details);
    fighter.state.dodge = check;
    landBlows(context, fighter);
  },
});

const KNOCK_OUT_DICE = 5;

/** Rolls the length of a knock-out anew, with as many dice as the GM picks. */
const prolong = move({
  args: v.strictObject({ dice: integer(1, KNOCK_OUT_DICE) }),
  phases: ["declare", "resolve", "over"],
  gmOnly: true,
  form: () => [{ kind: "number", name: "dice", min: 1, max: KNOCK_OUT_DICE }],
  apply(context, fighter, { dice }) {
    if (vitality(fighter.character) !== "down") refuse("notKnockedOut", { actor: mention(fighter) });
    rollKnockOut(context, fighter, dice);
  },
});

export const moves = { declare, attack, dodge, prolong, pause, takeCare };
