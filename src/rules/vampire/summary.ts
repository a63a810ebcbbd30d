import type { Gauge, Offer, Overview, Panel, Resource, Summary } from "../../engine/fight/rule-set.ts";
import { phrase, type Phrase } from "../../engine/phrase.ts";
import { bloodOf, limitsOf } from "./blood.ts";
import { DAMAGE_TYPES, PHYSICAL, staysPassive, type VampireCharacter } from "./character.ts";
import { weaponName } from "./fields.ts";
import { canFight, healable, levelsLeft, marksOf, statusOf, woundPenalty } from "./health.ts";
import { defenseSpec } from "./rolls.ts";
import { HEALTH_LEVELS, namedLevel, trackLength } from "./track.ts";
import { owesAction } from "./turn.ts";
import type { Action, FighterState, Initiative, VampireFight, VampireFighter } from "./types.ts";

export function describeAction(fighter: VampireFighter, { kind, target, weapon, deed }: Action): Phrase {
  if (deed && kind === "other") return phrase("intents.deed", { said: deed.said });
  return phrase(
    `intents.${kind}`,
    kind === "attack" ? { target: { fighter: target }, weapon: weaponName(fighter, weapon) } : undefined,
  );
}

/** Like parts that follow one another are told once, with their number. */
export function describeActions(fighter: VampireFighter, actions: Action[]): Phrase {
  const runs: { action: Action; times: number }[] = [];
  for (const action of actions) {
    const last = runs.at(-1);
    if (last && (["kind", "target", "weapon"] as const).every((key) => last.action[key] === action[key])) last.times++;
    else runs.push({ action, times: 1 });
  }
  const parts = runs.map(({ action, times }) =>
    phrase(times > 1 ? "intents.repeated" : "intents.once", { action: describeAction(fighter, action), times }),
  );
  return phrase(parts.length > 0 ? "intents.once" : "intents.nothing", { action: parts });
}

function rankOf({ fighters }: VampireFight, own: Initiative): Summary["rank"] {
  const { total, rating, rollOffs, moved } = own;
  const tied = fighters.some(
    ({ state: { initiative: other } }) => other !== own && other?.total === total && other.rating === rating,
  );
  const data = { rating, face: total - rating, rollOffs };
  return {
    value: total,
    reason: phrase(`ranks.${moved ? "moved" : tied ? "rolledOff" : "rolled"}`, data),
  };
}

function targetsOf({ fighters }: VampireFight, { id, state }: VampireFighter): string[] {
  const declared = (state.actions ?? []).filter(({ kind, done, deed }) => (kind === "attack" || deed) && !done);
  const struck = state.pace === "acting" ? fighters.filter((other) => other.state.incoming?.attacker === id) : [];
  return [
    ...new Set([
      ...struck.map((other) => other.id),
      ...declared.flatMap(({ target, deed }) => deed?.targets ?? target),
    ]),
  ];
}

export function summary(fight: VampireFight, fighter: VampireFighter): Summary {
  const { character, state, npc } = fighter;
  const { phase } = fight;
  const inTurn = phase === "declare" || phase === "defend" || phase === "resolve";
  const celerity = state.celerity - fight.state.pass;
  const notes = [
    // Everyone reads these, so an NPC's figures stay out.
    !npc && character.nature !== "mortal" && phrase("notes.blood", { blood: bloodOf(character) }),
    ...PHYSICAL.map(
      (attribute) =>
        character.boosts[attribute] > 0 && phrase(`spend.${attribute}`, { points: character.boosts[attribute] }),
    ),
    inTurn && state.count === 0 && phrase("notes.nextTurn"),
    (phase === "prepare" || phase === "declare") &&
      fight.state.pass === 0 &&
      !state.actions &&
      state.count > 1 &&
      phrase("spend.count", { points: state.count }),
    celerity > 0 && phrase("notes.celerity", { celerity }),
    staysPassive(character, state) && phrase("statuses.passive"),
    ...state.defenses.map((defense) =>
      phrase(npc ? "notes.held" : "notes.heldDice", {
        kind: phrase(`rolls.${defense.kind}`),
        dice: Math.max(0, defenseSpec(fight, fighter, defense).count),
      }),
    ),
    state.pace === "delayed" && owesAction(fighter) && phrase("statuses.delayed"),
  ];
  const targets = targetsOf(fight, fighter);
  return {
    intent: state.actions ? describeActions(fighter, state.actions) : undefined,
    targets,
    done: phase === "resolve" && !!state.actions && !owesAction(fighter) && targets.length === 0,
    rank: state.initiative ? rankOf(fight, state.initiative) : undefined,
    mayStepIn: state.pace === "delayed",
    notes: canFight(fighter) ? notes.filter((note) => note !== false) : [],
  };
}

export function panels({ phase, fighters, state: { pass } }: VampireFight): Panel[] {
  if (pass === 0 || phase === "endOfTurn" || !fighters.some(({ state }) => state.celerity >= pass)) return [];
  return [{ title: phrase("celerityPass.title", { pass }), icon: "bolt", lines: [phrase("celerityPass.hint")] }];
}

export function overview({ phase, fighters, state }: VampireFight): Overview {
  const extra = fighters.reduce((most, one) => (canFight(one) ? Math.max(most, one.state.celerity) : most), 0);
  const passes = Array.from({ length: extra > 0 ? extra + 1 : 0 }, (_, pass) => ({
    name: phrase(pass > 0 ? "passes.celerity" : "passes.own", { pass }),
    icon: pass > 0 ? "bolt" : "blade",
    current: pass === state.pass && phase !== "prepare" && phase !== "endOfTurn",
  }));
  if (phase === "prepare" || phase === "endOfTurn") return { passes };
  return { passes, tempo: phrase(phase === "resolve" ? "tempo.highest" : "tempo.lowest") };
}

export function condition({ health, nature }: VampireCharacter): Phrase[] {
  const status = statusOf(health);
  if (status === "dead" || status === "torpor")
    return [phrase(`conditions.${status === "dead" && nature === "vampire" ? "destroyed" : status}`)];
  if (marksOf(health) === 0) return [];
  const penalty = woundPenalty(health);
  const level = phrase(`healthLevels.${namedLevel(health, marksOf(health))}`);
  return [
    status === "standing" && penalty > 0 ? phrase("conditions.hindered", { level, penalty }) : level,
    ...DAMAGE_TYPES.filter((type) => health[type] > 0).map((type) =>
      phrase(`conditions.${type}`, { levels: health[type] }),
    ),
  ];
}

/** Others know the name of its level, and not how long its track is. */
export function gauge({ health }: VampireCharacter, forOwners: boolean): Gauge {
  const left = forOwners ? levelsLeft(health) : HEALTH_LEVELS - namedLevel(health, marksOf(health));
  return { left: statusOf(health) === "standing" ? left : 0, of: forOwners ? trackLength(health) : HEALTH_LEVELS };
}

export function resources(character: VampireCharacter): Resource[] {
  const { value, max } = character.willpower;
  return [
    { name: phrase("fields.blood"), left: bloodOf(character), of: limitsOf(character).pool },
    { name: phrase("fields.willpower.max"), left: value, of: max },
  ];
}

/** New marks are lethal, and the lightest are cleared first. */
export function setGauge({ health }: VampireCharacter, left: number): void {
  const surplus = (): number => marksOf(health) - (trackLength(health) - left);
  if (surplus() < 0) health.lethal -= surplus();
  for (const type of DAMAGE_TYPES) health[type] -= Math.min(surplus(), health[type]);
}

export function statuses(character: VampireCharacter, state?: FighterState): string[] {
  const { health, boosts } = character;
  const status = statusOf(health);
  if (status !== "standing") return status === "dead" ? [] : [status];
  const shown = {
    wounded: woundPenalty(health) > 0,
    boosted: PHYSICAL.some((attribute) => boosts[attribute] > 0),
    celerity: state?.celerity,
    passive: staysPassive(character, state),
    defending: state?.defenses.length,
    delayed: state?.pace === "delayed",
  };
  return Object.entries(shown).flatMap(([id, on]) => (on ? [id] : []));
}

export function care({ character }: VampireFighter): Offer[] {
  const heal = Math.min(healable(character.health), bloodOf(character));
  return [
    { type: "useBlood", args: { heal }, icon: "droplet", label: phrase("aftermath.heal"), asks: true },
    { type: "closeScene", icon: "hourglass-end" },
  ];
}
