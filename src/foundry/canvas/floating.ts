import { pause } from "../wait.ts";
import { clearOf, DURATION_MS, FONT_SIZE, RISE, type Flight } from "./float-timing.ts";
import { onMap } from "./guard.ts";
import { seenToken } from "./sight.ts";

const COLORS = { harm: 0xff7a66, miss: 0xffffff, relief: 0x8ee6a0, state: 0xffcf4a };
export type Tone = keyof typeof COLORS;
export const TONES = Object.keys(COLORS) as Tone[];

/** Above the middle, as a share of the token's height: clear of its face, and not yet on a neighbor. */
const START = 0.35;

/** Those that are in the air, or waiting for room. */
const flights = new Set<Flight>();

const startOf = ({ center, h }: Token): { x: number; y: number } => ({ x: center.x, y: center.y - h * START });

/** Foundry would show it over a token that the user cannot see. */
export async function scrollText(document: TokenDocument, text: string, tone: Tone): Promise<void> {
  const token = seenToken(document);
  if (!token) return;
  const size = canvas?.grid?.size ?? 0;
  await canvas?.interface?.createScrollingText(startOf(token), text, {
    anchor: CONST.TEXT_ANCHOR_POINTS.CENTER,
    direction: CONST.TEXT_ANCHOR_POINTS.TOP,
    distance: size * RISE,
    duration: DURATION_MS,
    fontSize: size * FONT_SIZE,
    fill: COLORS[tone],
    stroke: 0x000000,
    strokeThickness: 4,
  });
}

async function floatInTurn(document: TokenDocument, text: string, tone: Tone): Promise<void> {
  const token = seenToken(document);
  const size = canvas?.grid?.size;
  if (!token || !size) return;
  const [{ x, y }, now] = [startOf(token), performance.now()];
  for (const old of flights) if (old.start + DURATION_MS < now) flights.delete(old);
  const flight = clearOf([...flights], { text, x: x / size, y: y / size, start: now });
  flights.add(flight);
  await pause(flight.start - now);
  await scrollText(document, text, tone);
}

/** Floats a text up from a token, as soon as no other is in its way. */
export function float(document: TokenDocument, text: string, tone: Tone): void {
  void onMap(() => floatInTurn(document, text, tone));
}
