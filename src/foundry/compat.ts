import type { Visibility } from "../engine/events.ts";

/** The visibility chosen under the chat box. v14 renamed the setting and its values; `ic` is public. */
export function currentVisibility(): Visibility {
  const key = game.release.generation < 14 ? "rollMode" : "messageMode";
  // The types describe v13, which has no `messageMode`.
  const mode = String(game.settings.get("core", key as "rollMode"));
  return (["gm", "blind", "self"] as const).find((visibility) => mode.startsWith(visibility)) ?? "public";
}
