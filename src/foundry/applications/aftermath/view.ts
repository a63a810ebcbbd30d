import { needsCare } from "../../../engine/care/care.ts";
import { getFighter } from "../../../engine/fight/fight.ts";
import { forecast } from "../../../engine/moves/choices.ts";
import { judgeSheetMove } from "../../../engine/moves/judge.ts";
import { phrase, type Value } from "../../../engine/phrase.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import { aliasOf } from "../../data/aliases.ts";
import { loadAlone, SELF } from "../../data/alone.ts";
import { listedName } from "../../data/copies.ts";
import type { LoadedCombat } from "../../data/loaded-fight.ts";
import { combatOf } from "../../data/seats.ts";
import { byName, narratorFor } from "../../words.ts";
import { choicesOf, choiceView } from "../fight/choices-view.ts";

interface Patient {
  name: string;
  npc: boolean;
  needsCare: boolean;
}

/** An actor's row, if it has a wound to show or something to mend. */
function patientView(actor: Actor, name: string): Patient | never[] {
  const ruleSet = ruleSetOfType(actor.type);
  if (!ruleSet || combatOf(actor)) return [];
  const loaded = loadAlone(ruleSet, actor);
  const { fight, cast } = loaded;
  const fighter = getFighter(fight, SELF);
  const say = (value: Value): string => narratorFor(loaded).say(value, { actor: { fighter: SELF } });
  const conditions = ruleSet.condition(fighter.character).map(say);
  const care = ruleSet.care(fighter).flatMap(({ type, args, label = phrase(`moves.${type}`), ...offer }) => {
    const { refusal } = forecast(fight, () => judgeSheetMove(ruleSet, fight, { type, args, fighter: SELF }));
    return refusal ? [] : { ...offer, label: say(label), command: JSON.stringify({ type, args }) };
  });
  const row = {
    ...cast[SELF],
    name,
    npc: fighter.npc,
    conditions,
    care,
    needsCare: needsCare(ruleSet, fighter.character),
  };
  return conditions.length + care.length > 0 ? row : [];
}

/** Those of a fight who are still there once it is over. A hero who has fled rejoins the party. */
export function leftOnField({ fight, actors }: LoadedCombat): Actor[] {
  return fight.fighters.flatMap(({ id, npc, presence }) => (npc && presence === "fled" ? [] : (actors.get(id) ?? [])));
}

/** The wounded of a fight, or else of the sidebar. The player characters come first. */
export function woundedView(loaded?: LoadedCombat): Patient[] {
  const compare = byName();
  const patients = loaded
    ? leftOnField(loaded).flatMap((actor) => patientView(actor, aliasOf(actor)))
    : game.actors.contents.flatMap((actor) => patientView(actor, listedName(actor)));
  return patients.sort((a, b) => Number(a.npc) - Number(b.npc) || compare(a, b));
}

/** What the rules still offer once the fight is over. */
export function spoilsView(loaded: LoadedCombat): object[] {
  return loaded.fight.fighters.flatMap((fighter) => {
    const choices = choicesOf(loaded, fighter).map((choice) =>
      choiceView(loaded, narratorFor(loaded), fighter, choice),
    );
    return choices.length > 0 ? { ...loaded.cast[fighter.id], choices } : [];
  });
}
