import type { RuleSet } from "../engine/fight/rule-set.ts";
import { visibleCast, type Viewer } from "../engine/fight/visibility.ts";
import { phrase } from "../engine/phrase.ts";
import type { Dictionary } from "../words/narrator.ts";
import { roundsOf, type Annals } from "./annals.ts";
import { beatsOf } from "./beats.ts";
import { block, type Block } from "./blocks.ts";
import { prompt, states, type Standing } from "./closing.ts";
import { cutShort, withBattleWon } from "./ending.ts";
import type { History, Moment } from "./moment.ts";
import { Names } from "./names.ts";
import type { Scene } from "./scenes.ts";
import { Story } from "./story.ts";
import { Voice } from "./voice.ts";

/** Who reads a recap, and how. */
export interface Reader {
  dictionary: Dictionary;
  viewer: Viewer;
  figures: boolean;
}

/** Tells the parts of one fight to one reader. */
export class FightTeller {
  readonly rounds: Map<number, Scene[]>;
  private readonly retold: (scene: Scene) => Scene;

  constructor(
    private readonly ruleSet: RuleSet,
    private readonly annals: Annals,
    private readonly reader: Reader,
  ) {
    this.rounds = roundsOf(annals, reader.viewer);
    this.retold = withBattleWon([...this.rounds.values()].flat(), ruleSet, annals.now.fight, this.voice());
  }

  /** Some scenes of a round, under its heading, which says if it `resumes` a post. Nothing if they have nothing to tell. */
  round(round: number, scenes: readonly Scene[], resumes = false): Block[] {
    const { now, current = Infinity } = this.annals;
    const voice = this.voice(round - 1);
    const heroes = new Set(now.fight.fighters.flatMap(({ id, npc }) => (npc ? [] : id)));
    const names = new Names(voice, visibleCast(now.cast, this.reader.viewer), heroes);
    const isPast = round < current;
    const settled = scenes.map((scene) => this.retold(isPast ? cutShort(scene, voice) : scene));
    const beats = beatsOf(settled, voice, this.reader.figures);
    // Initiative alone is news only while its round is still to be played.
    if (isPast && !beats.some(({ event }) => event)) return [];
    const { blocks } = new Story(voice, names, beats);
    const name = phrase("round", { round });
    const heading = voice.words.say(resumes ? phrase("recap.mission.resumed", { name }) : name);
    return blocks.length > 0 ? [block("heading", heading), ...blocks] : [];
  }

  states(moment = this.annals.now): Block[] {
    const { figures, viewer } = this.reader;
    // An NPC's totals are not for the players to know.
    return states(this.standing(moment), ({ npc }) => figures && (viewer.isGM || !npc));
  }

  prompt(isGms: History["isGms"], moment = this.annals.now): Block[] {
    return prompt(this.standing(moment), isGms);
  }

  private standing({ fight, cast }: Moment): Standing {
    return { ruleSet: this.ruleSet, fight, cast: visibleCast(cast, this.reader.viewer), voice: this.voice() };
  }

  private voice(start?: number): Voice {
    return new Voice(this.reader.dictionary, this.ruleSet.id, this.annals.now.fight.houseRules, start);
  }
}
