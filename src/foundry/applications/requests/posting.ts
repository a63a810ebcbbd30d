import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import type { CastMember } from "../../../engine/fight/visibility.ts";
import { phrase, refuse } from "../../../engine/phrase.ts";
import { isBackstage, judgeTerms, OPPONENT, type RollRequest } from "../../../engine/requests/roll-request.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import { placedTokenOf } from "../../canvas/roster.ts";
import { gmIds } from "../../data/card.ts";
import { castMemberOf } from "../../data/characters.ts";
import { isHidden } from "../../data/combatants.ts";
import { playersOf } from "../../data/players.ts";
import { combatOf } from "../../data/seats.ts";
import { isFromNewerRelease } from "../../migrations.ts";
import { answerRequest } from "./answering.ts";

/** A request that is yet to be posted. */
export interface RequestDraft {
  ruleSet: RuleSet;
  request: RollRequest;
  actors: Map<string, Actor>;
}

/** One of the GM's own is hidden if it is so in its fight, or on the map. */
function memberOf(actor: Actor): CastMember {
  const seat = combatOf(actor);
  const combatant = seat?.combat.combatants.get(seat.id);
  const isUnseen = combatant ? isHidden(combatant) : (actor.token ?? placedTokenOf(actor))?.hidden;
  return {
    ...castMemberOf(actor),
    uuid: actor.uuid ?? "",
    ...(isUnseen && playersOf(actor).length === 0 && { hidden: true }),
  };
}

/** Throws a `Refusal` that names what is wrong. */
export function draftRequest(rollers: Actor[], terms: unknown, opponent?: Actor): RequestDraft {
  if (!game.user.isGM) refuse("gmRequests");
  if (isFromNewerRelease()) refuse("newerFormat");
  const ruleSet = ruleSetOfType(rollers[0]?.type) ?? refuse("noRollers");
  const actors = new Map([...new Set(rollers)].map((actor, rank) => [`roller${rank}`, actor]));
  const request: RollRequest = {
    ...judgeTerms(ruleSet, terms, actors.size),
    ruleSet: ruleSet.id,
    rollers: [...actors.keys()],
    cast: {},
  };
  if (request.opposing) {
    if (opponent && rollers.includes(opponent)) refuse("ownOpponent", { name: opponent.name });
    actors.set(OPPONENT, opponent ?? refuse("noOpponent"));
  }
  for (const [id, actor] of actors) {
    if (ruleSetOfType(actor.type) !== ruleSet)
      refuse("foreignRoller", { name: actor.name, ruleSet: phrase(`${ruleSet.id}.name`) });
    request.cast[id] = memberOf(actor);
  }
  return { ruleSet, request, actors };
}

/** An opponent of the GM's own rolls at once, so that players get their verdict while no GM is there. */
export async function postRequest({ request, actors }: RequestDraft): Promise<ChatMessage | undefined> {
  const data: object = {
    type: "rollRequest",
    system: { request: JSON.stringify(request) },
    whisper: isBackstage(request) ? gmIds() : [],
    speaker: { alias: game.user.name },
  };
  const message = await ChatMessage.create(data);
  if (message?.id && request.opposing && playersOf(actors.get(OPPONENT)).length === 0)
    await answerRequest({ request: message.id, line: OPPONENT, rank: 0 });
  return message;
}
