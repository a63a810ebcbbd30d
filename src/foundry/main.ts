import { actorType, itemType } from "../rules/documents.ts";
import { RULE_SETS } from "../rules/index.ts";
import { registerAftermath } from "./aftermath/index.ts";
import { CharacterSheet } from "./apps/actor-sheet.ts";
import { HouseRules } from "./apps/house-rules.ts";
import { EquipmentSheet } from "./apps/item-sheet.ts";
import { watchKeyboard } from "./apps/keyboard.ts";
import { refreshViews, watchDocuments } from "./apps/refresh.ts";
import { FightTracker } from "./apps/tracker.ts";
import { registerContent } from "./content/index.ts";
import { registerDataModels } from "./data/models.ts";
import { PasseDArmesActor } from "./documents/actor.ts";
import { PasseDArmesMessage } from "./documents/chat-message.ts";
import { PasseDArmesCombat } from "./documents/combat.ts";
import { PasseDArmesCombatant } from "./documents/combatant.ts";
import { PasseDArmesItem } from "./documents/item.ts";
import { registerStatuses } from "./documents/statuses.ts";
import { registerHabits } from "./habits/index.ts";
import { migrateWorld } from "./migrations.ts";
import { listenForReplies } from "./referee/client.ts";
import { startReferee } from "./referee/referee.ts";
import { TestRoll } from "./rolls/test-roll.ts";
import { PRESENTATIONS } from "./rule-sets/index.ts";
import { registerSelfCheck } from "./self-check/window.ts";
import { registerSettings } from "./settings.ts";
import { loadPartials, SYSTEM_ID } from "./system.ts";

import.meta.glob("../../styles/*.css", { eager: true });

function registerDocuments(): void {
  CONFIG.Actor.documentClass = PasseDArmesActor as typeof Actor;
  CONFIG.Item.documentClass = PasseDArmesItem as typeof Item;
  CONFIG.Combat.documentClass = PasseDArmesCombat as typeof Combat;
  CONFIG.Combatant.documentClass = PasseDArmesCombatant as typeof Combatant;
  CONFIG.ChatMessage.documentClass = PasseDArmesMessage as typeof ChatMessage;
  CONFIG.Dice.rolls.push(...new Set([TestRoll, ...PRESENTATIONS.flatMap(({ rolls }) => Object.values(rolls))]));
  const bars = PRESENTATIONS.map(({ ruleSet, tokenBar }) => [
    actorType(ruleSet),
    { bar: tokenBar ? [tokenBar] : [], value: [] },
  ]);
  Object.assign(CONFIG.Actor.trackableAttributes, Object.fromEntries(bars));
}

function registerApplications(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const itemTypes = RULE_SETS.flatMap((ruleSet) => Object.keys(ruleSet.items).map((kind) => itemType(ruleSet, kind)));
  const sheet = { makeDefault: true, label: "PDA.sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, CharacterSheet, { ...sheet, types: RULE_SETS.map(actorType) });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, EquipmentSheet, { ...sheet, types: itemTypes });
  CONFIG.ui.combat = FightTracker;
  game.settings.registerMenu(SYSTEM_ID, "houseRules", {
    name: "PDA.settings.houseRules.name",
    label: "PDA.settings.houseRules.label",
    hint: "PDA.settings.houseRules.hint",
    icon: "fa-solid fa-scale-balanced",
    type: HouseRules,
    restricted: true,
  });
}

Hooks.once("init", () => {
  registerSettings(refreshViews);
  registerDataModels();
  registerDocuments();
  registerStatuses();
  registerApplications();
  registerContent();
  registerAftermath();
  registerHabits();
  registerSelfCheck();
  void loadPartials();
});

Hooks.once("ready", async () => {
  watchDocuments();
  watchKeyboard();
  listenForReplies();
  await migrateWorld();
  startReferee();
});
