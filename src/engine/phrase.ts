/** Something to say, as data: the key of a sentence in `lang/`, and what fills its blanks. */
export interface Phrase {
  key: string;
  data?: Blanks;
}

/** A plain string is a user's own text. Names are mentions, so that a hidden fighter's can be withheld. */
export type Value = number | string | Phrase | { fighter: string } | { item: string; owner: string } | Value[];

export type Blanks = Record<string, Value>;

export function phrase(key: string, data?: Blanks): Phrase {
  return data ? { key, data } : { key };
}

export function mention(fighter: { id: string }): Value {
  return { fighter: fighter.id };
}

/** Only an improvised weapon may have no name. */
export function mentionItem(owner: { id: string }, item: { name: string }): Value {
  return item.name ? { item: item.name, owner: owner.id } : phrase("improvising.object");
}

/** Why a command changes nothing. */
export class Refusal extends Error {
  constructor(
    readonly reason: Phrase,
    /** Whether the GM may do it anyway. */
    readonly forceable = false,
  ) {
    super(`${reason.key} ${JSON.stringify(reason.data ?? {})}`);
  }
}

/** Refuses what is impossible, even for the GM. `key` is under `refusals` in `lang/`. */
export function refuse(key: string, data?: Blanks): never {
  throw new Refusal(refusal(key, data));
}

export function refusal(key: string, data?: Blanks): Phrase {
  return phrase(`refusals.${key}`, data);
}
