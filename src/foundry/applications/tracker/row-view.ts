import { isRunning, type Fighter } from "../../../engine/fight/fight.ts";
import type { Command } from "../../../engine/moves/command.ts";
import type { Narrator } from "../../../words/narrator.ts";
import { canFind } from "../../canvas/sight.ts";
import type { LoadedCombat } from "../../data/loaded-fight.ts";
import { queueView } from "../away/view.ts";
import { answersView, givenAnswers } from "../fight/answers-view.ts";
import { choicesView } from "../fight/choices-view.ts";
import type { FighterView, FightView } from "../fight/fight-view.ts";
import { proposalsView, proposedMoves } from "../fight/proposals-view.ts";

export interface RowState {
  /** Its buttons are on show. */
  inHand: boolean;
  /** Its menu is on show. */
  expanded: boolean;
  /** It is listed under a group. */
  member: boolean;
}

function menuView(
  { fight, cast, combat }: LoadedCombat,
  narrator: Narrator,
  fighter: Fighter,
  awaited: boolean,
): object[] {
  const entry = (key: string, icon: string, data: object): object => ({ label: narrator.text(key), icon, ...data });
  const move = (type: string, icon: string, asks = true, args?: Command["args"], key = `moves.${type}`): object =>
    entry(key, icon, { control: "play", asks, command: JSON.stringify({ type, args, fighter: fighter.id }) });
  const presence = (value: string, icon: string): object =>
    move("setPresence", icon, false, { presence: value }, `tracker.${value}`);
  const running = isRunning(fight);
  const own = [
    running && move("describe", "feather"),
    awaited && move("pass", "forward-step", false),
    canFind(combat.combatants.get(fighter.id)?.token) && entry("findToken", "location-crosshairs", { control: "find" }),
  ];
  const hidden = cast[fighter.id]?.hidden;
  const gm = [
    awaited && entry("tracker.playDefault", "wand-magic-sparkles", { control: "auto", fighter: fighter.id }),
    entry("effectPicker.open", "fire-flame-curved", { control: "effects" }),
    running && move("narrate", "book-open"),
    ...(running && fighter.presence === "present"
      ? [presence("fled", "person-running"), presence("surrendered", "flag")]
      : []),
    running && fighter.presence !== "present" && presence("present", "person-walking"),
    move("setSide", "people-arrows"),
    fight.fighters.length > 1 && move("reorder", "arrow-down-short-wide"),
    entry(hidden ? "tracker.reveal" : "tracker.hide", hidden ? "eye" : "eye-slash", { control: "hide" }),
    entry("tracker.remove", "trash", { control: "remove" }),
  ];
  return [...own, ...(game.user.isGM ? gm : [])].filter((one) => one !== false);
}

/** Other NPCs of its side are awaited with it. */
function hasPeers({ toPlay }: FightView, one: FighterView): boolean {
  const isPeer = (other: FighterView): boolean => other !== one && other.npc && other.side === one.side;
  return one.npc && one.awaited && toPlay.some(isPeer);
}

export function rowView(view: FightView, one: FighterView, state: RowState): object {
  const { loaded, narrator } = view;
  const { fighter, owned, awaited, gauge, intent, conditions } = one;
  const notes = [...one.notes, ...givenAnswers(view, one)];
  const unfolded = state.inHand || state.expanded;
  const facts = [...(intent ? [intent] : []), ...one.effects.map(({ label }) => label), ...conditions, ...notes];
  const proposal = proposalsView(view)?.lines.find(({ id }) => id === one.id);
  const proposed = proposedMoves(view, one) ?? [];
  return {
    ...one,
    ...state,
    unfolded,
    gist: [...proposed, ...facts].join(" · "),
    notes,
    proposal,
    answers: state.expanded && answersView(view, one),
    queue: queueView([loaded.actors.get(one.id)]),
    health: gauge.left / gauge.of,
    takeable: owned && awaited && !unfolded,
    expandable: owned || facts.length > 0,
    expandLabel: narrator.text(owned ? "tracker.menu" : "tracker.details"),
    together: unfolded && hasPeers(view, one),
    choices: unfolded && owned && !loaded.held && choicesView(loaded, narrator, fighter),
    menu: owned && state.expanded && menuView(loaded, narrator, fighter, awaited),
  };
}
