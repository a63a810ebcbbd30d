// What can be wrong with a stored fight that has the right frame. Each flaw is worded under `damage.flaws`.
import { isRunning, type Fight } from "../../engine/fight/fight.ts";
import type { RuleSet } from "../../engine/fight/rule-set.ts";
import { awaitedIn } from "../../engine/fight/standing.ts";
import { phrase, type Phrase, type Value } from "../../engine/phrase.ts";
import { findRuleSet } from "../../rules/index.ts";
import type { Narrator } from "../../words/narrator.ts";
import type { StoredFight } from "./models/fight.ts";

interface Subject {
  ruleSet: RuleSet;
  fight: Fight;
}

export const UNREADABLE = phrase("damage.flaws.unreadable");
const INCOHERENT = phrase("damage.flaws.incoherent");

export function unknownName({ fight }: StoredFight): Phrase | undefined {
  if (!fight) return undefined;
  const ruleSet = findRuleSet(fight.ruleSet);
  if (!ruleSet) return phrase("damage.flaws.ruleSet", { found: fight.ruleSet });
  const phases = ["setup", "over", ...Object.keys(ruleSet.phases)];
  return phases.includes(fight.phase) ? undefined : phrase("damage.flaws.phase", { found: fight.phase });
}

const kindOf = (value: unknown): string => (Array.isArray(value) ? "array" : value === null ? "null" : typeof value);

/** Whether a state has each field that a new one starts with, and of the same kind. */
function fits(state: object, initial: object): boolean {
  const kinds = new Map(Object.entries(state).map(([key, value]) => [key, kindOf(value)]));
  return Object.entries(initial).every(
    ([key, value]) => value === null || value === undefined || kinds.get(key) === kindOf(value),
  );
}

/** What the tracker and the sheets will ask the rules of a fight, and then say. */
function wordsAbout(ruleSet: RuleSet, fight: Fight): (Value | undefined)[] {
  awaitedIn(ruleSet, fight);
  const panels = ruleSet.panels?.(fight).flatMap(({ title, lines }) => [title, ...lines]) ?? [];
  const rows = fight.fighters.flatMap((fighter) => {
    ruleSet.statuses(fighter.character, fighter.state);
    const { intent, rank, notes = [], ownNotes = [] } = isRunning(fight) ? ruleSet.summary(fight, fighter) : {};
    const offered = fight.phase === "setup" ? [] : ruleSet.offers(fight, fighter, undefined);
    const offers = offered.flatMap(({ label, detail }) => [label, detail]);
    return [phrase(`sides.${fighter.side}`), intent, rank?.value, rank?.reason, ...notes, ...ownNotes, ...offers];
  });
  return [...panels, ...rows];
}

/** Only its rule set knows the inside of a state, so the fight is tried out before anything is drawn from it. */
export function incoherence(
  load: () => Subject | undefined,
  narratorFor: (subject: Subject) => Narrator,
): Phrase | undefined {
  try {
    const loaded = load();
    if (!loaded) return undefined;
    const { ruleSet, fight } = loaded;
    const initial = ruleSet.fighterState(fight);
    if (!fits(fight.state, ruleSet.fightState()) || !fight.fighters.every(({ state }) => fits(state, initial)))
      return INCOHERENT;
    const narrator = narratorFor(loaded);
    for (const value of wordsAbout(ruleSet, fight)) if (value !== undefined) narrator.say(value);
    return undefined;
  } catch (error) {
    console.warn(error);
    return INCOHERENT;
  }
}
