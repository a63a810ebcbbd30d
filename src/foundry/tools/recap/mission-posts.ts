// What the GM has marked as posted on the forum.
import * as v from "valibot";
import { BYSTANDER } from "../../../engine/fight/visibility.ts";
import { marksOf, type Marks } from "../../../recap/mission/mission.ts";
import type { Mission } from "../../../recap/mission/passages.ts";
import { inMissionsTurn, storedMission, writeMission } from "../../data/missions.ts";
import { viewer } from "../../words.ts";
import { pack, unpack } from "./packing.ts";

export interface Post {
  at: number;
  players: Marks;
  gm: Marks;
}

const MARKS_FRAME = v.record(v.string(), v.object({ digests: v.record(v.string(), v.string()) }));
const POSTS_FRAME = v.array(v.object({ at: v.number(), players: MARKS_FRAME, gm: MARKS_FRAME }));

/** The latest first. */
const postsOf = (entry: JournalEntry): Post[] => unpack(storedMission(entry).posts, POSTS_FRAME) ?? [];

export const lastPost = (entry: JournalEntry): Post | undefined => postsOf(entry)[0];

/** `told` is the mission as the posted text knew it. The post before is kept, so that this one can be taken back. */
export function markPosted(entry: JournalEntry, told: Mission): Promise<unknown> {
  const post: Post = { at: Date.now(), players: marksOf(told, BYSTANDER), gm: marksOf(told, viewer()) };
  return inMissionsTurn(() => writeMission(entry, { posts: pack([post, ...postsOf(entry).slice(0, 1)]) }));
}

export function unmarkPosted(entry: JournalEntry): Promise<unknown> {
  return inMissionsTurn(() => writeMission(entry, { posts: pack(postsOf(entry).slice(1)) }));
}
