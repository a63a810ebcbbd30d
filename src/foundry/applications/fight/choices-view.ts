import { findFighter, type Fight, type Fighter } from "../../../engine/fight/fight.ts";
import { choices, type Choice, type Forecast } from "../../../engine/moves/choices.ts";
import { findMove } from "../../../engine/moves/registry.ts";
import type { Narrator } from "../../../words/narrator.ts";
import { groundInView } from "../../canvas/ground-in-view.ts";
import { knownFight } from "../../data/fight-in-view.ts";
import type { LoadedCombat } from "../../data/loaded-fight.ts";
import { isLaterPhase, turnOnShow, turnsOf } from "../away/plan.ts";
import { awayNote } from "../away/view.ts";
import { chanceText, knownOdds } from "../dialogs/odds-view.ts";
import { currentTarget } from "./aim.ts";
import { draftView } from "./drafts.ts";
import { listTargets, targetLabel } from "./target-list.ts";

function choicesIn(loaded: LoadedCombat, fight: Fight, fighter: Fighter, target?: Fighter): Choice[] {
  const [own, aimed] = [findFighter(fight, fighter.id) ?? fighter, findFighter(fight, target?.id)];
  const all = choices(loaded.ruleSet, fight, own, aimed, groundInView(loaded));
  const allowed = all.filter(({ gmOnly }) => !gmOnly || game.user.isGM);
  return isLaterPhase(loaded, fight) ? allowed.map((choice) => ({ ...choice, odds: undefined })) : allowed;
}

/** With no GM, those of the turn on show, then what the fighter could still change of the one before. */
export function choicesOf(loaded: LoadedCombat, fighter: Fighter, target = currentTarget(loaded, fighter)): Choice[] {
  const turn = turnOnShow(loaded, fighter.id);
  const coming = choicesIn(loaded, turn?.fight ?? knownFight(loaded), fighter, target);
  if (!turn) return coming;
  const last = turnsOf(loaded, fighter.id).at(-2)?.fight ?? knownFight(loaded);
  const isOpen = ({ type, refusal }: Choice): boolean =>
    !refusal && !findMove(loaded.ruleSet, type)?.whenAwaited && !coming.some((one) => one.type === type);
  return [
    ...coming,
    ...choicesIn(loaded, last, fighter, target)
      .filter(isOpen)
      .map((one) => ({ ...one, minor: true })),
  ];
}

export function choiceView(loaded: LoadedCombat, narrator: Narrator, fighter: Fighter, choice: Choice): object {
  const { type, args, icon, asks, hasForm, odds, detail, label = { key: `moves.${type}` } } = choice;
  const { refusal, warning }: Forecast = choice.menu ? {} : choice;
  const blanks = { actor: { fighter: fighter.id } };
  const shown = odds && knownOdds(loaded, odds);
  const hint = refusal?.reason ?? warning ?? shown?.goal;
  return {
    id: `${fighter.id}-${type}-${JSON.stringify({ ...args, target: undefined, asks }).replace(/\W/g, "")}`,
    command: JSON.stringify({ type, args, fighter: fighter.id }),
    // A declared action is worded as an intent, with no capital.
    label:
      typeof label === "object" && "key" in label
        ? narrator.sentence({ ...label, data: { ...blanks, ...label.data } })
        : narrator.say(label, blanks),
    type,
    icon,
    asks,
    adjustable: hasForm && !asks && !refusal,
    refused: !!refusal,
    detail: detail && narrator.say(detail, blanks),
    chance: shown && chanceText(narrator, shown),
    hint: hint && narrator.sentence(hint),
  };
}

/** Words in place of dice: a player describes, and the GM settles. */
function tellView(narrator: Narrator, fighter: Fighter): object {
  const [type, icon] = game.user.isGM ? ["narrate", "book-open"] : ["describe", "feather"];
  return { label: narrator.text(`moves.${type}`), icon, command: JSON.stringify({ type, fighter: fighter.id }) };
}

function needsContact({ refusal, warning, minor }: Choice): boolean {
  return !minor && (refusal?.reason ?? warning)?.key === "refusals.outOfContact";
}

/** A fighter's buttons, with the list of targets if one of them needs it. Every view of the fight shows it. */
export function choicesView(loaded: LoadedCombat, narrator: Narrator, fighter: Fighter): object {
  const target = currentTarget(loaded, fighter);
  const all = choicesOf(loaded, fighter, target);
  const aimed = all.some((choice) => choice.aimed);
  const views = (minor: boolean): object[] =>
    all.filter((choice) => !!choice.minor === minor).map((choice) => choiceView(loaded, narrator, fighter, choice));
  const listed = aimed ? listTargets(loaded, fighter) : [];
  const isFar = aimed ? listed.find((one) => one.target === target)?.distance?.outOfReach : all.some(needsContact);
  return {
    fighter: fighter.id,
    away: all.length > 0 && awayNote(loaded, fighter.id),
    approach: isFar && !game.user.isGM && narrator.text("distance.approach"),
    words: all.length > 0 && draftView(loaded, fighter.id),
    aimed,
    targets: listed.map((one) => ({
      id: one.target.id,
      name: targetLabel(loaded, one),
      selected: one.target === target,
    })),
    unaimed: !target,
    measured: listed.some(({ distance }) => distance),
    major: views(false),
    minor: views(true),
    tell: all.length > 0 && tellView(narrator, fighter),
  };
}
