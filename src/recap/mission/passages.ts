import { derivedId } from "../../engine/derived-id.ts";
import type { RuleSet } from "../../engine/fight/rule-set.ts";
import type { Account, Viewer } from "../../engine/fight/visibility.ts";
import type { RequestState } from "../../engine/requests/outcome.ts";
import { findRuleSet } from "../../rules/index.ts";
import type { Annals } from "../annals.ts";
import type { Block } from "../blocks.ts";
import type { Reader } from "../fight-teller.ts";
import type { History } from "../moment.ts";
import type { Scene } from "../scenes.ts";

interface Common {
  id: string;
  ruleSet: string;
  /** When it began, on the chat's clock. */
  at: number;
  /** It is for the GM's version alone. */
  whispered?: boolean;
}

/** Something done outside a fight: care, a gift, a reward. */
export interface CardPassage extends Common, Account {
  kind: "card";
}

export interface RequestPassage extends Common, RequestState {
  kind: "request";
  /** Whether its card is still there to be answered. */
  isLive?: boolean;
}

export interface FightPassage extends Common, Pick<History, "isGms"> {
  kind: "fight";
  name?: string;
  annals: Annals;
  /** When each exchange's card was posted, if it was during the mission. */
  times: Record<string, number>;
}

/** One whose stored text cannot be read. */
export interface LostPassage extends Pick<Common, "id" | "at" | "whispered"> {
  kind: "lost";
}

export type Passage = CardPassage | RequestPassage | FightPassage | LostPassage;

export interface Mission {
  name: string;
  passages: Passage[];
}

/** What a post has told of a passage. */
export interface Mark {
  /** Of each scene, or of each round of a fight. */
  digests: Record<string, string>;
  /** How many commands a fight had. */
  count?: number;
}

/** Scenes outside a fight. Those that follow one another share their paragraphs, unless they stand `apart`. */
export interface Interlude {
  at: number;
  ruleSet: string;
  scenes: Scene[];
  apart?: boolean;
}

/** A round of a fight, already told. */
export interface Episode {
  at: number;
  fight: FightPassage;
  blocks: Block[];
  /** Whether a post has told some of this fight. */
  resumes: boolean;
}

/** What a passage gives to a post. */
export interface Contribution {
  parts: (Interlude | Episode)[];
  /** Where a running fight stands: it closes the post. */
  standing?: Episode;
  /** The rolls that are awaited, which come after that. */
  awaited?: Block;
}

/** How one kind of passage is told. With a `posted` mark, only what is new since. */
export interface Telling<P extends Passage> {
  mark(passage: P, viewer: Viewer): Mark;
  tell(passage: P, reader: Reader, posted?: Mark): Contribution;
}

export function ruleSetOf({ ruleSet: id }: Common): RuleSet {
  const ruleSet = findRuleSet(id);
  if (!ruleSet) throw new Error(`No rule set is called "${id}".`);
  return ruleSet;
}

/** It leaves out the cast, so that a new name or portrait is no news. */
export function digestOf(scenes: readonly Scene[]): string {
  return derivedId(JSON.stringify(scenes.map(({ events }) => events))).slice(0, 8);
}
