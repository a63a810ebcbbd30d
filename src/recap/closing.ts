import { effectName } from "../engine/effects/effect.ts";
import { isRunning, type Fight, type Fighter } from "../engine/fight/fight.ts";
import { mention, phrase, type Phrase } from "../engine/phrase.ts";
import type { RuleSet } from "../engine/fight/rule-set.ts";
import { awaitedIn, isActive, SIDES, winnerOf } from "../engine/fight/standing.ts";
import type { Cast } from "../engine/fight/visibility.ts";
import { block, type Block } from "./blocks.ts";
import type { Voice } from "./voice.ts";

/** The fight as the reader may know it: the cast leaves out those who are hidden. */
export interface Standing {
  ruleSet: RuleSet;
  fight: Fight;
  cast: Cast;
  voice: Voice;
}

function inLowerCase(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

/** Everyone's state, side by side. */
export function states({ ruleSet, fight, cast, voice }: Standing, hasFigures: (fighter: Fighter) => boolean): Block[] {
  const narrator = voice.narrator(cast);
  const stateOf = (fighter: Fighter): Block => {
    const { character, presence } = fighter;
    const conditions = ruleSet
      .condition(character)
      .map((one) => (one.data && hasFigures(fighter) ? one : voice.prefer(one, cast, "states.")));
    if (presence !== "present" && ruleSet.vitality(character) !== "dead")
      conditions.unshift(phrase(`presences.${presence}`));
    const said = conditions.map((one) => narrator.say(one, { actor: mention(fighter) })).filter(Boolean);
    const state = said.map(inLowerCase).join(", ");
    const borne = ruleSet.vitality(character) === "dead" ? [] : (character.effects ?? []);
    const effects = borne.filter(({ secret }) => !secret).map(effectName);
    const under = effects.length > 0 ? narrator.text("recap.borne", { effects }) : "";
    const text = `${narrator.text("recap.colon")}${state || narrator.text("recap.unhurt")}${under}.`;
    return { kind: "item", spans: [{ text: narrator.say(mention(fighter)), bold: true }, { text }] };
  };
  const byName = new Intl.Collator(narrator.lang, { numeric: true });
  const shown = fight.fighters
    .filter(({ id }) => cast[id])
    .sort((a, b) => byName.compare(narrator.say(mention(a)), narrator.say(mention(b))));
  const sides = SIDES.flatMap((side): Block[] => {
    const members = shown.filter((fighter) => fighter.side === side);
    const title: Block = { kind: "text", spans: [{ text: narrator.text(`sides.${side}`), italic: true }] };
    return members.length > 0 ? [title, ...members.map(stateOf)] : [];
  });
  const heading = block("heading", narrator.text(fight.phase === "over" ? "recap.finalState" : "recap.state"));
  return sides.length > 0 ? [heading, ...sides] : [];
}

/** What the players must declare next: for the phase under way, or for the round to come. */
export function prompt({ ruleSet, fight, cast, voice }: Standing, isGms = ({ npc }: Fighter): boolean => npc): Block[] {
  const awaited = awaitedIn(ruleSet, fight);
  if (!isRunning(fight) || (awaited.length === 0 && winnerOf(ruleSet, fight) !== undefined)) return [];
  const narrator = voice.narrator(cast);
  const isPlayer = (fighter: Fighter): boolean => !isGms(fighter) && cast[fighter.id] !== undefined;
  const between = awaited.length === 0;
  const asked = (between ? fight.fighters.filter((one) => isActive(ruleSet, one)) : awaited).filter(isPlayer);
  const actors = asked.map(mention);
  const opening = Object.keys(ruleSet.phases)[0];
  const phase = between ? opening : fight.phase;
  const request: Phrase = phrase(voice.has(`asks.${phase}`) ? `recap.asks.${phase}` : `phases.${phase}.hint`);
  const round = phrase("round", { round: fight.round + (between ? 1 : 0) });
  return [
    block("heading", narrator.text("recap.next", { round })),
    block("text", narrator.text(asked.length > 0 ? "recap.yourMove" : "recap.gmMove", { actors, request })),
  ];
}
