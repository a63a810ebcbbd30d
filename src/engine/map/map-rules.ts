import type { Fight, Fighter, Item, Shape } from "../fight/fight.ts";
import type { Command } from "../moves/command.ts";
import type { Phrase } from "../phrase.ts";

/** The range of what needs contact. */
export const CONTACT = 0;

/** A weapon's range in metres. A missile weapon that gives none reaches anywhere. */
export function weaponRange({ range }: { range: number }, isMissile: boolean): number {
  return isMissile ? range || Infinity : CONTACT;
}

/** What a move needs of the map: its target within a range. */
export interface Reach {
  target: string;
  range: number;
  /** The key of its refusal, for what is no weapon. */
  tooFar?: string;
}

/** Everyone within so many metres of a fighter. */
export interface Area {
  center: string;
  radius: number;
}

/** A walk of up to so many metres from where the fighter stands, and its price. */
export interface Band {
  metres: number;
  actions: number;
  /** By default, the price in words. */
  label?: Phrase;
}

/** How far a fighter may walk. */
export interface Pace {
  /** Shortest first. */
  bands: Band[];
  /** What is wrong with going farther. By default, that it is too far. */
  beyond?: Phrase;
  /** Going farther is only warned of, even where distance binds. */
  lenient?: boolean;
}

/** Where a fighter's walk stands, in metres. */
export interface Stride {
  walked: number;
  /** Paid for, and still to be walked. */
  left: number;
  /** One space of the map. */
  space: number;
}

export interface Walking<S extends Shape = Shape> {
  /** The rule that a walk cites. */
  rule: string;
  /** What the fighter could walk on its turn, beyond what it has paid for. Each band counts that in. */
  pace(fight: Fight<S>, fighter: Fighter<S>, stride: Stride): Pace;
  /** Called for every walk, even one that is free. */
  pay(fighter: Fighter<S>, actions: number): void;
  /** The metres that the fighter can walk and still make this attack on the same turn. Below 0 if it cannot attack. */
  spare(fight: Fight<S>, fighter: Fighter<S>, attack: Command, stride: Stride): number;
}

/** What the map, or a temperament, leaves a default choice to pick from. */
export interface Picks {
  targets: readonly string[];
  /** By default, any. */
  weapons?: readonly string[];
  /** The fighter would have to walk first. */
  far?: boolean;
  /** No map had a say. */
  mapless?: boolean;
}

export function mayTarget(picks: Picks | undefined, { id }: Fighter): boolean {
  return !picks || picks.targets.includes(id);
}

/** No id is bare hands. */
export function mayWield(picks: Picks | undefined, weapon = ""): boolean {
  return !picks?.weapons || picks.weapons.includes(weapon);
}

/** What a rule set makes of a map. */
export interface MapRules<S extends Shape = Shape> {
  /** The weapons that a character can attack with. */
  weapons(character: S["character"]): Item[];
  /** `CONTACT`, or metres. */
  rangeOf(weapon: object): number;
  /** Its text counts distance: what is out of reach is refused where distance binds. Any other only warns. */
  strict?: boolean;
  /** An attack may end with its attacker pushed back. */
  pushes?: boolean;
  /** With none, moving is free. */
  walking?: Walking<S>;
  /** The attack that a fighter has in mind, where `defaultChoice` may first give a step towards it. */
  intent?(fight: Fight<S>, fighter: Fighter<S>, picks?: Picks): Command;
}
