import { phrase } from "../../../engine/phrase.ts";
import type { LoadedCombat } from "../../data/loaded-fight.ts";
import { fightView, type FighterView, type FightView } from "../fight/fight-view.ts";
import { gmButtons } from "../fight/gm-buttons.ts";
import { inHand } from "../fight/hand.ts";
import { CROWD, grouped, type Group } from "./groups.ts";
import { rowView } from "./row-view.ts";

/** What the user has opened. */
export interface Unfolded {
  /** The fighter whose menu is open. */
  menu?: string;
  /** The groups that have been opened or shut, by key. */
  groups: Map<string, boolean>;
}

function groupView({ narrator }: FightView, { key, name, members }: Group, open: boolean): object {
  const [{ id, img, side }] = members as [FighterView];
  const tally = (word: "out" | "awaited"): string[] => {
    const count = members.filter((one) => one[word]).length;
    return count > 0 ? [narrator.say(phrase(`tracker.group.${word}`, { count }))] : [];
  };
  const tags = [...tally("awaited"), ...tally("out")];
  return { key, id, img, side, name, open, count: members.length, tags, gist: tags.join(" · ") };
}

export function trackerView(loaded: LoadedCombat, unfolded: Unfolded): object {
  const view = fightView(loaded);
  const hand = inHand(view);
  const row = (one: FighterView, member = false): object =>
    rowView(view, one, { inHand: one === hand, expanded: one.id === unfolded.menu, member });
  const lines = grouped(view.fighters).flatMap((entry) => {
    if (!("members" in entry)) return [row(entry)];
    const open = unfolded.groups.get(entry.key) ?? view.fighters.length <= CROWD;
    const shown = entry.members.filter((one) => open || one === hand);
    return [{ group: groupView(view, entry, open) }, ...shown.map((one) => row(one, true))];
  });
  return {
    ...view,
    game: loaded.ruleSet.id,
    lines,
    ...(game.user.isGM && gmButtons(view)),
  };
}
