import { remembering } from "../../../engine/remembering.ts";
import { speakingIn } from "../../data/card.ts";
import type { HeaderOptions } from "../../data/models/card.ts";
import { loadPartials, render, templatePath } from "../../system.ts";
import { bindControls } from "../controls.ts";
import { cardDamageView } from "../damage/view.ts";
import { cardView } from "./card-view.ts";
import { readCard } from "./reading.ts";

const timeFormat = remembering((lang: string) => new Intl.DateTimeFormat(lang, { timeStyle: "short" }));

export interface MessageBody {
  content?: string;
  game?: string;
  portrait?: string;
}

/** Only the wording of a card can tell that all of it is sound. */
async function bodyOf(message: ChatMessage): Promise<MessageBody> {
  if (!message.isContentVisible) return {};
  try {
    const reading = readCard(message);
    if (reading) {
      const content = await render("cards/card", cardView(message, reading));
      return { content, game: reading.ruleSet.id, portrait: speakingIn(reading)?.img };
    }
  } catch (error) {
    console.warn(error);
  }
  return { content: await render("partials/damage", cardDamageView(message)) };
}

/** A card is stored as events and worded here, so each user reads it in their language and sees only their share. */
export async function drawMessage(
  message: ChatMessage,
  options: HeaderOptions,
  drawBody = bodyOf,
): Promise<HTMLElement> {
  // Fetched first: the fight's own write comes along with a new card's, and could land while the card is half drawn.
  const templates = ["cards/card", "cards/message"].map(templatePath);
  await Promise.all([loadPartials(), foundry.applications.handlebars.loadTemplates(templates)]);
  const { id, blind, whisper, timestamp, isContentVisible } = message;
  const frame = document.createElement("template");
  frame.innerHTML = await render("cards/message", {
    ...options,
    ...(await drawBody(message)),
    id,
    blind,
    sender: isContentVisible ? message.alias : message.author?.name,
    time: timestamp && timeFormat(game.i18n.lang).format(timestamp),
    isWhisper: whisper.length > 0,
    recipients: whisper.flatMap((user) => game.users.get(user ?? "")?.name ?? []).join(", "),
  });
  const html = document.adoptNode(frame.content.firstElementChild as HTMLElement);
  bindControls(html.querySelector(".message-content") as HTMLElement);
  return html;
}
