import { listedChoice } from "../../settings.ts";
import { SYSTEM_ID } from "../../system.ts";
import { dataOf } from "../base.ts";

declare global {
  interface SettingConfig {
    "passe-darmes.cardDetail": string;
  }
}

/** For each choice of the setting, the folds that start open. The reasons lie inside the dice's. */
const OPEN: Record<string, string[]> = { folded: ["why"], dice: ["dice"], all: ["dice", "why"] };

/** What this user has opened or closed, by message and fold. Foundry draws a card anew at each change. */
const chosen = new Map<string, boolean>();

/** A roll request has a fold on each line. */
const keyOf = (id: string | null, fold: HTMLElement): string => `${id} ${fold.dataset.fold} ${dataOf(fold, "line")}`;

function isOpen(id: string | null, fold: HTMLElement): boolean {
  return (
    chosen.get(keyOf(id, fold)) ?? !!OPEN[game.settings.get(SYSTEM_ID, "cardDetail")]?.includes(fold.dataset.fold ?? "")
  );
}

function setFolds(id: string | null, root: Element): void {
  for (const fold of root.querySelectorAll<HTMLDetailsElement>("details[data-fold]")) fold.open = isOpen(id, fold);
}

/** For any message: a macro's roll has a fold too. */
function keepFolds({ id }: ChatMessage, html: HTMLElement): void {
  setFolds(id, html);
  html.addEventListener(
    "toggle",
    (event) => {
      const fold = event.target as HTMLDetailsElement;
      if (!fold.dataset.fold) return;
      // One that was opened for the user must not be scrolled to.
      if (fold.open === isOpen(id, fold)) event.stopPropagation();
      else chosen.set(keyOf(id, fold), fold.open);
    },
    { capture: true },
  );
}

export function registerFolds(): void {
  game.settings.register(SYSTEM_ID, "cardDetail", {
    ...listedChoice("cardDetail", "client", Object.keys(OPEN)),
    default: "folded",
    onChange() {
      chosen.clear();
      for (const html of document.querySelectorAll(".chat-message"))
        setFolds(html.getAttribute("data-message-id"), html);
    },
  });
  Hooks.on("renderChatMessageHTML", keepFolds);
}
