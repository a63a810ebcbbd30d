// The whole API that a system can reach. Anything not named here throws when read.
import Handlebars from "handlebars";
import * as objects from "../common/objects.ts";
import { TIME_SETTING } from "../common/protocol.ts";
import { ApplicationV2, instances } from "./applications/application.ts";
import { CombatTracker } from "./applications/combat-tracker.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.ts";
import { JournalEntrySheet } from "./applications/journal-sheet.ts";
import { registerSheet } from "./applications/sheet-registry.ts";
import { ActorSheetV2, ItemSheetV2 } from "./applications/sheets.ts";
import { loadTemplates, renderTemplate } from "./applications/templates.ts";
import { enrichHTML } from "./applications/text-editor.ts";
import { canvas } from "./canvas/canvas.ts";
import { PIXI } from "./canvas/pixi.ts";
import { TokenRuler } from "./canvas/ruler.ts";
import { TokenHUD } from "./canvas/token-hud.ts";
import { audio, playedSounds } from "./core/audio.ts";
import { CONFIG } from "./core/config.ts";
import { CONSTANTS } from "./core/constants.ts";
import { generation, statusList } from "./core/generation.ts";
import { Hooks } from "./core/hooks.ts";
import { i18n } from "./core/i18n.ts";
import { keybindings, keyboard } from "./core/keyboard.ts";
import { catchUp, finishWrites, requestWrite, session } from "./core/session.ts";
import { settings } from "./core/settings.ts";
import { socket } from "./core/socket.ts";
import { strict } from "./core/strict.ts";
import * as fields from "./data/fields.ts";
import { TypeDataModel } from "./data/model.ts";
import { queuedFaces } from "./dice/faces.ts";
import { Roll } from "./dice/roll.ts";
import { DiceTerm, Die, NumericTerm, OperatorTerm, RollTerm } from "./dice/terms.ts";
import { Actor, Item } from "./documents/actor.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat, Combatant } from "./documents/combat.ts";
import { listPacks } from "./documents/compendium.ts";
import { ActiveEffect, ActiveEffectTypeDataModel, SHOW_ICON } from "./documents/effect.ts";
import { MODES } from "./documents/effect-changes.ts";
import { Folder, JournalEntry, JournalEntryPage, Macro } from "./documents/library.ts";
import { collections, currentUser, fromUuidSync } from "./documents/registry.ts";
import { Scene } from "./documents/scene.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { WallDocument } from "./documents/wall.ts";
import { GRID_DIAGONALS } from "./grid/base.ts";
import { lineSegmentIntersects } from "./grid/geometry.ts";
import { tooltip } from "./interface/tooltips.ts";
import { Tour, tours } from "./interface/tour.ts";
import { ui } from "./interface/ui.ts";
import { words } from "./interface/words.ts";
import { movementActions } from "./movement/actions.ts";

const documents = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  Scene,
  TokenDocument,
  User,
  WallDocument,
};

/** Makes a tree of plain objects strict at every level. */
function namespace(name: string, members: objects.Data): objects.Data {
  const nest = (value: unknown, key: string): unknown =>
    objects.isPlain(value) ? namespace(`${name}.${key}`, value) : value;
  return strict(name, objects.mapValues(members, nest));
}

function debounce(action: (...args: unknown[]) => void, delay: number): (...args: unknown[]) => void {
  let timer: number | undefined;
  return (...args) => {
    clearTimeout(timer);
    timer = window.setTimeout(() => action(...args), delay);
  };
}

const { deepClone, expandObject, flattenObject, getProperty, mergeObject, randomID } = objects;
const { BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField } = fields;

const foundry = namespace("foundry", {
  abstract: { TypeDataModel },
  applications: {
    instances,
    api: { ApplicationV2, DialogV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig: { registerSheet } },
    handlebars: { loadTemplates, renderTemplate },
    hud: { TokenHUD },
    sheets: { ActorSheetV2, ItemSheetV2 },
    sidebar: { tabs: { CombatTracker } },
    ux: { TextEditor: { implementation: { enrichHTML } } },
  },
  canvas: { placeables: { tokens: { TokenRuler } } },
  data: { fields: { BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField } },
  dice: { Roll, terms: { DiceTerm, Die, NumericTerm, OperatorTerm, RollTerm } },
  nue: { Tour },
  utils: {
    debounce,
    deepClone,
    expandObject,
    flattenObject,
    getProperty,
    getRoute: (path: string) => `/${path.replace(/^\/|\/$/g, "")}`,
    lineSegmentIntersects,
    mergeObject,
    randomID,
  },
});

export const time = strict("game.time", {
  get serverTime(): number {
    return Date.now() - session.launch;
  },
  get worldTime(): number {
    return Number(session.world.settings[TIME_SETTING] ?? 0);
  },
  async advance(seconds: number): Promise<number> {
    await requestWrite({ action: "set", key: TIME_SETTING, value: time.worldTime + seconds });
    return time.worldTime;
  },
});

function createGame(): { ready: boolean } {
  return strict("game", {
    ready: false,
    get user() {
      return currentUser();
    },
    users: collections.User,
    actors: collections.Actor,
    items: collections.Item,
    combats: collections.Combat,
    get combat() {
      return ui.combat.viewed;
    },
    messages: collections.ChatMessage,
    journal: collections.JournalEntry,
    folders: collections.Folder,
    scenes: collections.Scene,
    macros: collections.Macro,
    packs: listPacks(),
    system: strict("game.system", {
      id: session.manifest.id,
      version: session.manifest.version,
      socket: session.manifest.socket,
    }),
    release: strict("game.release", { generation: session.generation }),
    version: generation().version,
    clipboard: strict("game.clipboard", { copyPlainText: (text: string) => navigator.clipboard.writeText(text) }),
    modules: new Map(),
    dice3d: undefined,
    i18n,
    settings,
    socket,
    time,
    keyboard,
    keybindings,
    audio,
    tooltip,
    tours,
  });
}

function configure(): void {
  for (const documentClass of Object.values(documents)) {
    const name = documentClass.documentName;
    const config = {
      documentClass,
      dataModels: {},
      ...(name === "Actor" && { trackableAttributes: {} }),
      ...(name === "ActiveEffect" &&
        (generation().hasEffectPhases
          ? { dataModels: { base: ActiveEffectTypeDataModel } }
          : { legacyTransferral: true })),
      ...(name === "Token" && {
        rulerClass: TokenRuler,
        hudClass: TokenHUD,
        movement: strict("CONFIG.Token.movement", { actions: movementActions }),
      }),
    };
    Object.assign(CONFIG, { [name]: strict(`CONFIG.${name}`, config) });
  }
  CONFIG.Dice.rolls.push(Roll);
  CONFIG.ui.combat = CombatTracker;
  CONFIG.statusEffects = statusList(CONFIG.statusEffects);
  registerSheet(JournalEntry, "core", JournalEntrySheet);
  settings.register("core", "noCanvas", {
    name: words.noCanvas,
    scope: "client",
    config: true,
    type: Boolean,
    default: false,
    requiresReload: true,
  });
  settings.register("core", "gridDiagonals", { scope: "world", type: Number, default: GRID_DIAGONALS.EQUIDISTANT });
  settings.register("core", "unconstrainedMovement", { scope: "client", type: Boolean, default: false });
  settings.register("core", "combatTheme", { scope: "client", type: String, default: "none" });
  settings.register("core", generation().modeSetting, {
    scope: "client",
    type: String,
    default: generation().modes[0],
  });
}

export function installGlobals(): { ready: boolean } {
  configure();
  const game = createGame();
  const { hasEffectPhases } = generation();
  if (hasEffectPhases) Object.assign(foundry.data as object, { ActiveEffectTypeDataModel });
  const effectConstants = hasEffectPhases ? { ACTIVE_EFFECT_SHOW_ICON: SHOW_ICON } : { ACTIVE_EFFECT_MODES: MODES };
  Object.assign(globalThis, documents, {
    CONFIG,
    CONST: namespace("CONST", { ...CONSTANTS, ...effectConstants }),
    Handlebars,
    Hooks,
    PIXI,
    Roll,
    foundry,
    game,
    ui,
    canvas,
    fromUuid: async (uuid: string) => fromUuidSync(uuid),
    fromUuidSync,
    practiceTable: {
      catchUp,
      finishWrites,
      playedSounds,
      queuedFaces,
      queueFaces: (faces: number[]) => void queuedFaces.push(...faces),
    },
  });
  return game;
}
