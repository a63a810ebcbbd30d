// The default choice on a map: pick a target that can be reached, walk to it, and attack.
import { canMove } from "../effects/borne.ts";
import { getFighter, type Fight, type Fighter } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { isActive } from "../fight/standing.ts";
import type { Command } from "../moves/command.ts";
import { findMove } from "../moves/registry.ts";
import { favored } from "../temperament/targets.ts";
import type { WalkGoal, Distance, Ground, Route } from "./ground.ts";
import { CONTACT, type Picks } from "./map-rules.ts";
import { bandsOf, strideOf, walkOf } from "./pace.ts";
import { isWithin, rounded } from "./reach.ts";
import { longestRange, reachOf } from "./targets.ts";

/** A search that finds no way has crossed the whole map, so only the nearest enemies are tried. */
const SEARCHES = 8;
/** The metres by which an archer backs away, where it could go farther. */
const BACK_OFF = 5;
const HERE: Route = { steps: [], metres: 0, arrives: true };

interface Foe extends Distance {
  id: string;
}

interface Plan {
  command: Command;
  picks?: Picks;
  /** None if the command is no attack. */
  goal?: WalkGoal;
  /** None if there is no way. */
  route?: Route;
  /** The metres that can be walked first. */
  spare: number;
  /** The attack can be made on this turn. */
  strikes: boolean;
}

/** One fighter's look at the map. It knows of nobody but those in the fight that it is given. */
export class Approach {
  private readonly foes: Foe[] = [];
  /** The enemies who are on no map, or on another. */
  private readonly elsewhere: string[] = [];
  /** How far the fighter can walk now. */
  private readonly most: number;
  private searches = 0;

  constructor(
    private readonly ruleSet: RuleSet,
    private readonly fight: Fight,
    private readonly fighter: Fighter,
    private readonly ground: Ground,
  ) {
    for (const other of fight.fighters) {
      if (other.side === fighter.side || !isActive(ruleSet, other)) continue;
      const distance = ground.distance(fighter, other);
      if (distance) this.foes.push({ ...distance, id: other.id });
      else this.elsewhere.push(other.id);
    }
    this.foes.sort((a, b) => a.metres - b.metres);
    const allowed = bandsOf(ruleSet, fight, fighter, ground);
    this.most = allowed ? (allowed.bands.at(-1)?.metres ?? 0) : Infinity;
  }

  choice(usual: Command): Command {
    const { ruleSet, fight, fighter, foes, elsewhere } = this;
    const everyone = { targets: [...foes.map(({ id }) => id), ...elsewhere] };
    const [needed] = reachOf(ruleSet, fight, this.intent(everyone));
    if (!needed) return usual;
    const declares = findMove(ruleSet, usual.type)?.declares;
    const isDeclared = !declares && ruleSet.summary(fight, fighter).targets?.includes(needed.target);
    // A blow that is declared is still owed to the last enemy, once fallen.
    if (foes.length === 0 && !isDeclared) return usual;
    const plan = isDeclared ? this.plan() : this.bestPlan();
    if (!plan?.route) {
      if (!isDeclared && elsewhere.length > 0)
        return ruleSet.defaultChoice(fight, fighter, { targets: this.favored(elsewhere) });
      // A step that aims at nobody, such as a stance, can still be taken.
      return declares && ruleSet.map.intent ? usual : { type: "giveUp" };
    }
    // Whoever declares first walks only when the time comes to strike, and its target may have moved by then.
    if (declares) return ruleSet.defaultChoice(fight, fighter, plan.picks && { ...plan.picks, far: !plan.strikes });
    const { steps } = this.retreat(plan) ?? plan.route;
    if (steps.length > 0) return { type: "walk", args: { steps } };
    return plan.strikes || !plan.goal ? plan.command : { type: "pass" };
  }

  private favored(ids: string[]): string[] {
    const { ruleSet, fight, fighter } = this;
    const enemies = ids.map((id) => getFighter(fight, id));
    return favored(ruleSet, fight, fighter, enemies).map(({ id }) => id);
  }

  private intent(picks?: Picks): Command {
    const { ruleSet, fight, fighter } = this;
    return { ...(ruleSet.map.intent ?? ruleSet.defaultChoice)(fight, fighter, picks), fighter: fighter.id };
  }

  private plan(picks?: Picks): Plan {
    const { ruleSet, fight, fighter, ground } = this;
    const command = this.intent(picks);
    const [needed] = reachOf(ruleSet, fight, command);
    if (!needed) return { command, picks, route: HERE, spare: 0, strikes: false };
    const target = getFighter(fight, needed.target);
    const free = ruleSet.map.walking?.spare(fight, fighter, command, strideOf(fight, fighter, ground)) ?? Infinity;
    const spare = canMove(fight, fighter) ? free : Math.min(free, 0);
    const goal = { target, spare, ...(needed.range !== CONTACT && { range: needed.range }) };
    const isThere = ground.distance(fighter, target)?.contact ?? true;
    if (!isThere) this.searches++;
    const route = isThere ? HERE : ground.route(fight, fighter, goal, Math.max(this.most, spare));
    const strikes = !!route?.arrives && rounded(route.metres) <= rounded(spare);
    return { command, picks, goal, route, spare, strikes };
  }

  /** Against one enemy: the best weapon or, if that cannot be brought to bear on this turn, a missile that can. */
  private planAgainst(foe: Foe): Plan {
    const { map } = this.ruleSet;
    const picks = { targets: [foe.id], far: true };
    const best = this.plan(picks);
    if (best.strikes || !best.goal || best.goal.range) return best;
    const missiles = map.weapons(this.fighter.character).filter((weapon) => isWithin(foe, map.rangeOf(weapon)));
    const shot = missiles.length > 0 && this.plan({ ...picks, weapons: missiles.map(({ id }) => id) });
    // An archer who cannot shoot yet holds its ground.
    return shot && (shot.strikes || !shot.goal || !best.route) ? shot : best;
  }

  /** Against the nearest of those whom its temperament favors, unless that is the nearest of all. */
  private hunt(foes: Foe[]): Plan | undefined {
    if (this.fighter.character.temperament === "nearest") return undefined;
    const wanted = this.favored(foes.map(({ id }) => id));
    const prey = foes.find(({ id }) => wanted.includes(id));
    return prey && prey !== foes[0] ? this.planAgainst(prey) : undefined;
  }

  /**
   * An enemy in contact; or, of those who can be struck on this turn, the favored one or the nearest; or else the
   * nearest to whom there is a way.
   */
  private bestPlan(): Plan | undefined {
    const close = this.foes.filter(({ contact }) => contact).map(({ id }) => id);
    const first = close.length > 0 ? this.plan({ targets: this.favored(close) }) : undefined;
    if (first?.goal) return first;
    const farthest =
      this.most + Math.max(longestRange(this.ruleSet, this.fighter), this.ground.space(this.fighter) ?? 0);
    const hunt = this.hunt(this.foes.filter(({ contact, metres }) => !contact && metres <= farthest));
    if (hunt?.strikes) return hunt;
    let later: Plan | undefined;
    let idle = first;
    for (const foe of this.foes.filter(({ contact }) => !contact)) {
      if (this.searches >= SEARCHES || (later && foe.metres > farthest)) break;
      const plan = this.planAgainst(foe);
      if (plan.strikes) return plan;
      if (plan.goal || plan.picks?.weapons) later ??= plan.route && plan;
      else idle ??= plan;
    }
    return later ?? (this.searches === 0 ? idle : undefined);
  }

  /** An archer who has an enemy upon it steps back, once, if it can still shoot afterwards. */
  private retreat({ goal, spare, strikes }: Plan): Route | undefined {
    const { fight, fighter, ground, foes } = this;
    const backsOff = strikes && goal?.range && spare > 0 && foes[0]?.contact && !walkOf(fight, fighter);
    return backsOff ? ground.retreat(fight, fighter, goal, Math.min(spare, BACK_OFF)) : undefined;
  }
}
