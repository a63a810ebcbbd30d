import type { Fight, Fighter } from "../fight/fight.ts";

/** Where a token stands. The rules keep it and compare it, and only the map can read it. */
export type Place = string;

/** How far apart two fighters are. */
export interface Distance {
  metres: number;
  contact: boolean;
}

/** A walk, from the walker's place. */
export interface Route {
  /** Its corners, in order, then its end. Empty if the walker is already there. */
  steps: Place[];
  metres: number;
  /** False if the metres allowed ran out on the way. */
  arrives: boolean;
}

/** Where a walker wants to be: in contact with a target or, given a range in metres, within it and in sight. */
export interface WalkGoal {
  target: Fighter;
  range?: number;
  /** The metres that can be walked with a blow still to strike: no detour is worth more. */
  spare?: number;
}

/** What the rules may ask of the map. Each answer is worked out from the places in the fight that it is given. */
export interface Ground {
  /** Whether what is out of reach is refused, rather than warned of, in a rule set that counts distance. */
  binds: boolean;
  /** The metres in one space of the fighter's scene. Nothing if the fighter is on no map. */
  space(fighter: Fighter): number | undefined;
  /** Nothing unless both are on one map. */
  distance(from: Fighter, to: Fighter): Distance | undefined;
  /** The metres from a place through some steps. Nothing if a step is unreadable, or of another scene or size. */
  length(from: Place, steps: Place[]): number | undefined;
  /** The space straight behind the target, if neither a wall nor another token is in the way. */
  behind(fight: Fight, pusher: Fighter, target: Fighter): Place | undefined;
  /** A short way round walls and tokens, cut at `metres`. Nothing if there is none. */
  route(fight: Fight, walker: Fighter, goal: WalkGoal, metres: number): Route | undefined;
  /** The free place within `metres` that is farthest from the enemies and keeps the goal. Nothing if none is better. */
  retreat(fight: Fight, walker: Fighter, goal: WalkGoal, metres: number): Route | undefined;
}

/** The part of the map that judging and playing a command may read, and that the journal can keep. */
export type Survey = Pick<Ground, "binds" | "space" | "distance" | "length" | "behind">;
