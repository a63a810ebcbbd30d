import { createQueue, pause } from "../wait.ts";
import { onMap } from "./guard.ts";
import { seenToken } from "./sight.ts";

const COLORS = { harm: 0xff7a66, miss: 0xffffff, relief: 0x8ee6a0, state: 0xffcf4a };
export type Tone = keyof typeof COLORS;
export const TONES = Object.keys(COLORS) as Tone[];

const DURATION_MS = 2600;
/** By then the text before has risen out of the way. */
const GAP_MS = 750;
/** In grid spaces. */
const [FONT_SIZE, RISE] = [0.42, 1.7];
/** Above the middle, as a share of the token's height: clear of its face, and not yet on a neighbor. */
const START = 0.35;

const queues = new WeakMap<TokenDocument, ReturnType<typeof createQueue>>();

/** Foundry would show it over a token that the user cannot see. */
export async function scrollText(document: TokenDocument, text: string, tone: Tone): Promise<void> {
  const token = seenToken(document);
  if (!token) return;
  const size = canvas?.grid?.size ?? 0;
  const top = { x: token.center.x, y: token.center.y - token.h * START };
  await canvas?.interface?.createScrollingText(top, text, {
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

/** Floats a text up from a token, after those that are already due there. */
export function float(document: TokenDocument, text: string, tone: Tone): void {
  const queue = queues.get(document) ?? createQueue();
  queues.set(document, queue);
  void queue(() => {
    void onMap(() => scrollText(document, text, tone));
    return pause(GAP_MS);
  });
}
