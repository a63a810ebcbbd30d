import type { RollPlace } from "../rolls/dice.ts";

/** `grave` harm leaves someone dying or dead. */
export type Severity = "wound" | "grave";

/** What the GM can set of a blow, by kind. No harm is null; `stands` is false for a card that is undone by itself. */
export interface FigureValues {
  faces: number[];
  verdict: boolean;
  count: number;
  harm: object | null;
  stands: boolean;
}

export type FigureKind = keyof FigureValues;

/** One figure of a blow: what the dice and the rules gave, and what the GM has ruled in its place. */
export interface Figure<K extends FigureKind = FigureKind> extends RollPlace {
  kind: K;
  value: FigureValues[K];
  ruled?: FigureValues[K];
  /** For harm that was dealt. */
  severity?: Severity;
  /** For harm: false while the GM is asked, true once it is let through. */
  confirmed?: boolean;
}

/** Finds a figure as it was when its blow was last played. */
export type EarlierFigures = <K extends FigureKind>(kind: K, place: RollPlace) => Figure<K> | undefined;

export function isKind<K extends FigureKind>(figure: Figure, kind: K): figure is Figure<K> {
  return figure.kind === kind;
}

/** Whose figure it is, and the name of its roll or count. For harm, whom it strikes. */
export function partsOf({ key }: RollPlace): { fighter: string; purpose: string } {
  const [fighter = "", purpose = ""] = key.split(":");
  return { fighter, purpose };
}
