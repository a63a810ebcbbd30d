import type { HeaderOptions } from "./card.ts";
import { TextField } from "./fields.ts";

const { BooleanField } = foundry.data.fields;

type Flag = foundry.data.fields.BooleanField;
type Fields = Record<"request" | "answers", TextField> & Record<"closed" | "revealed", Flag>;

/** The `system` of a chat message of type `rollRequest`. Its author is a GM, so no player can change it. */
export class RollRequestModel extends foundry.abstract.TypeDataModel<Fields, ChatMessage.Implementation> {
  static override LOCALIZATION_PREFIXES = ["PDA.models.rollRequest"];

  /** Handed down by the interface. */
  static draw: (message: ChatMessage, options: HeaderOptions) => Promise<HTMLElement>;

  static override defineSchema(): Fields {
    return {
      request: new TextField(),
      answers: new TextField(),
      closed: new BooleanField(),
      revealed: new BooleanField(),
    };
  }

  renderHTML(options: HeaderOptions = {}): Promise<HTMLElement> {
    return RollRequestModel.draw(this.parent, options);
  }
}
