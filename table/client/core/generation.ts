import { session } from "./session.ts";

/** Every difference between the two versions that the table models. Modes are public, GM, blind and self. */
const GENERATIONS = {
  13: {
    version: "13 (practice table)",
    modeSetting: "rollMode",
    modes: ["publicroll", "gmroll", "blindroll", "selfroll"],
    cleansBeforePreUpdate: false,
    hasLevels: false,
    awaitsWholeMove: false,
    hasEffectPhases: false,
  },
  14: {
    version: "14 (practice table)",
    modeSetting: "messageMode",
    modes: ["public", "gm", "blind", "self"],
    cleansBeforePreUpdate: true,
    hasLevels: true,
    awaitsWholeMove: true,
    hasEffectPhases: true,
  },
};

export function generation(): (typeof GENERATIONS)[13] {
  return GENERATIONS[session.generation];
}

/** v14 keys the list of statuses by id, and splicing corrupts it. */
export function statusList<T extends { id: string }>(statuses: T[]): T[] {
  if (session.generation === 13) return statuses;
  return new Proxy(statuses, {
    get(list, key, receiver) {
      if (key === "splice") throw new Error("CONFIG.statusEffects cannot be spliced on v14.");
      return key in list ? Reflect.get(list, key, receiver) : list.find(({ id }) => id === key);
    },
  });
}
