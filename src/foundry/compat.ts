import type { Visibility } from "../engine/events.ts";

/** The mode chosen under the chat box. v14 renamed the setting and its values. */
export function chatMode(): string {
  const key = game.release.generation < 14 ? "rollMode" : "messageMode";
  // The types describe v13, which has no `messageMode`.
  return String(game.settings.get("core", key as "rollMode"));
}

/** The mode `ic` is public. */
export function currentVisibility(): Visibility {
  const mode = chatMode();
  return (["gm", "blind", "self"] as const).find((visibility) => mode.startsWith(visibility)) ?? "public";
}
