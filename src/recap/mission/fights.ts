// A fight as a part of a mission: its rounds, between which other things may have happened, then the care after it.
import { isRunning } from "../../engine/fight/fight.ts";
import type { Viewer } from "../../engine/fight/visibility.ts";
import { Narrator } from "../../words/narrator.ts";
import { roundsOf, type Annals } from "../annals.ts";
import type { Block } from "../blocks.ts";
import { FightTeller } from "../fight-teller.ts";
import { hasDeeds, isEnding, scenesByRound, type Scene } from "../scenes.ts";
import {
  digestOf,
  ruleSetOf,
  type Episode,
  type FightPassage,
  type Interlude,
  type Mark,
  type Telling,
} from "./passages.ts";

function digestsOf(annals: Annals, viewer: Viewer): Mark["digests"] {
  const rounds = [...scenesByRound(annals, viewer)].map(([round, scenes]) => [round, scenes.filter(hasDeeds)] as const);
  return Object.fromEntries(rounds.flatMap(([round, deeds]) => (deeds.length > 0 ? [[round, digestOf(deeds)]] : [])));
}

interface Past {
  /** The first round that is no longer as it was posted. From there on, all is told again. */
  corrected: number;
  /** The digests of the scenes that were posted, by round. */
  told: Map<number, Set<string>>;
}

/** A fight only grows, unless it is corrected: so its first commands still tell what they told at the last post. */
function pastOf(annals: Annals, viewer: Viewer, posted?: Mark): Past {
  const then = { ...annals, played: annals.played.slice(0, posted?.count ?? 0) };
  const [digests, before] = [digestsOf(then, viewer), posted?.digests ?? {}];
  const corrected = Math.min(
    ...Object.keys(before).flatMap((round) => (digests[round] === before[round] ? [] : +round)),
  );
  const standing = [...roundsOf(then, viewer)].filter(([round]) => round < corrected && round in before);
  return {
    corrected,
    told: new Map(standing.map(([round, all]) => [round, new Set(all.map((one) => digestOf([one])))])),
  };
}

/** The fight's own headings go under its name. */
const demoted = (blocks: Block[]): Block[] =>
  blocks.map((one) => (one.kind === "heading" ? { ...one, kind: "subheading" } : one));

export const FIGHTS: Telling<FightPassage> = {
  mark: ({ annals }, viewer) => ({ count: annals.played.length, digests: digestsOf(annals, viewer) }),

  tell(fight, reader, posted) {
    const { annals, ruleSet, times } = fight;
    const teller = new FightTeller(ruleSetOf(fight), annals, reader);
    const { corrected, told } = pastOf(annals, reader.viewer, posted);
    const resumes = told.size > 0 || corrected < Infinity;
    const episode = (at: number, blocks: Block[]): Episode => ({ at, fight, blocks: demoted(blocks), resumes });
    const timeOf = ({ events }: Scene): number | undefined => times[events[0]?.exchange ?? ""];

    const all = [...teller.rounds.values()].flat();
    const ending = all.findLast(({ events }) => events.some(isEnding));
    const after = new Set(ending ? all.slice(all.indexOf(ending) + 1) : []);
    // One that was over when the mission began gives it only the care that followed.
    const isEarlier = ending !== undefined && all.every((scene) => after.has(scene) || !timeOf(scene));

    let { at } = fight;
    const episodes: Episode[] = [];
    const care: Interlude[] = [];
    for (const [round, scenes] of teller.rounds) {
      const fresh = scenes.filter((scene) => !told.get(round)?.has(digestOf([scene])));
      const fought = isEarlier ? [] : fresh.filter((scene) => !after.has(scene));
      at = Math.max(at, fought.map(timeOf).find(Boolean) ?? 0);
      const blocks = teller.round(round, fought, told.has(round));
      if (blocks.length > 0) episodes.push(episode(at, blocks));
      for (const scene of fresh.filter((one) => after.has(one) && (!isEarlier || timeOf(one))))
        care.push({ at: Math.max(at, timeOf(scene) ?? 0), ruleSet, scenes: [scene] });
    }

    if (corrected < Infinity) {
      const key = `recap.mission.${episodes.length > 0 ? "corrected" : "undone"}`;
      const text = new Narrator(reader.dictionary, ruleSet).text(key, { round: corrected });
      episodes.unshift(episode(episodes[0]?.at ?? at, [{ kind: "text", spans: [{ text, italic: true }] }]));
    }
    if (annals.current === undefined) {
      episodes.at(-1)?.blocks.push(...demoted(teller.states()));
      return { parts: [...episodes, ...care] };
    }
    // Even the name of a fight that is being prepared, or that has only hidden fighters, would give it away.
    const states = isRunning(annals.now.fight) ? teller.states() : [];
    const standing = states.length > 0 ? episode(at, [...states, ...teller.prompt(fight.isGms)]) : undefined;
    return { parts: episodes, standing };
  },
};
