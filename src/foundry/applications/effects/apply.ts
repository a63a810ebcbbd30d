// Starts and ends effects: through the referee for a fighter, so that they are in the journal, and else on the sheet.
import { effectSchemaFor } from "../../../engine/effects/effect.ts";
import { begin, hasRoomFor, setEffects, withEffect } from "../../../engine/effects/give.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { orRefusal } from "../../../engine/moves/judge.ts";
import { refusal, Refusal } from "../../../engine/phrase.ts";
import { parse } from "../../../engine/schema.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import { editCharacter } from "../../data/characters.ts";
import { isOver } from "../../data/loaded-fight.ts";
import { asReady } from "../../data/saved-effects.ts";
import { combatOf, type Seat } from "../../data/seats.ts";
import { createQueue } from "../../wait.ts";
import { decline } from "../../words.ts";
import { playCommand } from "../play.ts";

/** Two clicks on one effect must not both create it. */
const inTurn = createQueue();

/** The fight that an actor is playing in, or else the one on view, if it is being prepared with that actor in it. */
export function seatOf(actor: Actor): Seat | undefined {
  const combat = ui.combat?.viewed;
  const id = combat?.combatants.find((one) => one.actor?.uuid === actor.uuid)?.id;
  return combatOf(actor) ?? (combat && id && !isOver(combat) ? { combat, id } : undefined);
}

function play({ combat, id }: Seat, type: string, args: Record<string, unknown>): Promise<boolean> {
  return playCommand(combat, { type, fighter: id, args });
}

/** With a scope, on a side of the actor's fight or on `all` of it. If it is not applied, the user has been told why. */
export async function applyEffect(actor: Actor, input: unknown, scope?: string): Promise<boolean> {
  const ruleSet = ruleSetOfType(actor.type);
  if (!game.user.isGM) return decline(refusal("gmOnly"));
  if (!ruleSet) return decline(refusal("noActor"));
  const effect = orRefusal(() => asReady(parse(effectSchemaFor(ruleSet), input)));
  if (effect instanceof Refusal) return decline(refusal("badEffect", { reason: effect.reason }));
  const fight = seatOf(actor);
  if (fight) return play(fight, "applyEffect", { effect, scope });
  if (scope) return decline(refusal("noFight"));
  return inTurn(async () => {
    if (!hasRoomFor(actor.system.toCharacter(), effect))
      return decline(refusal("tooManyEffects", { actor: actor.name, limit: LIMITS.effects }));
    await editCharacter(actor, (character) =>
      setEffects(ruleSet, character, withEffect(character.effects, begin(effect, character.effects))),
    );
    return true;
  });
}

/** One that was put on a side or on the whole fight ends for all, unless `alone`. */
export async function removeEffect(actor: Actor, id: string, alone = false): Promise<boolean> {
  if (!game.user.isGM) return decline(refusal("gmOnly"));
  const fight = seatOf(actor);
  if (fight) return play(fight, "removeEffect", { effect: id, alone });
  await inTurn(() =>
    editCharacter(actor, (character, ruleSet) =>
      setEffects(ruleSet, character, character.effects?.filter((effect) => effect.id !== id) ?? []),
    ),
  );
  return true;
}
