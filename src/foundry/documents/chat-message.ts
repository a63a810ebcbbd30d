import { announceResults, noteCard } from "../applications/cards/news.ts";
import { isUnseen } from "../applications/cards/reveal.ts";
import { cardOf } from "../data/card.ts";
import { CARD_FRAME } from "../data/frames.ts";
import { parseStored } from "../data/json-text.ts";
import { CardModel, type Card } from "../data/models/card.ts";

/** Tells the user of a result that lands on a card. The card itself is drawn by its model. */
export class PasseDArmesMessage extends ChatMessage {
  /** A card that is written again keeps the readers that the GM gave it, unless its own secrecy has changed. */
  protected override _preUpdate(...args: Parameters<ChatMessage["_preUpdate"]>): ReturnType<ChatMessage["_preUpdate"]> {
    const changes: { system?: { card?: unknown; request?: unknown } | null; whisper?: unknown } = args[0];
    const [before, after] = [cardOf(this), parseStored<Card>(changes.system?.card, CARD_FRAME)];
    if (before && after && isUnseen(before) === isUnseen(after)) delete changes.whisper;
    return super._preUpdate(...args);
  }

  protected override _onCreate(...args: Parameters<ChatMessage["_onCreate"]>): void {
    super._onCreate(...args);
    if (this.system instanceof CardModel) void noteCard(this);
  }

  protected override _onUpdate(...args: Parameters<ChatMessage["_onUpdate"]>): void {
    super._onUpdate(...args);
    if (this.system instanceof CardModel) void announceResults(this);
  }
}
