// A roll request as scenes: what was asked, one for each character who has rolled, and the verdict.
import { checkLabel } from "../../engine/checks/traits.ts";
import type { FightEvent } from "../../engine/fight/events.ts";
import { visibleCast, visibleTo, type Viewer } from "../../engine/fight/visibility.ts";
import { phrase } from "../../engine/phrase.ts";
import { awaitedLines, outcomeOf } from "../../engine/requests/outcome.ts";
import { askedOf, isBackstage, OPPONENT } from "../../engine/requests/roll-request.ts";
import { withArticles } from "../../words/articles.ts";
import { Narrator } from "../../words/narrator.ts";
import { block, type Block } from "../blocks.ts";
import type { Reader } from "../fight-teller.ts";
import type { Scene } from "../scenes.ts";
import { digestOf, ruleSetOf, type RequestPassage, type Telling } from "./passages.ts";

/** In the order in which they are told. `rolled` is all that is known of a secret result. */
const RESULTS = ["critical", "success", "won", "failure", "lost", "fumble", "toiled", "rolled"];
/** Any other verdict only counts what the sentences have said. */
const VERDICTS = ["request.passed", "request.failed", "request.reached", "request.missed"];

const resultOf = ({ type }: FightEvent): string => type.replace(/^(check|request)\./, "");
const isResult = (event: FightEvent): boolean => !event.test && RESULTS.includes(resultOf(event));

/** A line's dice. Its own roll goes by what was asked, rather than by the rule set's word for any check. */
function rollsOf({ request }: RequestPassage, line: string, events: FightEvent[]): FightEvent[] {
  const rolls = events.filter(({ test }) => test);
  const roll = checkLabel(askedOf(request, line).check);
  return rolls.map((one) => (one.type === rolls[0]?.type ? { ...one, data: { ...one.data, roll } } : one));
}

/** By line, then the verdict. None until someone whom the reader knows has rolled. */
function scenesOf(passage: RequestPassage, viewer: Viewer): Map<string, Scene> {
  const { request, answers } = passage;
  const { lines, verdict, progress } = outcomeOf(ruleSetOf(passage), passage);
  const cast = visibleCast(request.cast, viewer);
  const seen = (events: (FightEvent | undefined)[]): FightEvent[] =>
    visibleTo({ events: events.filter((event) => !!event), cast: request.cast }, viewer).events;
  const rollers = lines.filter(({ id }) => id !== OPPONENT && cast[id] && answers[id]?.length);
  const told = rollers.map(({ id, events }) => {
    const known = seen(events);
    const last = known.findLast(isResult);
    const result = !last ? "rolled" : request.goal ? "toiled" : resultOf(last);
    const sentence = { type: `request.${result}`, actor: id, data: { opponent: { fighter: OPPONENT } } };
    return { id, rank: RESULTS.indexOf(result), events: [...rollsOf(passage, id, known), sentence] };
  });
  if (told.length === 0) return new Map();
  const opposing = rollsOf(passage, OPPONENT, seen(lines.find(({ id }) => id === OPPONENT)?.events ?? []));
  const ending = seen([progress, verdict && VERDICTS.includes(verdict.type) ? verdict : undefined]);
  const parts = [
    { id: OPPONENT, events: opposing },
    ...told.sort((a, b) => a.rank - b.rank),
    { id: "verdict", events: ending },
  ];
  return new Map(parts.flatMap(({ id, events }) => (events.length > 0 ? [[id, { events, cast }]] : [])));
}

/** What is at stake is quoted, as a player's description is. */
function opening({ request }: RequestPassage, resumes: boolean): Scene {
  const { words, check } = request;
  const subject = checkLabel(check);
  const teller = phrase(`recap.mission.request${resumes ? "Resumed" : ""}`, { subject });
  const event: FightEvent = words
    ? { type: "words", data: { teller, words } }
    : { type: `request.${resumes ? "resumed" : "opened"}`, data: { subject } };
  return { events: [event], cast: {} };
}

function awaitedOf(passage: RequestPassage, { dictionary, viewer }: Reader): Block | undefined {
  const { request } = passage;
  const cast = visibleCast(request.cast, viewer);
  const actors = passage.isLive ? awaitedLines(passage).flatMap((id) => (cast[id] ? { fighter: id } : [])) : [];
  if (actors.length === 0) return undefined;
  const narrator = withArticles(new Narrator(dictionary, passage.ruleSet), cast);
  const data = { actors, subject: checkLabel(request.check), words: request.words ?? "" };
  return block("item", narrator.text(`recap.mission.awaited.${request.words ? "worded" : "plain"}`, data));
}

export const REQUESTS: Telling<RequestPassage> = {
  mark: (passage, viewer) => ({
    digests: Object.fromEntries([...scenesOf(passage, viewer)].map(([id, scene]) => [id, digestOf([scene])])),
  }),

  tell(passage, reader, posted = { digests: {} }) {
    if (isBackstage(passage.request) && !reader.viewer.isGM) return { parts: [] };
    const fresh = [...scenesOf(passage, reader.viewer)].filter(([id, one]) => posted.digests[id] !== digestOf([one]));
    const scenes = fresh.map(([, scene]) => scene);
    // The other side's roll has no sentence of its own: it goes with the first that is weighed against it.
    const [opposing, first] = scenes;
    if (fresh[0]?.[0] === OPPONENT && opposing) {
      first?.events.unshift(...opposing.events);
      scenes.shift();
    }
    const resumes = Object.keys(posted.digests).length > 0;
    const { at, ruleSet } = passage;
    return {
      parts: scenes.length > 0 ? [{ at, ruleSet, scenes: [opening(passage, resumes), ...scenes], apart: true }] : [],
      awaited: awaitedOf(passage, reader),
    };
  },
};
