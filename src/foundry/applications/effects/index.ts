import { ruleSetOfType } from "../../../rules/documents.ts";
import { addHudButton } from "../../canvas/hud.ts";
import { stopLegacyTransfer } from "../../compat.ts";
import { cachedCombat } from "../../data/combat-cache.ts";
import { namedHooks, writeHooks } from "../../named-hooks.ts";
import { storedText } from "../../settings.ts";
import { SYSTEM_ID } from "../../system.ts";
import { text } from "../../words.ts";
import { dataOf } from "../base.ts";
import { onCombat, registerControls } from "../controls.ts";
import { fightView } from "../fight/fight-view.ts";
import { inHand } from "../fight/hand.ts";
import { refreshViews } from "../refresh.ts";
import { actorOfRow, watchEffectDrops } from "./drag.ts";
import { LIST_CONTROLS } from "./lists.ts";
import { followSelection, openEffects, PICKER_CONTROLS } from "./picker.ts";
import { toggleSurprise } from "./surprise.ts";

/** A button's own actor or fighter or, among the GM's tools, the fighter in hand. */
function subjectOf(button: HTMLElement): string | undefined {
  const own = dataOf(button, "actor-uuid") || actorOfRow(button)?.uuid;
  const combat = game.combats.get(dataOf(button, "combat"));
  const loaded = combat && cachedCombat(combat);
  if (own || !loaded) return own;
  const view = fightView(loaded);
  return loaded.actors.get((inHand(view) ?? view.fighters[0])?.id ?? "")?.uuid;
}

/** The host redraws an item's sheet for its effects, and may leave its owner's as it was. */
function redrawOwner({ parent }: ActiveEffect): void {
  if (parent instanceof Item) for (const app of Object.values(parent.actor?.apps ?? {})) void app.render();
}

export function registerEffects(): void {
  stopLegacyTransfer();
  game.settings.register(SYSTEM_ID, "effects", { ...storedText("world"), onChange: refreshViews });
  registerControls({
    ...LIST_CONTROLS,
    ...PICKER_CONTROLS,
    effects: (button) => openEffects(subjectOf(button) ?? ""),
    surprise: onCombat((combat, button) => toggleSurprise(combat, dataOf(button, "side"))),
  });
  watchEffectDrops();
  addHudButton(({ type, uuid }) => {
    const button = { icon: "fire-flame-curved", label: text("effectPicker.title"), onClick: () => openEffects(uuid) };
    return game.user.isGM && ruleSetOfType(type) ? button : undefined;
  });
  Hooks.on("controlToken", followSelection);
  for (const hook of writeHooks("ActiveEffect")) namedHooks.on(hook, redrawOwner);
}
