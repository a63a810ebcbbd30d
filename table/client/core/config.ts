import type { TokenRuler } from "../canvas/ruler.ts";
import type { TokenHUD } from "../canvas/token-hud.ts";
import type { CombatTracker } from "../applications/combat-tracker.ts";
import type { TypeDataModel } from "../data/model.ts";
import type { Document } from "../documents/document.ts";
import type { Roll } from "../dice/roll.ts";
import { notOffered, strict } from "./strict.ts";

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel>;
  legacyTransferral?: boolean;
  trackableAttributes?: Record<string, { bar: string[] }>;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpMatchArray, options: object) => Promise<HTMLElement | null> | HTMLElement | null;
  onRender?: (element: HTMLElement) => void;
}

interface StatusEffect {
  id: string;
  name: string;
  img: string;
  hud?: boolean | { actorTypes?: string[] };
}

/** Each kind of document adds its own entry when the globals are installed. */
export const CONFIG = strict("CONFIG", {
  Dice: strict("CONFIG.Dice", { rolls: [] as (typeof Roll)[], randomUniform: Math.random }),
  TextEditor: strict("CONFIG.TextEditor", { enrichers: [] as Enricher[] }),
  ui: strict("CONFIG.ui", {} as { combat: typeof CombatTracker }),
  sounds: strict("CONFIG.sounds", { notification: "sounds/notify.wav" }),
  statusEffects: [
    { id: "dead", name: "†", img: "icons/svg/skull.svg" },
    { id: "sleep", name: "Zzz", img: "icons/svg/mystery-man.svg" },
  ] as StatusEffect[],
  Token: {} as { rulerClass: typeof TokenRuler; hudClass: typeof TokenHUD },
  specialStatusEffects: strict("CONFIG.specialStatusEffects", { DEFEATED: "dead" }),
});

export function configOf(documentName: string): DocumentConfig {
  const config = (CONFIG as unknown as Record<string, DocumentConfig | undefined>)[documentName];
  if (!config) throw notOffered(`the document ${documentName}`);
  return config;
}
