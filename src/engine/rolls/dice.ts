import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { refuse } from "../phrase.ts";

/** Where a roll or a figure belongs: its card, and `<fighter>:<purpose>:<occurrence>` on that card. */
export interface RollPlace {
  card: string;
  key: string;
}

export function nameOf({ card, key }: RollPlace): string {
  return `${card}/${key}`;
}

/** Gives `count` faces. Told who rolls, for what and, at the table, where, so that a roll can be found again. */
export type Dice = (roller: string, purpose: string, count: number, sides: number, place?: RollPlace) => number[];

export function seededDice(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  // Nearby seeds give alike first draws.
  for (let i = 0; i < 8; i++) generator.next();
  return (_roller, _purpose, count, sides) => {
    const faces: number[] = [];
    for (let i = 0; i < count; i++) faces.push(uniformInt(generator, 1, sides));
    return faces;
  };
}

export function checkFaces(faces: number[], sides: number): number[] {
  const face = faces.find((candidate) => candidate < 1 || candidate > sides);
  return face === undefined ? faces : refuse("impossibleFace", { face, sides });
}

/** Hands out the listed faces in order. The list is consumed, so the caller sees what is left. */
export function listedDice(faces: number[]): Dice {
  return (_roller, _purpose, count, sides) =>
    faces.length < count ? refuse("tooFewFaces") : checkFaces(faces.splice(0, count), sides);
}

/** Numbers each roller's rolls of one purpose: `roller:purpose:occurrence`. */
export function rollKeys(): (roller: string, purpose: string) => string {
  const seen = new Map<string, number>();
  return (roller, purpose) => {
    const stem = `${roller}:${purpose}`;
    const occurrence = seen.get(stem) ?? 0;
    seen.set(stem, occurrence + 1);
    return `${stem}:${occurrence}`;
  };
}

/** The same, on each card apart. */
export function places(): (card: string, fighter: string, purpose: string) => RollPlace {
  const keyOf = rollKeys();
  return (card, fighter, purpose) => ({ card, key: keyOf(`${card}/${fighter}`, purpose).slice(card.length + 1) });
}

/** Faces by roll key, counted over one command. */
export type DiceRecord = Record<string, number[]>;
