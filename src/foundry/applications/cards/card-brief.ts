import type { FightEvent } from "../../../engine/fight/events.ts";
import { isResult } from "../../../engine/history/journal.ts";
import { figureView, isRoll, type FigureView } from "../../dice/test-view.ts";
import { isLead, readCard, type Reading } from "./reading.ts";
import { listedIn, rowViews, type RowView } from "./rows.ts";

/** What a folded card says. */
export interface CardBrief {
  sentence?: string;
  /** Initiative, stances, declarations. */
  rows: RowView[];
  /** What followed and must not be missed: a fall, a riposte, a ruling. */
  lines: { text: string; ruling: boolean; about?: string }[];
  figures: FigureView[];
  /** The rolls and the arithmetic behind the figures. */
  workings: FightEvent[];
  /** Those who act or are acted on, and whom the reader knows of. */
  fighters: string[];
  /** False for a mere announcement, for words and for a list. */
  isResult: boolean;
  /** The reader knows only that dice were rolled. */
  isSecret: boolean;
}

/** An event with words under `figures` is folded, and leaves those in its place. So is a roll, which needs none. */
export function briefOf(reading: Reading): CardBrief {
  const { shown, lead, narrator } = reading;
  const listed = listedIn(reading);
  // An earlier lead that only announced or threatened has been overtaken by the last.
  const rest = shown.filter((event) => event !== lead && !isLead(event) && event.type !== "words");
  const hasFigure = ({ type }: FightEvent): boolean => narrator.has(`figures.${type}`);
  const workings = rest.filter((event) => event.test || hasFigure(event));
  const figureOf = (event: FightEvent, index: number): FigureView =>
    isRoll(event) && !hasFigure(event)
      ? figureView(narrator, event, workings[index - 1]?.test)
      : {
          text: narrator.tell(
            { ...event, data: { total: event.test?.total ?? 0, ...event.data } },
            `figures.${event.type}`,
          ),
        };
  // Where many roll, as against a fireball, their lines say how each fared.
  const isCrowded = new Set(workings.map(({ actor }) => actor)).size > 2;
  const isInBrief = (event?: FightEvent): boolean => !isCrowded || !lead?.actor || event?.actor === lead.actor;
  const told = new Set([...workings, ...listed]);
  const involved = shown.flatMap(({ actor = "", target = "" }) => [actor, target]);
  return {
    sentence: lead && narrator.tell(lead),
    rows: rowViews(reading, listed),
    lines: rest
      .filter((event) => !told.has(event))
      .map((event) => ({
        text: narrator.tell(event),
        ruling: event.type === "ruling",
        about: event.target ?? event.actor,
      })),
    figures:
      listed.length > 0 ? [] : workings.map(figureOf).filter(({ text }, index) => text && isInBrief(workings[index])),
    workings,
    fighters: [...new Set(involved)].filter((id) => narrator.knows(id)),
    isResult: listed.length === 0 && shown.some(isResult),
    isSecret: shown.some(({ type }) => type === "secret"),
  };
}

/** For this user. Nothing if they may see none of it, or if it is damaged, which the card itself says. */
export function cardBrief(message: ChatMessage): CardBrief | undefined {
  try {
    const reading = readCard(message);
    return reading?.lead && briefOf(reading);
  } catch {
    return undefined;
  }
}
