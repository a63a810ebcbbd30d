import type { Viewer } from "../../engine/fight/visibility.ts";
import { sceneOf, type Scene } from "../scenes.ts";
import { digestOf, type CardPassage, type Telling } from "./passages.ts";

function scenesOf(card: CardPassage, viewer: Viewer): Scene[] {
  const scene = sceneOf(card, viewer);
  return scene.events.length > 0 ? [scene] : [];
}

export const CARDS: Telling<CardPassage> = {
  mark: (card, viewer) => ({ digests: { card: digestOf(scenesOf(card, viewer)) } }),

  tell(card, { viewer }, posted) {
    const scenes = scenesOf(card, viewer);
    const isNews = scenes.length > 0 && posted?.digests.card !== digestOf(scenes);
    return { parts: isNews ? [{ at: card.at, ruleSet: card.ruleSet, scenes }] : [] };
  },
};
