import type { Fight } from "../../engine/fight/fight.ts";
import { createFight, join, type Entrant } from "../../engine/fight/roster.ts";
import type { RuleSet } from "../../engine/fight/rule-set.ts";
import type { Cast } from "../../engine/fight/visibility.ts";
import { diff, isLasting } from "../../engine/history/changes.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { Phrase } from "../../engine/phrase.ts";
import { ruleSetOfType } from "../../rules/documents.ts";
import { findRuleSet } from "../../rules/index.ts";
import { houseRulesOf } from "../settings.ts";
import { byName, narratorFor } from "../words.ts";
import { careOf } from "./care-settings.ts";
import { saveCharacter } from "./characters.ts";
import { castMemberFor, sideOf, usualSide } from "./combatants.ts";
import { incoherence, unknownName, UNREADABLE } from "./flaws.ts";
import { doneUpTo } from "./journal-document.ts";
import { FightModel, type StoredFight } from "./models/fight.ts";
import { placeOf } from "./places.ts";
import { writeToEach } from "./write.ts";

/** A fight as the rules see it, with the people and the documents behind its fighters' ids. */
export interface LoadedFight {
  ruleSet: RuleSet;
  fight: Fight;
  cast: Cast;
  actors: Map<string, Actor>;
}

export interface LoadedCombat extends LoadedFight, Omit<StoredFight, "fight"> {
  combat: Combat;
}

/** What each fight stored when it was last found sound. */
const lastSound = new WeakMap<Combat, { text: unknown; seq: number }>();

/** What would be wrong with a combat that stored this. */
export function flawIn(combat: Combat, stored: StoredFight): Phrase | undefined {
  return unknownName(stored) ?? incoherence(() => withActors(combat, stored), narratorFor);
}

/** What is wrong with a combat's stored fight, if anything. */
export function flawOf(combat: Combat): Phrase | undefined {
  const { system } = combat;
  const sound = lastSound.get(combat);
  if (!(system instanceof FightModel) || sound?.text === system.fight) return undefined;
  const stored = system.parsed;
  // With no fight in it, the text is either new or has been emptied.
  if (!stored?.fight) return !stored || (combat.round > 0 && doneUpTo(combat) > 0) ? UNREADABLE : undefined;
  // Only the referee raises the number. Trying each of its writes would cost a large fight tens of milliseconds a click.
  const flaw = sound && stored.seq > sound.seq ? unknownName(stored) : flawIn(combat, stored);
  if (!flaw) lastSound.set(combat, { text: system.fight, seq: stored.seq });
  return flaw;
}

/** Nothing if it is damaged, or if the combat is of a module's own type. */
function readFight(combat: Combat): StoredFight | undefined {
  return combat.system instanceof FightModel && !flawOf(combat) ? combat.system.parsed : undefined;
}

export function storedFight(combat: Combat): StoredFight {
  return readFight(combat) ?? { seq: 0 };
}

export function serializeFight({ seq, held, autoNpcs, answers, fight }: StoredFight): string {
  const fighters = fight?.fighters.map(({ id, side, presence, state }) => ({ id, side, presence, state }));
  return JSON.stringify({ seq, held, autoNpcs, answers, fight: fight && { ...fight, fighters } });
}

/** The first combatant fixes the rule set, for good once the fight has started. */
export function ruleSetOfCombat(combat: Combat, { fight } = storedFight(combat)): RuleSet | undefined {
  if (fight && fight.phase !== "setup") return findRuleSet(fight.ruleSet);
  return ruleSetOfType(combat.combatants.find((combatant) => !!ruleSetOfType(combatant.actor?.type))?.actor?.type);
}

export function entrantOf(id: string, actor: Actor, side?: string): Entrant {
  const { npc } = actor.system;
  return { id, npc, side: side ?? usualSide(actor), character: actor.system.toCharacter() };
}

/** Reads the fight's state and its actors. Nothing if it is damaged, or has no fighter yet. */
export function loadCombat(combat: Combat): LoadedCombat | undefined {
  const stored = readFight(combat);
  return stored && withActors(combat, stored);
}

/** Reconciles the roster: the removed are gone, latecomers come last. */
export function withActors(combat: Combat, stored: StoredFight): LoadedCombat | undefined {
  const ruleSet = ruleSetOfCombat(combat, stored);
  if (!ruleSet) return undefined;
  const cast: Cast = {};
  const actors = new Map<string, Actor>();
  const entrants = new Map<string, Entrant>();
  const uuids = new Set<string>();
  for (const combatant of combat.combatants) {
    const { id, actor } = combatant;
    if (!id || !actor || ruleSetOfType(actor.type) !== ruleSet) continue;
    if (uuids.has(actor.uuid) || uuids.size >= LIMITS.fighters) continue;
    uuids.add(actor.uuid);
    actors.set(id, actor);
    cast[id] = castMemberFor(combatant, actor);
    entrants.set(id, entrantOf(id, actor, sideOf(combatant)));
  }

  const saved = stored.fight?.ruleSet === ruleSet.id ? stored.fight : createFight(ruleSet, []);
  const fight: Fight = {
    ...saved,
    houseRules: saved.phase === "setup" ? houseRulesOf(ruleSet) : saved.houseRules,
    ...(saved.phase === "setup" && { care: careOf(ruleSet) }),
    fighters: saved.fighters.flatMap((kept) => {
      const entrant = entrants.get(kept.id);
      entrants.delete(kept.id);
      return entrant ? [{ ...entrant, ...kept }] : [];
    }),
  };
  const compare = byName();
  const named = [...entrants.values()].map((entrant) => ({ entrant, name: cast[entrant.id]?.name ?? "" }));
  named.sort((a, b) => a.entrant.side.localeCompare(b.entrant.side) || compare(a, b));
  for (const { entrant } of named) join(ruleSet, fight, entrant);
  for (const fighter of fight.fighters) {
    const token = combat.combatants.get(fighter.id)?.token;
    if (token) fighter.place = placeOf(token);
  }
  return { ...stored, ruleSet, fight, cast, actors, combat };
}

/** Makes the actors hold the characters of `wanted`, which differs in nothing else. `guard` runs before each write. */
export async function saveCharacters(loaded: LoadedFight, wanted: Fight, guard?: () => void): Promise<void> {
  const byActor = Map.groupBy(diff(loaded.fight, wanted).filter(isLasting), ({ path }) =>
    loaded.actors.get(path[1] ?? ""),
  );
  const changed = [...byActor.keys()].filter((actor) => actor !== undefined);
  await writeToEach(changed, (actor) => {
    const inside = (byActor.get(actor) ?? []).map((change) => ({ ...change, path: change.path.slice(3) }));
    return saveCharacter(loaded.ruleSet, actor, inside, guard);
  });
}

export function isOver(combat: Combat): boolean {
  return storedFight(combat).fight?.phase === "over";
}
