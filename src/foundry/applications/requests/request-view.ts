import { difficultyLabel } from "../../../engine/checks/form.ts";
import { checkOdds } from "../../../engine/checks/roll.ts";
import { checkLabel } from "../../../engine/checks/traits.ts";
import type { FightEvent } from "../../../engine/fight/events.ts";
import { visibleTo } from "../../../engine/fight/visibility.ts";
import { phrase, type Phrase } from "../../../engine/phrase.ts";
import { attemptOf, type RequestAnswer } from "../../../engine/requests/answer.ts";
import { gainOf, outcomeOf, type LineOutcome, type RequestOutcome } from "../../../engine/requests/outcome.ts";
import { askedOf, OPPONENT } from "../../../engine/requests/roll-request.ts";
import { withArticles } from "../../../words/articles.ts";
import type { Narrator } from "../../../words/narrator.ts";
import { knownFight } from "../../data/fight-in-view.ts";
import type { LoadedRequest } from "../../data/roll-requests.ts";
import { figureView, isRoll, testView } from "../../dice/test-view.ts";
import { narratorFor, percent, signed, viewer } from "../../words.ts";
import { absentLines, choiceFields, loadLine } from "./answering.ts";

/** A request as this user may know it. */
interface Sight extends LoadedRequest {
  outcome: RequestOutcome;
  narrator: Narrator;
  /** For sentences: "le molosse". */
  teller: Narrator;
  knowsDifficulty: boolean;
  knowsResults: boolean;
  seen(events: (FightEvent | undefined)[]): FightEvent[];
}

function sightOf(loaded: LoadedRequest): Sight {
  const { ruleSet, request, revealed } = loaded;
  const { cast, secrecy } = request;
  const knowsAll = game.user.isGM || !!revealed;
  const narrator = narratorFor({ ruleSet, cast });
  return {
    ...loaded,
    outcome: outcomeOf(ruleSet, loaded),
    narrator,
    teller: withArticles(narrator, visibleTo({ events: [], cast }, viewer()).cast),
    knowsDifficulty: knowsAll || secrecy === "shown",
    knowsResults: knowsAll || secrecy !== "blind",
    seen: (events) => visibleTo({ events: events.filter((event) => !!event), cast }, viewer()).events,
  };
}

function tagsOf({ ruleSet, request, narrator, knowsDifficulty, revealed }: Sight): string[] {
  const { check, kind, secrecy, modifier, reason, tries, opposing } = request;
  const tags: (Phrase | false | undefined)[] = [
    knowsDifficulty && difficultyLabel(ruleSet, check),
    !!modifier && phrase("requests.modifier", { name: reason || phrase("terms.modifier"), value: signed(modifier) }),
    kind !== "each" && phrase(`requests.kinds.${kind}`),
    kind === "extended" && phrase("requests.triesEach", { tries }),
    opposing && phrase("requests.against", { target: { fighter: OPPONENT }, subject: checkLabel(opposing.check) }),
    secrecy !== "shown" && !revealed && phrase(`requests.secrecies.${secrecy}`),
  ];
  return tags.flatMap((tag) => (tag ? narrator.say(tag) : []));
}

/** In a word or two, what has become of a line. */
function resultOf(sight: Sight, { id, success }: LineOutcome, own: RequestAnswer[]): { text: string; tone?: string } {
  const { request, narrator, outcome } = sight;
  const say = (key: string): string => narrator.text(`requests.results.${key}`);
  const last = own.at(-1);
  if (!last) return { text: say(outcome.awaited.includes(id) ? "awaited" : "unrolled") };
  if (!sight.knowsResults || success === undefined) return { text: say("rolled") };
  const tone = success ? "success" : "failure";
  if (request.opposing) return { text: say(success ? "won" : "lost"), tone };
  if (request.goal && sight.knowsDifficulty) return { text: own.map((answer) => signed(gainOf(answer))).join(" ") };
  if (own.length > 1) {
    const successes = own.filter(({ result }) => result.success).length;
    return { text: narrator.text("requests.results.tally", { successes, count: own.length }) };
  }
  const { remark = "" } = last.result;
  return {
    text: narrator.text(["critical", "fumble", "botch"].includes(remark) ? `remarks.${remark}` : `card.${tone}`),
    tone,
  };
}

/** The button of a line that this user may roll. Odds would give away a secret difficulty, or the other side. */
function rollView(sight: Sight, line: string): object {
  const { ruleSet, request, narrator } = sight;
  const own = loadLine(sight, line);
  const known = knownFight(own);
  const rank = sight.answers[line]?.length ?? 0;
  const hasOdds = sight.knowsDifficulty && !request.opposing;
  const actor = { fighter: line };
  return {
    rank,
    primary: !game.user.isGM,
    label: narrator.text(request.tries > 1 ? "requests.rollTry" : "requests.roll", {
      rank: rank + 1,
      tries: request.tries,
    }),
    hint: narrator.text("requests.rollFor", { actor, subject: checkLabel(askedOf(request, line).check) }),
    chance: hasOdds && percent(checkOdds(ruleSet, known, attemptOf(request, known, line)).chance),
    choose: choiceFields(sight, own, line).length > 0 && narrator.text("requests.choose", { actor }),
  };
}

function lineView(sight: Sight, line: LineOutcome): object {
  const { request, narrator, teller, outcome } = sight;
  const { id } = line;
  const own = sight.answers[id] ?? [];
  const isOwn = !!sight.actors.get(id)?.isOwner;
  const mayRoll = isOwn && outcome.awaited.includes(id);
  const workings = sight.seen(line.events).filter(({ type }) => !/^(check|request)\./.test(type));
  const rolls = workings.filter(isRoll);
  const before = (roll: (typeof rolls)[number]): (typeof roll)["test"] | undefined =>
    rolls[rolls.indexOf(roll) - 1]?.test;
  const faces = own.map(({ events }) => events.flatMap(({ test }) => test?.faces ?? []).join(" ")).join(" · ");
  return {
    id,
    name: narrator.say({ fighter: id }),
    img: request.cast[id]?.img,
    isOpponent: id === OPPONENT,
    result: (!mayRoll || own.length > 0) && resultOf(sight, line, own),
    roll: mayRoll && rollView(sight, id),
    figures: rolls.map((roll) => figureView(narrator, roll, before(roll))),
    workings: workings.map((event) =>
      isRoll(event) ? { test: testView(narrator, event, before(event)) } : { text: teller.tell(event) },
    ),
    // Under a secret difficulty, a player still sees her own dice.
    dice: isOwn && sight.knowsResults && rolls.length === 0 && faces && narrator.text("requests.dice", { faces }),
  };
}

/** The context of the `pda-request` partial. `shows` picks the lines. */
export function requestView(loaded: LoadedRequest, shows: (line: string) => boolean = () => true): object {
  const sight = sightOf(loaded);
  const { id, ruleSet, request, narrator, teller, outcome, closed, revealed } = sight;
  const { isGM } = game.user;
  const [verdict] = sight.seen([outcome.verdict]);
  const [progress] = sight.seen([outcome.progress]);
  const awaited = outcome.awaited.filter((line) => narrator.knows(line)).map((fighter) => ({ fighter }));
  return {
    id,
    game: ruleSet.id,
    subject: narrator.say(checkLabel(request.check)),
    words: request.words,
    tags: tagsOf(sight),
    lines: outcome.lines
      .filter((line) => narrator.knows(line.id) && shows(line.id))
      .map((line) => lineView(sight, line)),
    awaited: isGM && awaited.length > 0 && narrator.text("requests.awaited", { names: awaited }),
    progress: progress && { ...progress.data, text: teller.tell(progress) },
    verdict: verdict && {
      text: teller.tell(verdict),
      tone: outcome.success === undefined ? undefined : outcome.success ? "success" : "failure",
    },
    absent: isGM && absentLines(loaded).length > 0,
    revealable: isGM && request.secrecy !== "shown" && !revealed,
    closable: isGM && !closed && narrator.text(outcome.awaited.length > 0 ? "requests.stop" : "requests.close"),
  };
}
