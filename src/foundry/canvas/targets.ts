import type { Fighter } from "../../engine/fight/fight.ts";
import type { LoadedFight } from "../data/loaded-fight.ts";
import { hasMap, onMap } from "./guard.ts";
import { seenToken } from "./sight.ts";

/** The actors of the tokens that this user has targeted on the map, the latest first. */
export function mapTargets(): Actor[] {
  return onMap(() => [...game.user.targets].flatMap(({ actor }) => actor ?? []).reverse()) ?? [];
}

export function mapTargetsAmong({ actors }: LoadedFight, candidates: readonly Fighter[]): Fighter[] {
  return mapTargets().flatMap(({ uuid }) => candidates.filter(({ id }) => actors.get(id)?.uuid === uuid));
}

export function mapTargetAmong(loaded: LoadedFight, candidates: readonly Fighter[]): Fighter | undefined {
  return mapTargetsAmong(loaded, candidates)[0];
}

let isOurDoing = false;

/** Makes this the user's one target or, if they cannot see it, leaves them with none. */
export function setMapTarget(document: TokenDocument | null | undefined): void {
  onMap(() => {
    const token = seenToken(document);
    const { targets } = game.user;
    isOurDoing = true;
    for (const other of [...targets]) if (other !== token) other.setTarget(false, { releaseOthers: false });
    if (token && !targets.has(token)) token.setTarget(true, { releaseOthers: false });
  });
  isOurDoing = false;
}

/** Calls back when this user changes their targets by hand. Foundry also tells of other users', and of ours. */
export function onRetarget(listener: () => void): void {
  Hooks.on("targetToken", (user) => {
    if (user.id === game.user.id && !isOurDoing && hasMap()) listener();
  });
}
