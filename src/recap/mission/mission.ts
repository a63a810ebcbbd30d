import type { Viewer } from "../../engine/fight/visibility.ts";
import { Narrator } from "../../words/narrator.ts";
import { block, type Block } from "../blocks.ts";
import type { Reader } from "../fight-teller.ts";
import { CARDS } from "./cards.ts";
import { FIGHTS } from "./fights.ts";
import { InterludeTeller } from "./interludes.ts";
import type { Contribution, Episode, Interlude, LostPassage, Mark, Mission, Passage, Telling } from "./passages.ts";
import { REQUESTS } from "./requests.ts";

/** What a post has told one reader, by passage. */
export type Marks = Record<string, Mark>;

const LOST: Telling<LostPassage> = {
  mark: () => ({ digests: {} }),
  tell: ({ at }, _reader, posted) => ({
    parts: posted ? [] : [{ at, ruleSet: "", scenes: [{ events: [{ type: "passageLost" }], cast: {} }], apart: true }],
  }),
};

const TELLINGS = { card: CARDS, request: REQUESTS, fight: FIGHTS, lost: LOST };

/** Only the telling of stored events shows that they are sound. One passage that is not spares the others. */
function eachPassage<T>({ passages }: Mission, viewer: Viewer, use: (one: Passage, how: Telling<Passage>) => T): T[] {
  return passages
    .filter(({ whispered }) => viewer.isGM || !whispered)
    .map((passage) => {
      try {
        return use(passage, TELLINGS[passage.kind]);
      } catch (error) {
        console.warn(error);
        return use(passage, LOST);
      }
    });
}

export function marksOf(mission: Mission, viewer: Viewer): Marks {
  return Object.fromEntries(eachPassage(mission, viewer, (one, how) => [one.id, how.mark(one, viewer)]));
}

const isEpisode = (part: Interlude | Episode): part is Episode => "fight" in part;
const isInterlude = (part: Interlude | Episode): part is Interlude => !isEpisode(part);

/** Puts each fight under its name, and says so when the story leaves it. */
function chapters(parts: (Interlude | Episode)[], reader: Reader, words: Narrator): Block[] {
  const interludes = new InterludeTeller(reader);
  const begun = new Set<string>();
  const blocks: Block[] = [];
  let current: string | undefined;
  let waiting: Interlude[] = [];
  const tellWaiting = (goesOn: boolean): void => {
    const told = interludes.tell(waiting);
    waiting = [];
    if (told.length === 0) return;
    if (current) {
      const [kind, key] = goesOn ? (["subheading", "meanwhile"] as const) : (["heading", "afterwards"] as const);
      blocks.push(block(kind, words.text(`recap.mission.${key}`)));
    }
    if (!goesOn) current = undefined;
    blocks.push(...told);
  };
  for (const [index, part] of parts.entries()) {
    if (isInterlude(part)) {
      waiting.push(part);
      continue;
    }
    const { id, name = words.text("recap.mission.fight") } = part.fight;
    tellWaiting(parts.slice(index).some((later) => isEpisode(later) && later.fight.id === current));
    if (id !== current)
      blocks.push(
        block("heading", part.resumes || begun.has(id) ? words.text("recap.mission.resumed", { name }) : name),
      );
    begun.add((current = id));
    blocks.push(...part.blocks);
  }
  tellWaiting(false);
  return blocks;
}

/** A mission's story in order, then what the players are awaited for. With the marks of a post, only what is new since. */
export function missionRecap(mission: Mission, reader: Reader, posted?: Marks): Block[] {
  const words = new Narrator(reader.dictionary);
  const given = eachPassage(mission, reader.viewer, (passage, how): Contribution => {
    const contribution = how.tell(passage, reader, posted?.[passage.id]);
    // A trial, since interludes are told together.
    new InterludeTeller(reader).tell(contribution.parts.filter(isInterlude));
    return contribution;
  });
  const parts = given.flatMap((one) => one.parts).sort((a, b) => a.at - b.at);
  const story = chapters([...parts, ...given.flatMap(({ standing }) => standing ?? [])], reader, words);
  const awaited = given.flatMap((one) => one.awaited ?? []);
  const { name } = mission;
  const isEmpty = story.length === 0 && awaited.length === 0;
  return [
    block("title", posted ? words.text("recap.mission.resumed", { name }) : name),
    ...(isEmpty ? [block("text", words.text(`recap.mission.${posted ? "nothingNew" : "nothingYet"}`))] : story),
    ...(awaited.length > 0 ? [block("heading", words.text("recap.mission.awaited.title")), ...awaited] : []),
  ];
}
