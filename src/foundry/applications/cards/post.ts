import type { Visibility } from "../../../engine/fight/events.ts";
import type { Played } from "../../../engine/history/journal.ts";
import { castOf } from "../../../engine/history/session.ts";
import { speakerOf, whisperFor } from "../../data/card.ts";
import type { LoadedFight } from "../../data/loaded-fight.ts";
import type { Card } from "../../data/models/card.ts";
import type { ShownRoll } from "../../dice/dice-box.ts";
import { showPrivately } from "../../dice/dice-so-nice.ts";
import { callPostRoll } from "../../dice/hooks.ts";

interface Posted extends Pick<Played, "exchange" | "events"> {
  /** The id to give its message. */
  message?: string;
  flags?: object;
}

/** Posts the card of something done on this client, outside the referee's hands. */
export async function postCard(
  { ruleSet, cast }: Pick<LoadedFight, "ruleSet" | "cast">,
  { exchange, events, message, flags }: Posted,
  made: ShownRoll[],
  visibility: Visibility = "public",
): Promise<void> {
  const card: Card = { ruleSet: ruleSet.id, exchange, events, cast: castOf(events, cast) };
  const whisper = whisperFor(visibility);
  const rolls = made.map(({ roll }) => roll);
  // Everyone sees how many rolls a secret message has, and a damage roll would tell that the attack hit.
  for (const roll of whisper.length > 0 ? rolls.splice(1) : [])
    showPrivately(roll, whisper, visibility === "blind" && !game.user.isGM);
  const data: object = {
    ...(message && { _id: message }),
    ...(flags && { flags }),
    type: "card",
    system: { card: JSON.stringify(card) },
    speaker: speakerOf(card),
    rolls: rolls.map((roll) => JSON.stringify(roll)),
    whisper,
    blind: visibility === "blind",
  };
  await ChatMessage.create(data, { keepId: !!message });
  for (const { roll } of made) callPostRoll(roll);
}
