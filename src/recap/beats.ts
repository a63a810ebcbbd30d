import type { FightEvent } from "../engine/fight/events.ts";
import { isSame } from "../engine/history/changes.ts";
import { phrase, type Blanks, type Phrase } from "../engine/phrase.ts";
import type { Cast } from "../engine/fight/visibility.ts";
import { isPhrase } from "./means.ts";
import type { Scene } from "./scenes.ts";
import type { Voice } from "./voice.ts";

/** What one sentence will tell. */
export interface Beat {
  /** None for figures that stand alone, such as a round's initiative. */
  event?: FightEvent;
  /** Under `recap`, the key of its sentence, or of the line that lists its figures. */
  key: string;
  cast: Cast;
  /** Whether it opens its scene, rather than following from the beat before. */
  opens: boolean;
  figures: Phrase[];
  /** Everyone who did the same, when several beats are told as one. */
  actors?: string[];
}

export function blanksOf({ actor = "", target, data }: FightEvent): Blanks {
  return { actor: { fighter: actor }, target: target ? { fighter: target } : { key: "noTarget" }, ...data };
}

export function victimOf({ actor, target }: FightEvent): string | undefined {
  return target ?? actor;
}

/** The keys of the parts of a ruled harm. */
function harmsOf({ data }: FightEvent): string[] {
  return [data?.harm ?? []].flat().flatMap((part) => (isPhrase(part) ? part.key : []));
}

/** For an event that fells someone who may still strike, the key of its connective. A ruled harm is known by its parts. */
export function lastGaspOf(event: FightEvent, voice: Voice): string | undefined {
  return [event.type, ...harmsOf(event)].map((key) => `lastGasp.${key}`).find((key) => voice.has(key));
}

/** What only announces blows is not told once the GM has undone them all. */
function withoutIdlePreludes(scenes: readonly Scene[], voice: Voice): Scene[] {
  const isPrelude = ({ type }: FightEvent): boolean => voice.has(`prelude.${type}`);
  return scenes.map((scene, index) => {
    const at = scene.events.findIndex(isPrelude);
    // Format 1 kept the blows on the card that announced them.
    const sequels = [scene.events.slice(at + 1), scenes[index + 1]?.events ?? []];
    const leadsOn = sequels.some((next) => !next.some(isPrelude) && next.some(({ test, target }) => test && target));
    return at < 0 || leadsOn ? scene : { ...scene, events: scene.events.toSpliced(at, 1) };
  });
}

/** Where all strike at once, a blow that fells someone is told after the other blows that they deal or take. */
function fallsLast(scenes: readonly Scene[], voice: Voice): Scene[] {
  const falls = scenes.map(({ events }) => events.find((event) => lastGaspOf(event, voice)));
  const places = falls.map((fall, index) => {
    if (!fall) return index;
    const concerns = ({ type, actor, target }: FightEvent): boolean =>
      [actor, target].includes(victimOf(fall)) && !voice.has(`outcome.${type}`);
    return Math.max(index, scenes.findLastIndex(({ events }, other) => !falls[other] && events.some(concerns)) + 0.5);
  });
  const placed = scenes.map((scene, index) => ({ scene, place: places[index] as number }));
  return placed.sort((a, b) => a.place - b.place).map(({ scene }) => scene);
}

function figureOf(event: FightEvent, voice: Voice): Phrase[] {
  const { type, test } = event;
  const data = {
    roll: { key: `rolls.${type}` },
    ...voice.reword(blanksOf(event), {}, "brief."),
    ...(test && { total: test.total }),
  };
  if (voice.has(`figures.${type}`)) return [{ key: `recap.figures.${type}`, data }];
  if (!test) return [];
  return [{ key: `recap.rolls.${test.goal?.kind ?? "plain"}`, data: { ...data, goal: test.goal?.value ?? 0 } }];
}

/** What the GM ruled, as one figure. Two commands of a scene may have been ruled alike. */
function figureOfRulings(rulings: readonly FightEvent[]): Phrase[] {
  const all = rulings.flatMap(({ data }) => data?.kinds ?? []);
  const kinds = all.filter((kind, index) => all.findIndex((other) => isSame(kind, other)) === index);
  return kinds.length > 0 ? [phrase("recap.rulings", { kinds })] : [];
}

/** Of a scene with nothing to tell, only some rolls are worth a line, from the highest down. */
function rollsAlone({ events, cast }: Scene, voice: Voice): Beat[] {
  const rolls = events.filter(({ type, test }) => test && voice.has(`alone.${type}`));
  const [first] = rolls.sort((a, b) => (b.test?.total ?? 0) - (a.test?.total ?? 0));
  const figures = rolls.flatMap((roll) => figureOf(roll, voice));
  return first ? [{ key: `alone.${first.type}`, cast, opens: true, figures }] : [];
}

/** The key of an event's sentence, which may depend on its harm, its effect, or the rest of its scene. Nothing if it has none. */
function keyOf(event: FightEvent, scene: readonly FightEvent[], voice: Voice): string | undefined {
  const { type, test, data: { effect = "" } = {} } = event;
  const place = scene.indexOf(event);
  const special = [
    `given.${harmsOf(event)[0]}.${type}`,
    ...(isPhrase(effect) ? [`given.${effect.key}.${type}`] : []),
    ...scene.slice(place + 1).map((one) => `before.${one.type}.${type}`),
    ...scene.slice(0, place).map((one) => `after.${one.type}.${type}`),
  ];
  const key = special.findLast((one) => voice.has(one)) ?? `events.${type}`;
  return test || voice.has(`untold.${type}`) || voice.isSilent(key) ? undefined : key;
}

function beatsOfScene(scene: Scene, voice: Voice, withFigures: boolean): Beat[] {
  const { events, cast } = scene;
  const keys = events.map((event) => keyOf(event, events, voice));
  const sentences = events.filter(({ type }, index) => keys[index] && type !== "words");
  // Figures go with the next sentence. After the last, a roll goes with it, and a ruling with the whole deed.
  const sentenceOf = (event: FightEvent, index: number): FightEvent | undefined =>
    sentences.find((one) => events.indexOf(one) >= index) ?? sentences.at(event.type === "ruling" ? 0 : -1);
  const beats = events.flatMap((event, index): Beat[] => {
    const key = keys[index];
    if (!key) return [];
    const own = withFigures ? events.filter((one, at) => sentenceOf(one, at) === event) : [];
    const rulings = own.filter(({ type }) => type === "ruling");
    const figures = [...own.flatMap((one) => figureOf(one, voice)), ...figureOfRulings(rulings)];
    return [{ event, key, cast, opens: event === sentences[0], figures }];
  });
  return withFigures && sentences.length === 0 ? [...beats, ...rollsAlone(scene, voice)] : beats;
}

/** Beside a sentence about one fighter, that fighter's figures need not give the name again. Anyone else's roll does. */
function withOwnFigures(beat: Beat, voice: Voice): Beat {
  if (!beat.actors) return beat;
  const subject = beat.actors.length === 1 && { fighter: beat.actors[0] };
  const figures = beat.figures.map((figure) => {
    const actor = figure.data?.actor ?? "";
    if (!isSame(actor, subject))
      return figure.key.startsWith("recap.rolls.") ? phrase("recap.rollOf", { actor, figure }) : figure;
    const own = figure.key.replace("recap.figures.", "ownFigures.");
    return voice.has(own) ? { ...figure, key: voice.pick(own) } : figure;
  });
  return { ...beat, figures };
}

/** In a run of events that can be told of several fighters at once, such as stances, those of a type become one. */
export function beatsOf(scenes: readonly Scene[], voice: Voice, withFigures: boolean): Beat[] {
  const beats: Beat[] = [];
  const run = new Map<string, Beat>();
  const ordered = fallsLast(withoutIdlePreludes(scenes, voice), voice);
  for (const beat of ordered.flatMap((scene) => beatsOfScene(scene, voice, withFigures))) {
    const { type = "", actor = "" } = beat.event ?? {};
    // Only one and the same effect, or reward, can be told of several.
    const kind = JSON.stringify([type, beat.event?.data?.effect, beat.event?.data?.reward]);
    const first = run.get(kind);
    if (!voice.has(`together.${type}`)) run.clear();
    else if (!first) run.set(kind, Object.assign(beat, { actors: [actor] }));
    else {
      first.actors = [...new Set(first.actors).add(actor)];
      first.cast = { ...first.cast, ...beat.cast };
      first.figures.push(...beat.figures);
      continue;
    }
    beats.push(beat);
  }
  return beats.map((beat) => withOwnFigures(beat, voice));
}
