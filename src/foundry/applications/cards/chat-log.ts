/** The types lack these methods of the chat log. */
interface ChatLog {
  updateMessage(message: ChatMessage): Promise<void>;
  notify(message: ChatMessage, options: { newMessage: boolean }): void;
}

const chatLog = (): ChatLog => ui.chat as unknown as ChatLog;

export function redrawCard(id: string): void {
  const message = game.messages.get(id);
  // Foundry would post a card that is not in the log, even one that this user may not see.
  if (message && ui.chat?.element?.querySelector(`[data-message-id="${id}"]`)) void chatLog().updateMessage(message);
}

/** Announces a card as if it had just been posted. */
export function announceCard(message: ChatMessage): void {
  // It would float twice.
  document.querySelector(`#chat-notifications [data-message-id="${message.id}"]`)?.remove();
  chatLog().notify(message, { newMessage: true });
}
