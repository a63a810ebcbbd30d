import type { CareSettings } from "../care/care.ts";
import type { Effect, ItemEffect, SharedEffect } from "../effects/effect.ts";
import { readImprovised } from "../improvising/weapon.ts";
import type { Place } from "../map/ground.ts";
import { mentionItem, phrase, refuse, type Value } from "../phrase.ts";
import type { Infer, Schema } from "../schema.ts";
import type { Flight, Temperament } from "../temperament/temperament.ts";
import type { TraitDefinition } from "../traits/definition.ts";

/** An owned item: its stored data, with its id, type (without the rule set's prefix) and name. */
export interface Item {
  id: string;
  type: string;
  name: string;
  effects?: ItemEffect[];
  /** 0 where it is missing, as in an older journal. */
  price?: number;
  /** Part of its bearer's body, so that it never changes hands. */
  natural?: boolean;
}

/** An owned item of type `T`, or of any type, given the schema of each. */
export type Owned<Schemas extends Record<string, Schema>, T = keyof Schemas> = T extends keyof Schemas
  ? Item & { type: T } & Infer<Schemas[T]>
  : never;

/** The lasting facts of an actor: its stored data and its items. Whatever a rule changes here is saved. */
export interface Character {
  items: Item[];
  /** Missing rather than empty, as are `shifts`. */
  effects?: Effect[];
  /** How far effects have moved each trait from its stored value, by path. */
  shifts?: Record<string, number>;
  /** What macros and modules have added to its traits, which hold it already. */
  outside?: { name: string; path: string; amount: number }[];
  /** 0 where it is missing, as in an older journal. */
  purse?: number;
  /** Only an NPC has these two, and none does in an older journal. */
  temperament?: Temperament;
  flees?: Flight;
  /** A value for each of `traitDefinitions`, by id. Both are missing in a world that defines no trait. */
  traits?: Record<string, number | string>;
  /** The world's, lent to each character so that the rules read nothing else. They are never saved on it. */
  traitDefinitions?: readonly TraitDefinition[];
}

/** The types that a rule set brings. */
export interface Shape {
  character: Character;
  fighterState: object;
  fightState: object;
  phase: string;
  houseRule: string;
  harm: object;
}

export const PRESENCES = ["present", "fled", "surrendered"] as const;
export type Presence = (typeof PRESENCES)[number];

export interface Fighter<S extends Shape = Shape> {
  readonly id: string;
  readonly npc: boolean;
  side: string;
  presence: Presence;
  /** Only in the simulator: it is hidden from the heroes until it strikes. */
  lurks?: boolean;
  character: S["character"];
  /** Read from its token, as the character is from its actor. Whatever a rule changes here moves the token. */
  place?: Place;
  /** What lasts no longer than the fight. Plain JSON. */
  state: S["fighterState"];
}

/** The drags that one fighter has made since anyone acted, in metres. */
export interface Walk {
  fighter: string;
  walked: number;
  /** Paid for, and still to be walked. */
  left: number;
  /** The card that tells of it. */
  exchange?: string;
}

export interface Fight<S extends Shape = Shape> {
  readonly ruleSet: string;
  readonly houseRules: readonly S["houseRule"][];
  /** 0 until the fight starts. */
  round: number;
  phase: S["phase"] | "setup" | "over";
  /** In acting order: a rule set with initiative sorts this list, and the GM may reorder it. */
  fighters: Fighter<S>[];
  state: S["fightState"];
  /** What the GM had set when the fight started, if anything. */
  readonly care?: CareSettings;
  /** Who holds each fighter, and where the two then stood. */
  holds?: Record<string, { by: string; places: string }>;
  /** The enemy whom each fighter last went for, which temperaments read. */
  aims?: Record<string, string>;
  /** Only on a map. */
  walk?: Walk;
  /** Those on a side, or on everyone. */
  effects?: SharedEffect[];
  /** Only on the simulator's own copy, until an effect is given: there is none to look for. */
  effectless?: boolean;
}

export function isRunning(fight: Pick<Fight, "phase">): boolean {
  return fight.phase !== "setup" && fight.phase !== "over";
}

/** The GM can remove a fighter at any time, so an id kept in the state may name nobody. */
export function findFighter<S extends Shape>(fight: Fight<S>, id: string | undefined): Fighter<S> | undefined {
  return id === undefined ? undefined : fight.fighters.find((fighter) => fighter.id === id);
}

export function getFighter<S extends Shape>(fight: Fight<S>, id: string | undefined): Fighter<S> {
  return findFighter(fight, id) ?? refuse("missingFighter");
}

type ItemOf<C extends Character, T> = Extract<C["items"][number], { type: T }>;

export function itemsOf<C extends Character, T extends C["items"][number]["type"]>(
  character: C,
  type: T,
): ItemOf<C, T>[] {
  return character.items.filter((item) => item.type === type) as ItemOf<C, T>[];
}

/** The name of one of a fighter's items. `otherwise` is the key of what to say if there is none. */
export function itemName(owner: Fighter, id: string | undefined, otherwise: string): Value {
  const item = owner.character.items.find((one) => one.id === id) ?? readImprovised(id);
  return item ? mentionItem(owner, item) : phrase(otherwise);
}

export function findItem<C extends Character, T extends C["items"][number]["type"]>(
  character: C,
  type: T,
  id: string | undefined,
): ItemOf<C, T> | undefined {
  return character.items.find((item) => item.id === id && item.type === type) as ItemOf<C, T> | undefined;
}
