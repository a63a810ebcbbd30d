declare global {
  /** Our code touches `game` only after `init`, and its collections only after `ready`. */
  interface AssumeHookRan {
    ready: never;
  }

  interface SettingConfig {
    "passe-darmes.ruleSet": string;
    "passe-darmes.houseRules": string;
    "passe-darmes.confirmHarm": string;
    "passe-darmes.openOdds": boolean;
    "passe-darmes.distance": string;
    "passe-darmes.units": string;
    "passe-darmes.mapless": boolean;
    "passe-darmes.traits": string;
    "passe-darmes.care": string;
    "passe-darmes.format": number;
    "passe-darmes.lease": string;
    "passe-darmes.drafts": string;
    "passe-darmes.effects": string;
    "passe-darmes.currency": string;
    "passe-darmes.partyColumns": string;
  }

  interface FlagConfig {
    Actor: {
      "passe-darmes": {
        applied?: string[];
        answers?: Record<string, Record<string, string> | null>;
        side?: string;
        count?: number;
        tokenSet?: boolean;
        parcels?: Record<string, string | null>;
        receipts?: string[];
        experience?: Record<string, string | null>;
        queued?: Record<string, string | null>;
        settled?: Record<string, string>;
      };
    };
    ChatMessage: { "passe-darmes": { revealed?: boolean; award?: string | null; lapse?: string | null } };
    Item: { "passe-darmes": { receipts?: string[] } };
    /** `timeless`: its turns leave the world's clock alone, as the self-check's must. */
    Combat: {
      "passe-darmes": {
        timeless?: boolean;
        demo?: string;
        name?: string;
        launching?: boolean;
        copied?: Record<string, number>;
      };
    };
    Folder: { "passe-darmes": { copies?: boolean } };
    Combatant: { "passe-darmes": { side?: string; unlinked?: boolean; lurks?: boolean } };
    JournalEntry: {
      "passe-darmes": {
        encounter?: string;
        name?: string;
        combat?: string;
        done?: number;
        noted?: number[];
        recapped?: boolean;
        mission?: { opened: number };
        reader?: string;
      };
    };
    JournalEntryPage: {
      "passe-darmes": {
        told?: number;
        given?: { name: string; digest: string };
        entries?: Record<string, Record<string, string>>;
      };
    };
  }
}

export {};
