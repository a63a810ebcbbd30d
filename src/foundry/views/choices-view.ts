import { choices, type Choice } from "../../engine/choices.ts";
import type { Order } from "../../engine/command.ts";
import type { Fighter } from "../../engine/fight.ts";
import { judgeMove, orRefusal } from "../../engine/judge.ts";
import { Refusal } from "../../engine/phrase.ts";
import { isActive } from "../../engine/standing.ts";
import type { Narrator } from "../../words/narrator.ts";
import { mapTargetAmong, targetsFor, type CombatStage } from "../data/stage.ts";
import { percent } from "../words.ts";
import { isVeiled } from "./odds-view.ts";

/** The target picked on each row, on this client, by fighter id. */
export const pickedTargets = new Map<string, string>();

/** So many are tried as a default target: enough to get past a pair whom the rules shield. */
const TARGETS_TRIED = 3;

function canAimAt({ ruleSet, fight }: CombatStage, fighter: Fighter, target: Fighter): boolean {
  const isAllowed = ({ type, args }: Order): boolean =>
    !(orRefusal(() => judgeMove(ruleSet, fight, { type, args, fighter: fighter.id })) instanceof Refusal);
  return (
    target.side !== fighter.side &&
    ruleSet.offers(fight, fighter, target).some((offer) => offer.aimed && isAllowed(offer))
  );
}

/** The one picked on the row, else the one targeted on the map, else the first enemy standing and within the rules. */
export function currentTarget(stage: CombatStage, fighter: Fighter): Fighter | undefined {
  const candidates = targetsFor(stage, fighter);
  const standing = candidates.filter((other) => other.side !== fighter.side && isActive(stage.ruleSet, other));
  return (
    candidates.find(({ id }) => id === pickedTargets.get(fighter.id)) ??
    mapTargetAmong(stage, candidates) ??
    standing.slice(0, TARGETS_TRIED).find((other) => canAimAt(stage, fighter, other)) ??
    standing[0] ??
    candidates[0]
  );
}

export function choicesOf(stage: CombatStage, fighter: Fighter, target = currentTarget(stage, fighter)): Choice[] {
  return choices(stage.ruleSet, stage.fight, fighter, target).filter(({ gmOnly }) => !gmOnly || game.user.isGM);
}

export function choiceView(stage: CombatStage, narrator: Narrator, fighter: Fighter, choice: Choice): object {
  const { type, args, icon, asks, hasForm, refusal, warning, odds, detail } = choice;
  const blanks = { actor: { fighter: fighter.id } };
  const shown = odds && !isVeiled(stage, odds) ? odds : undefined;
  const hint = refusal?.reason ?? warning ?? shown?.goal;
  return {
    id: `${fighter.id}-${type}-${JSON.stringify({ ...args, target: undefined }).replace(/\W/g, "")}`,
    command: JSON.stringify({ type, args, fighter: fighter.id }),
    label: narrator.say(choice.label ?? { key: `moves.${type}` }, blanks),
    type,
    icon,
    asks,
    adjustable: hasForm && !asks && !refusal,
    refused: !!refusal,
    detail: detail && narrator.say(detail, blanks),
    chance: shown && percent(shown.chance),
    hint: hint && narrator.sentence(hint),
  };
}

/** Words in place of dice: a player describes, and the GM settles. */
function tellView(narrator: Narrator, fighter: Fighter): object {
  const [type, icon] = game.user.isGM ? ["narrate", "book-open"] : ["describe", "feather"];
  return { label: narrator.text(`moves.${type}`), icon, command: JSON.stringify({ type, fighter: fighter.id }) };
}

/** A fighter's buttons, with the list of targets if one of them needs it. The tracker and the sheet both show it. */
export function choicesView(stage: CombatStage, narrator: Narrator, fighter: Fighter): object {
  const target = currentTarget(stage, fighter);
  const all = choicesOf(stage, fighter, target);
  const views = (minor: boolean): object[] =>
    all.filter((choice) => !!choice.minor === minor).map((choice) => choiceView(stage, narrator, fighter, choice));
  const targets = (): object[] =>
    targetsFor(stage, fighter).map(({ id }) => ({ id, name: stage.cast[id]?.name, selected: id === target?.id }));
  return {
    ...{ fighter: fighter.id, major: views(false), targets: all.some(({ aimed }) => aimed) && targets() },
    minor: views(true),
    tell: all.length > 0 && tellView(narrator, fighter),
  };
}
