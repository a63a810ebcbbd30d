import type { Cast } from "../../engine/fight/visibility.ts";
import { addCoins } from "../../engine/giving/currency.ts";
import { phrase, type Value } from "../../engine/phrase.ts";
import { beatsOf } from "../beats.ts";
import type { Block } from "../blocks.ts";
import type { Reader } from "../fight-teller.ts";
import { Names } from "../names.ts";
import type { Scene } from "../scenes.ts";
import { Story } from "../story.ts";
import { Voice } from "../voice.ts";
import type { Interlude } from "./passages.ts";

/** The keys under which an event holds a fighter's id. */
const ID_KEYS = new Set(["actor", "target", "fighter", "owner"]);

/** Each card has ids of its own. Known by name, a hero is the same person from one sentence to the next. */
function byName({ events, cast }: Scene): Scene {
  const renamed = (key: string, value: unknown): unknown =>
    ID_KEYS.has(key) && typeof value === "string" ? `@${cast[value]?.name ?? ""}` : value;
  return {
    events: JSON.parse(JSON.stringify(events), renamed) as Scene["events"],
    cast: Object.fromEntries(Object.values(cast).map((member) => [`@${member.name}`, member])),
  };
}

/** Two swords as one stack. Nothing unless both have one name. */
function addItems(one: Value, other: Value): Value | undefined {
  const [first, second] = [one, other].map((gift) => {
    const { name = gift, count = 1 } = (typeof gift === "object" && "key" in gift && gift.data) || {};
    return { name, count: Number(count) };
  });
  if (typeof first?.name !== "string" || first.name !== second?.name) return undefined;
  return phrase("giving.stack", { name: first.name, count: first.count + second.count });
}

function withLikeAdded(gifts: readonly Value[]): Value[] {
  const totals: Value[] = [];
  for (const gift of gifts) {
    const sums = totals.map((total) => addCoins(total, gift) ?? addItems(total, gift));
    const rank = sums.findIndex(Boolean);
    totals[rank < 0 ? totals.length : rank] = sums[rank] ?? gift;
  }
  return totals;
}

/** Each item that a hero takes has its own card. One sentence lists them, as their sheets spell them. */
function withLootGathered(scenes: readonly Scene[]): Scene[] {
  const spelt = (_key: string, value: Value): Value =>
    typeof value === "object" && "item" in value ? value.item : value;
  const loots = new Map<string | undefined, { gift: Value[] }>();
  return scenes.flatMap((scene) => {
    const [event] = scene.events;
    if (event?.type !== "looted") {
      loots.clear();
      return scene;
    }
    const gift = JSON.parse(JSON.stringify(event.data?.gift ?? []), spelt) as Value[];
    const first = loots.get(event.actor);
    if (first) {
      first.gift = withLikeAdded([...first.gift, ...gift]);
      return [];
    }
    const data = { gift };
    loots.set(event.actor, data);
    return { ...scene, events: [{ ...event, data }] };
  });
}

/** Those that share their paragraphs. */
function runsOf(interludes: readonly Interlude[]): Interlude[] {
  const runs: Interlude[] = [];
  for (const one of interludes) {
    const last = runs.at(-1);
    const scenes = one.scenes.map(byName);
    if (last && last.ruleSet === one.ruleSet && !last.apart && !one.apart) last.scenes.push(...scenes);
    else runs.push({ ...one, scenes });
  }
  return runs;
}

/** Tells what happens between fights. It keeps its voices, so that the variants go on turning through a whole post. */
export class InterludeTeller {
  private readonly voices = new Map<string, Voice>();

  constructor(private readonly reader: Reader) {}

  tell(interludes: readonly Interlude[]): Block[] {
    const runs = runsOf(interludes);
    const known: Cast = Object.fromEntries(
      runs.flatMap(({ scenes }) => scenes.flatMap(({ cast }) => Object.entries(cast))),
    );
    const heroes = new Set(Object.keys(known).filter((id) => !known[id]?.npc));
    const names = new Names(new Voice(this.reader.dictionary, ""), known, heroes);
    return runs.flatMap(({ ruleSet, scenes }) => {
      const voice = this.voices.get(ruleSet) ?? new Voice(this.reader.dictionary, ruleSet);
      this.voices.set(ruleSet, voice);
      const beats = beatsOf(withLootGathered(scenes), voice, this.reader.figures);
      return new Story(voice, names, beats, false).blocks;
    });
  }
}
