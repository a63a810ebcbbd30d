import type { Data } from "./objects.ts";

export type Generation = 13 | 14;

/** In loading order: a document may look up those of an earlier kind while it prepares. */
export const WORLD_DOCUMENTS = [
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "ChatMessage",
] as const;

/** For each kind of parent, the field that holds each kind of child. */
export const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
  Scene: { Token: "tokens", Wall: "walls" },
};

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };
export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
export const WALL_DOOR_TYPES = { NONE: 0, DOOR: 1, SECRET: 2 };
export const WALL_DOOR_STATES = { CLOSED: 0, OPEN: 1, LOCKED: 2 };
export const TIME_SETTING = "core.time";

export interface Source extends Data {
  _id: string;
}

export interface World {
  documents: Record<string, Source[]>;
  settings: Data;
}

export interface PackManifest {
  name: string;
  label: string;
  path: string;
  type: string;
  ownership?: Record<string, string>;
}

export interface PackFolder {
  name: string;
  packs?: string[];
  folders?: PackFolder[];
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  socket?: boolean;
  esmodules?: string[];
  styles?: (string | { src: string })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs?: PackManifest[];
  packFolders?: PackFolder[];
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
  grid?: { distance?: number; units?: string };
}

export interface DocumentWrite {
  action: "create" | "update" | "delete";
  documentName: string;
  parentUuid: string | null;
  /** Whole documents to create, differences to merge, or bare ids to delete. */
  entries: Source[];
  options: Data;
}

export type Write = DocumentWrite | { action: "set"; key: string; value: unknown };

export interface Welcome {
  kind: "welcome";
  userId: string;
  generation: Generation;
  manifest: Manifest;
  world: World;
  online: string[];
  /** When the server started. Server time counts from there, so it is no date. */
  launch: number;
}

/** What a user is doing on the map. It is passed on, and never stored. */
export interface Activity {
  sceneId: string | null;
  targets: string[];
}

export type ClientMessage =
  | { kind: "activity"; activity: Activity }
  | { kind: "write"; requestId: number; write: Write }
  | { kind: "emit"; name: string; payload: unknown }
  | { kind: "echo"; requestId: number };

export type ServerMessage =
  | Welcome
  | { kind: "written"; write: Write; userId: string; requestId?: number }
  | { kind: "refused"; requestId: number; reason: string }
  | { kind: "echo"; requestId: number }
  | { kind: "emit"; name: string; payload: unknown; senderId: string }
  | { kind: "activity"; activity: Activity; userId: string }
  | { kind: "presence"; userId: string; active: boolean };

/** The sub-types that a document may take, or undefined for a kind that has none. */
export function typesOf(manifest: Manifest, documentName: string): string[] | undefined {
  const declared = Object.keys(manifest.documentTypes?.[documentName] ?? {});
  if (["Actor", "Item"].includes(documentName)) return declared;
  if (["ActiveEffect", "Combat", "Combatant", "ChatMessage"].includes(documentName)) return ["base", ...declared];
  return documentName === "JournalEntryPage" ? ["text", ...declared] : undefined;
}
