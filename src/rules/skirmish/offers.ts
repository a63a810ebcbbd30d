import { mention, mentionItem, phrase } from "../../engine/phrase.ts";
import type { Offer } from "../../engine/fight/rule-set.ts";
import { weaponsOf } from "./character.ts";
import { canFight } from "./health.ts";
import { mayRally, rallyExchange } from "./heroics.ts";
import { phases } from "./phases.ts";
import { spoilsOf } from "./trophies.ts";
import { inBattle } from "./turn.ts";
import { BENEFITS, type SkirmishFight, type SkirmishFighter } from "./types.ts";

const REACH_ICONS = { melee: "blade", short: "location-crosshairs", long: "bullseye" };
const BENEFIT_ICONS = { first: "bolt", riposte: "shield-halved", strength: "hand-fist" };

function pass(label: string): Offer {
  return { type: "pass", label: phrase(`moves.${label}`), icon: "forward-step" };
}

function heroics(fight: SkirmishFight, fighter: SkirmishFighter): Offer[] {
  if (fighter.state.heroic !== "choosing") {
    if (!mayRally(fight, fighter)) return canFight(fighter) ? [{ type: "heroic", icon: "flag", minor: true }] : [];
    return [{ type: "heroic", icon: "flag" }, pass("decline")];
  }
  return BENEFITS.map((benefit) => ({
    type: "inspire",
    args: { benefit },
    label: phrase(`benefits.${benefit}`),
    icon: BENEFIT_ICONS[benefit],
    exchange: rallyExchange(fight, fighter),
  }));
}

function actions(fighter: SkirmishFighter, target: SkirmishFighter | undefined): Offer[] {
  const { prone, pushed, challenged } = fighter.state;
  if (prone) return [{ type: "stand", icon: "person-arrow-up-from-line" }];
  const aim = { target: target?.id };
  const attacks = weaponsOf(fighter.character).map((weapon): Offer => ({
    type: "attack",
    args: { ...aim, weapon: weapon.id },
    label: mentionItem(fighter, weapon),
    icon: REACH_ICONS[weapon.reach],
    aimed: true,
  }));
  const tempting = target?.character.powerful && !challenged;
  return [
    ...attacks,
    { type: "challenge", args: aim, icon: "hand-point-right", aimed: true, minor: !tempting },
    { type: "move", label: phrase(pushed ? "moves.closeIn" : "moves.move"), icon: "shoe-prints" },
    { type: "jump", icon: "person-running", minor: true },
    { type: "spell", icon: "wand-sparkles", asks: true, minor: attacks.length > 0 },
    pass("endTurn"),
  ];
}

function spoils(fight: SkirmishFight, winner: SkirmishFighter): Offer[] {
  return fight.fighters
    .filter((loser) => loser.state.beaten?.by === winner.id && spoilsOf(loser).length > 0)
    .map((loser) => ({
      type: "trophies",
      args: { loser: loser.id, more: true },
      label: phrase("moves.trophiesOf", { loser: mention(loser) }),
      icon: "trophy",
      asks: true,
      exchange: loser.state.beaten?.exchange,
    }));
}

function turnOffers(fight: SkirmishFight, fighter: SkirmishFighter, target: SkirmishFighter | undefined): Offer[] {
  if (fight.phase === "heroic") return heroics(fight, fighter);
  if (fight.phase === "actions") return inBattle(fight, fighter) ? actions(fighter, target) : [];
  return fight.phase === "special" && phases.special.awaited(fight)[0] === fighter
    ? [{ type: "clash", icon: "blade" }]
    : [];
}

export function offers(fight: SkirmishFight, fighter: SkirmishFighter, target: SkirmishFighter | undefined): Offer[] {
  return [
    ...turnOffers(fight, fighter, target),
    ...spoils(fight, fighter),
    { type: "event", icon: "cloud-bolt", asks: true, minor: true },
  ];
}
