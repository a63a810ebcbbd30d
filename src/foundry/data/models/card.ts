import type { Account } from "../../../engine/fight/visibility.ts";
import { CARD_FRAME } from "../frames.ts";
import { parseStored } from "../json-text.ts";
import { TextField } from "./fields.ts";

/** What a chat card stores: one exchange, with its people as they were, so that it still reads once they are gone. */
export interface Card extends Account {
  ruleSet: string;
  exchange: string;
  /** None for a sheet move. */
  combat?: string;
}

/** What the chat asks of a message's header. */
export interface HeaderOptions {
  canDelete?: boolean;
  canClose?: boolean;
}

/** The `system` of a chat message of type `card`. */
export class CardModel extends foundry.abstract.TypeDataModel<{ card: TextField }, ChatMessage.Implementation> {
  static override LOCALIZATION_PREFIXES = ["PDA.models.card"];

  /** Handed down by the interface. */
  static draw: (message: ChatMessage, options: HeaderOptions) => Promise<HTMLElement>;

  static override defineSchema(): { card: TextField } {
    return { card: new TextField() };
  }

  /** A new copy at each reading. Nothing if the text is empty or damaged. */
  get parsed(): Card | undefined {
    return parseStored<Card>(this.card, CARD_FRAME);
  }

  /** The whole message. Foundry calls its render hook afterwards, so modules find the card in place. */
  renderHTML(options: HeaderOptions = {}): Promise<HTMLElement> {
    return CardModel.draw(this.parent, options);
  }
}
