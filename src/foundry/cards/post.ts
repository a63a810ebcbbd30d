import type { Visibility } from "../../engine/events.ts";
import type { Played } from "../../engine/journal.ts";
import { castOf } from "../../engine/session.ts";
import type { Stage } from "../data/stage.ts";
import type { DiceBox } from "../rolls/dice-box.ts";
import { gmIds, speakerOf, type Card } from "./card.ts";

/** Posts the card of something rolled on this client, outside the referee's hands. */
export async function postCard(
  { ruleSet, cast }: Stage,
  played: Pick<Played, "exchange" | "dice" | "events">,
  dice: DiceBox,
  visibility: Visibility = "public",
): Promise<void> {
  const { exchange, events } = played;
  const card: Card = { ruleSet: ruleSet.id, exchange, events, cast: castOf(events, cast) };
  const data: object = {
    type: "card",
    system: { card: JSON.stringify(card) },
    speaker: speakerOf(card),
    rolls: dice.usedBy(played).map(({ roll }) => JSON.stringify(roll)),
    whisper: visibility === "public" ? [] : visibility === "self" ? [game.user.id] : gmIds(),
    blind: visibility === "blind",
  };
  await ChatMessage.create(data);
}
