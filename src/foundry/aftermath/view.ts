import { forecast } from "../../engine/choices.ts";
import { getFighter } from "../../engine/fight.ts";
import { judgeAction } from "../../engine/judge.ts";
import { phrase, type Value } from "../../engine/phrase.ts";
import { ruleSetOfType } from "../../rules/documents.ts";
import { combatOf, SELF, soloStage, type CombatStage } from "../data/stage.ts";
import { choicesOf, choiceView } from "../views/choices-view.ts";
import { byName, narratorFor } from "../words.ts";

interface Patient {
  name: string;
  npc: boolean;
}

/** An actor's row, if it has a wound to show or something to mend. */
function patientView(actor: Actor): Patient | never[] {
  const ruleSet = ruleSetOfType(actor.type);
  if (!ruleSet || combatOf(actor)) return [];
  const stage = soloStage(ruleSet, actor);
  const { fight, cast } = stage;
  const fighter = getFighter(fight, SELF);
  const say = (value: Value): string => narratorFor(stage).say(value, { actor: { fighter: SELF } });
  const conditions = ruleSet.condition(fighter.character).map(say);
  const care = ruleSet.care(fighter).flatMap(({ type, args, label = phrase(`moves.${type}`), ...offer }) => {
    const { refusal } = forecast(fight, () => judgeAction(ruleSet, fight, { type, args, fighter: SELF }));
    return refusal ? [] : { ...offer, label: say(label), command: JSON.stringify({ type, args }) };
  });
  const row = { name: "", ...cast[SELF], npc: fighter.npc, conditions, care };
  return conditions.length + care.length > 0 ? row : [];
}

/** The player characters come first. */
export function woundedView(actors: Iterable<Actor>): Patient[] {
  const compare = byName();
  return [...actors].flatMap(patientView).sort((a, b) => Number(a.npc) - Number(b.npc) || compare(a, b));
}

/** What the rules still offer once the fight is over. */
export function spoilsView(stage: CombatStage): object[] {
  return stage.fight.fighters.flatMap((fighter) => {
    const choices = choicesOf(stage, fighter).map((choice) => choiceView(stage, narratorFor(stage), fighter, choice));
    return choices.length > 0 ? { ...stage.cast[fighter.id], choices } : [];
  });
}
