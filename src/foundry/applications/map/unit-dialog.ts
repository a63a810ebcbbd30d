import { onMap } from "../../canvas/guard.ts";
import { defineUnit, scenesOfUnknownUnit } from "../../canvas/units.ts";
import { distanceRule } from "../../settings.ts";
import { text } from "../../words.ts";
import { ask } from "../dialogs/confirm.ts";

/** The units that this page has asked about: a GM who declines is left in peace. */
const asked = new Set<string>();

async function askUnit({ name, grid: { units, distance } }: Scene): Promise<void> {
  asked.add(units);
  const context = { problem: text(`map.unit.${units ? "named" : "unnamed"}`, { scene: name, unit: units }) };
  const metres = Number(
    (await ask({ title: text("map.unit.title"), template: "dialogs/unit", context }))?.get("metres"),
  );
  if (metres > 0) await defineUnit(units, metres / distance);
}

function askUnknownUnits(): void {
  if (!game.user.isActiveGM || distanceRule() === "ignored") return;
  for (const scene of onMap(scenesOfUnknownUnit) ?? []) if (!asked.has(scene.grid.units)) void askUnit(scene);
}

export function watchUnits(): void {
  for (const hook of ["canvasReady", "createCombatant", "updateScene"] as const) Hooks.on(hook, askUnknownUnits);
  askUnknownUnits();
}
