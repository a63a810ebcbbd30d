import type { Visibility } from "../engine/fight/events.ts";

const isV13 = (): boolean => game.release.generation < 14;

/** The setting that holds the mode chosen under the chat box. The types describe v13, which has no `messageMode`. */
const modeSetting = (): "rollMode" => (isV13() ? "rollMode" : "messageMode") as "rollMode";

/** The mode `ic` is public. */
export function currentVisibility(): Visibility {
  const mode = String(game.settings.get("core", modeSetting()));
  return (["gm", "blind", "self"] as const).find((visibility) => mode.startsWith(visibility)) ?? "public";
}

/** Runs a task under another mode, then puts the user's back. */
export async function underVisibility<T>(visibility: Visibility, task: () => Promise<T>): Promise<T> {
  const choose = (mode: unknown): Promise<unknown> => game.settings.set("core", modeSetting(), mode as "gmroll");
  const own = game.settings.get("core", modeSetting());
  await choose(isV13() ? `${visibility}roll` : visibility);
  return task().finally(() => choose(own));
}

const LEVEL = "defaultLevel0000";

/** What a new scene and its tokens need to show a picture. From v14 on it belongs to a level. */
export function backgroundData(name: string, src: string): { scene: object; token: object } {
  if (isV13()) return { scene: { background: { src } }, token: {} };
  return {
    scene: { levels: [{ _id: LEVEL, name, background: { src } }], initialLevel: LEVEL },
    token: { level: LEVEL },
  };
}

/** The id of the level that a scene opens on. v13 has none. */
export function initialLevelOf({ _source }: Scene): string | undefined {
  return isV13() ? undefined : ((foundry.utils.getProperty(_source, "initialLevel") as string | null) ?? LEVEL);
}

const { TypeDataModel } = foundry.abstract;

/** From v14 on, an effect's model holds its changes, and extends the host's. */
const HostEffectModel =
  "ActiveEffectTypeDataModel" in foundry.data
    ? (Reflect.get(foundry.data, "ActiveEffectTypeDataModel") as typeof TypeDataModel)
    : undefined;

export const EffectModelBase = HostEffectModel ?? TypeDataModel;

export function hostEffectFields(): object {
  return HostEffectModel?.defineSchema() ?? {};
}

/** An item's effects then reach its owner where they are, as they always do from v14 on. */
export function stopLegacyTransfer(): void {
  if (isV13()) CONFIG.ActiveEffect.legacyTransferral = false;
}

/** What shows an effect's icon on a token, or hides it. v13 goes by `isTemporary` alone. */
export function iconData(shown: boolean): object {
  if (isV13()) return {};
  return { showIcon: foundry.utils.getProperty(CONST, `ACTIVE_EFFECT_SHOW_ICON.${shown ? "ALWAYS" : "NEVER"}`) };
}

interface HostChange {
  key: string;
  value: unknown;
  mode?: number;
  type?: string;
}

/** An ordinary Active Effect's changes, by their path in `system`. Only an addition has an `amount`. */
export function changesOf(effect: ActiveEffect): { path: string; amount?: number }[] {
  const changes = foundry.utils.getProperty(effect, isV13() ? "changes" : "system.changes") as HostChange[] | undefined;
  return (changes ?? []).map(({ key, value, mode, type }) => {
    const adds = isV13() ? mode === CONST.ACTIVE_EFFECT_MODES.ADD : type === "add";
    const amount = Number(value) * (adds ? 1 : type === "subtract" ? -1 : 0);
    return { path: key.replace(/^system\./, ""), amount: amount || undefined };
  });
}

/** The part of an ordinary Active Effect that adds a number to a path. */
export function additionData(key: string, value: number): object {
  if (isV13()) return { changes: [{ key, mode: CONST.ACTIVE_EFFECT_MODES.ADD, value: String(value) }] };
  return { system: { changes: [{ key, type: "add", value }] } };
}
