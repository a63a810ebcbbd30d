import { actorType, itemType } from "../rules/documents.ts";
import { RULE_SETS } from "../rules/index.ts";
import { registerApi } from "./api/index.ts";
import { followEnding, registerClosing } from "./applications/aftermath/closing.ts";
import { registerAftermath } from "./applications/aftermath/index.ts";
import { registerQueue } from "./applications/away/index.ts";
import { registerBoard } from "./applications/board/index.ts";
import { registerCards } from "./applications/cards/index.ts";
import { registerControls } from "./applications/controls.ts";
import { offerSkippedChanges } from "./applications/corrections/hand-edits.ts";
import { registerDamage } from "./applications/damage/index.ts";
import { CareSettingsWindow } from "./applications/dialogs/care-settings.ts";
import { HouseRules } from "./applications/dialogs/house-rules.ts";
import { registerEffects } from "./applications/effects/index.ts";
import { FIGHT_CONTROLS } from "./applications/fight/controls.ts";
import { registerDrafts } from "./applications/fight/drafts.ts";
import { HAND_CONTROLS } from "./applications/fight/hand.ts";
import { watchParcels } from "./applications/giving/courier.ts";
import { registerGiving } from "./applications/giving/index.ts";
import { watchKeyboard } from "./applications/keyboard.ts";
import { MAP_CONTROLS } from "./applications/map/find.ts";
import { watchMap } from "./applications/map/index.ts";
import { quoteFor } from "./applications/map/price.ts";
import { watchUnits } from "./applications/map/unit-dialog.ts";
import { payAward } from "./applications/party/award.ts";
import { watchPromises } from "./applications/party/promises.ts";
import { letTimePass } from "./applications/aftermath/time.ts";
import { registerParty } from "./applications/party/index.ts";
import { PowerSheet } from "./applications/powers/sheet.ts";
import { refreshViews, watchDocuments } from "./applications/refresh.ts";
import { registerRequests } from "./applications/requests/index.ts";
import { CharacterSheet } from "./applications/sheets/actor-sheet.ts";
import { EquipmentSheet } from "./applications/sheets/item-sheet.ts";
import { FightTracker } from "./applications/tracker/tracker.ts";
import { registerTraits } from "./applications/traits/index.ts";
import { registerTurnBar } from "./applications/turn-bar/index.ts";
import { placedTokenOf } from "./canvas/roster.ts";
import { registerRuler } from "./canvas/ruler.ts";
import { registerAliases } from "./data/aliases.ts";
import { registerDataModels } from "./data/models/index.ts";
import { registerStatuses } from "./data/statuses.ts";
import { TOKEN_BARS } from "./data/token-bars.ts";
import { ROLL_CLASSES } from "./dice/index.ts";
import { PasseDArmesActor } from "./documents/actor.ts";
import { PasseDArmesMessage } from "./documents/chat-message.ts";
import { PasseDArmesCombat } from "./documents/combat.ts";
import { PasseDArmesCombatant } from "./documents/combatant.ts";
import { watchDepartures } from "./documents/departures.ts";
import { PasseDArmesEffect } from "./documents/effect.ts";
import { PasseDArmesItem } from "./documents/item.ts";
import { watchTokenLinks } from "./documents/token-links.ts";
import { PasseDArmesToken } from "./documents/token.ts";
import { registerTurnOrder } from "./documents/turn-order.ts";
import { migrateWorld } from "./migrations.ts";
import { listenForReplies } from "./referee/client.ts";
import { registerLease } from "./referee/lease.ts";
import { listenToReferee } from "./referee/listeners.ts";
import { startReferee } from "./referee/referee.ts";
import { registerMenu, registerSettings } from "./settings.ts";
import { loadPartials, SYSTEM_ID } from "./system.ts";
import { recapOf, registerTools, saveRecap, saveRecaps } from "./tools/index.ts";

import.meta.glob("../../styles/*.css", { eager: true });

function registerDocuments(): void {
  const classes = [
    PasseDArmesActor,
    PasseDArmesItem,
    PasseDArmesEffect,
    PasseDArmesCombat,
    PasseDArmesCombatant,
    PasseDArmesMessage,
    PasseDArmesToken,
  ];
  for (const documentClass of classes) Object.assign(CONFIG[documentClass.documentName], { documentClass });
  CONFIG.Dice.rolls.push(...Object.values(ROLL_CLASSES));
  const bars = RULE_SETS.map((ruleSet) => [
    actorType(ruleSet),
    { bar: [TOKEN_BARS[ruleSet.id] ?? []].flat(), value: [] },
  ]);
  Object.assign(CONFIG.Actor.trackableAttributes, Object.fromEntries(bars));
}

function registerApplications(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const powerTypes = RULE_SETS.map((ruleSet) => itemType(ruleSet, "power"));
  const itemTypes = RULE_SETS.flatMap((ruleSet) =>
    Object.keys(ruleSet.items).map((kind) => itemType(ruleSet, kind)),
  ).filter((type) => !powerTypes.includes(type));
  const sheet = { makeDefault: true, label: "PDA.sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, CharacterSheet, { ...sheet, types: RULE_SETS.map(actorType) });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, EquipmentSheet, { ...sheet, types: itemTypes });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, PowerSheet, { ...sheet, types: powerTypes });
  CONFIG.ui.combat = FightTracker;
  registerControls({ ...FIGHT_CONTROLS, ...HAND_CONTROLS, ...MAP_CONTROLS });
  registerTurnBar();
  registerDrafts();
  registerQueue();
  registerBoard();
  registerCards();
  registerRequests();
  registerAftermath(recapOf);
  registerClosing(saveRecaps);
  registerDamage();
  registerTraits();
  registerEffects();
  registerGiving();
  registerParty();
  registerMenu("careMenu", "care.settings", "fa-solid fa-kit-medical", CareSettingsWindow);
  registerMenu("houseRules", "settings.houseRules", "fa-solid fa-scale-balanced", HouseRules);
}

Hooks.once("init", () => {
  registerSettings(refreshViews);
  registerLease();
  registerAliases(placedTokenOf);
  registerDataModels();
  registerDocuments();
  registerTurnOrder();
  registerStatuses();
  registerApplications();
  registerApi();
  registerTools();
  listenToReferee({
    onHandEditsKept: offerSkippedChanges,
    onEndingChanged: (combat) => followEnding(combat, saveRecap),
  });
  void loadPartials();
  registerRuler(quoteFor);
});

Hooks.once("ready", async () => {
  watchDocuments();
  watchMap();
  watchDepartures();
  watchTokenLinks();
  watchKeyboard();
  listenForReplies();
  await migrateWorld();
  startReferee();
  watchUnits();
  watchParcels();
  watchPromises({ award: payAward, lapse: letTimePass });
});
