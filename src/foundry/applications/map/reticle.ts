// A target picked in a list becomes the user's target on the map.
import { setMapTarget } from "../../canvas/targets.ts";
import { currentVisibility } from "../../compat.ts";
import { lastPick, pickedTarget } from "../fight/aim.ts";
import type { FightView } from "../fight/fight-view.ts";
import { inHand } from "../fight/hand.ts";
import { shownTokenOf } from "./fighters.ts";

/** The fighter whose pick is on show: the last to be aimed, or to be taken in hand. */
let aimer: string | undefined;
let last: { pick?: object; held?: string } = {};

function aimedToken(view: FightView): TokenDocument | undefined {
  const one = view.fighters.find(({ id }) => id === aimer);
  // Foundry shows everyone a user's targets.
  if (!one || one.hidden || shownTokenOf(view, one.id)?.hidden || currentVisibility() !== "public") return undefined;
  return shownTokenOf(view, pickedTarget(view.loaded, one.fighter)?.id);
}

/** Leaves alone the targets that the user has set on the map. */
export function showAim(view: FightView | undefined): void {
  const [pick, held] = [lastPick(), view && inHand(view)?.id];
  if (pick !== last.pick) aimer = pick?.fighter;
  else if (held && held !== last.held) aimer = held;
  last = { pick, held };
  if (pick) setMapTarget(view && aimedToken(view));
}
