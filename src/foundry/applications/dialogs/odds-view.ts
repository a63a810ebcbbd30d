import { findFighter } from "../../../engine/fight/fight.ts";
import type { Odds } from "../../../engine/rolls/odds.ts";
import type { Narrator } from "../../../words/narrator.ts";
import type { LoadedFight } from "../../data/loaded-fight.ts";
import { SYSTEM_ID } from "../../system.ts";
import { percent } from "../../words.ts";
import { termViews } from "../../dice/test-view.ts";

/** Whether these odds would give an NPC's numbers, or a hidden fighter's, away to this user. */
function isVeiled({ fight, actors, cast }: LoadedFight, { against = [] }: Odds): boolean {
  if (game.user.isGM) return false;
  if (against.some((id) => cast[id]?.hidden)) return true;
  if (game.settings.get(SYSTEM_ID, "openOdds")) return false;
  return against.some((id) => findFighter(fight, id)?.npc && !actors.get(id)?.isOwner);
}

/** The odds that this user may know, if any. */
export function knownOdds(loaded: LoadedFight, odds: Odds): Odds | undefined {
  return isVeiled(loaded, odds) ? odds.own : odds;
}

/** "88 %", or "Volonté 88 %" where a button's label does not say what is being tested. */
export function chanceText(narrator: Narrator, { chance, subject }: Odds): string {
  return subject ? narrator.text("odds.of", { subject, chance: percent(chance) }) : percent(chance);
}

export function oddsView(loaded: LoadedFight, narrator: Narrator, whole: Odds): object {
  const odds = knownOdds(loaded, whole);
  if (!odds)
    return {
      veiled: true,
      terms: termViews(
        narrator,
        whole.terms?.filter(({ of }) => !of),
      ),
    };
  return {
    chance: percent(odds.chance),
    subject: odds.subject && narrator.sentence(odds.subject),
    goal: odds.goal && narrator.say(odds.goal),
    terms: termViews(narrator, odds.terms),
    outcomes: odds.outcomes?.map(({ label, chance, tone }) => ({
      label: narrator.say(label),
      chance: percent(chance),
      width: (100 * chance).toFixed(1),
      tone,
    })),
  };
}
