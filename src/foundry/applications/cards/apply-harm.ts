// What a card rolled outside a fight does to someone waits there, until whoever may write that actor applies it.
import type { FightEvent } from "../../../engine/fight/events.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import type { Command } from "../../../engine/moves/command.ts";
import { stepPending, type StepResult } from "../../../engine/moves/step.ts";
import { refusal } from "../../../engine/phrase.ts";
import type { Dice } from "../../../engine/rolls/dice.ts";
import { withRealDice } from "../../../engine/rolls/real-dice.ts";
import type { Narrator } from "../../../words/narrator.ts";
import { aliasOf } from "../../data/aliases.ts";
import { loadAlone, SELF } from "../../data/alone.ts";
import { actorAt } from "../../data/characters.ts";
import { saveCharacters } from "../../data/loaded-fight.ts";
import type { Card } from "../../data/models/card.ts";
import { combatOf } from "../../data/seats.ts";
import { DiceBox } from "../../dice/dice-box.ts";
import { SYSTEM_ID } from "../../system.ts";
import { createQueue } from "../../wait.ts";
import { text, warn } from "../../words.ts";
import { playCommand } from "../play.ts";
import { postCard } from "./post.ts";
import { readCard } from "./reading.ts";

/** Only a message's author may update it, so the target remembers what it has taken. */
const MARKS_REMEMBERED = 200;

interface Waiting {
  event: FightEvent;
  index: number;
  mark: string;
  command: Command;
}

const inTurn = createQueue();

const targetOf = ({ cast }: Card, target = ""): Actor | undefined => actorAt(cast[target]?.uuid ?? "");

const appliedTo = (actor: Actor): string[] => actor.getFlag(SYSTEM_ID, "applied") ?? [];

/** All that a card holds for its targets, among the events that this user may see. */
function waitingOn(message: ChatMessage, card: Card, seen: FightEvent[]): Waiting[] {
  return card.events.flatMap((event, index) => {
    const { harm, pending, secret } = event;
    const move = harm ? { type: "suffer", args: { harm } } : pending;
    if (!move || !seen.includes(event)) return [];
    return { event, index, mark: `${message.id}:${index}`, command: { ...move, visibility: secret?.visibility } };
  });
}

/** One for each target that this user owns. */
export function harmButtons(message: ChatMessage, card: Card, seen: FightEvent[], narrator: Narrator): object[] {
  const byTarget = Map.groupBy(waitingOn(message, card, seen), ({ event }) => event.target);
  return [...byTarget].flatMap(([target, waiting]) => {
    const actor = targetOf(card, target);
    if (!actor?.isOwner) return [];
    const name = aliasOf(actor);
    const left = waiting.filter(({ mark }) => !appliedTo(actor).includes(mark));
    return {
      index: left[0]?.index,
      hint: left
        .map(({ event }) =>
          narrator.tell({ ...event, data: { what: event.data?.harm ?? "", ...event.data } }, "events.pending"),
        )
        .join(" "),
      name,
      applied: left.length === 0 && text("card.applied", { name }),
    };
  });
}

async function applyAlone(ruleSet: RuleSet, actor: Actor, { mark, command }: Waiting): Promise<void> {
  const loaded = loadAlone(ruleSet, actor);
  const box = new DiceBox(loaded);
  const sender = { exchange: mark, user: game.user.id };
  const run = (dice: Dice): StepResult =>
    stepPending(ruleSet, loaded.fight, { ...command, fighter: SELF }, dice, sender);
  const { fight, events } = (await withRealDice(run, box, sender)).result;
  await saveCharacters(loaded, fight);
  // A second card is for what follows, such as a fall: the first has told the rest.
  const played = { exchange: mark, events };
  if (events.length > 1) await postCard(loaded, played, box.rollsOf(played) ?? [], command.visibility);
}

/** By the referee, if the target is fighting. Resolves to whether it was applied. */
async function applyOnce(ruleSet: RuleSet, actor: Actor, waiting: Waiting): Promise<boolean> {
  const { mark, command } = waiting;
  await actor.setFlag(SYSTEM_ID, "applied", [...appliedTo(actor), mark].slice(-MARKS_REMEMBERED));
  const fighting = combatOf(actor);
  if (!fighting) await applyAlone(ruleSet, actor, waiting);
  else if (!(await playCommand(fighting.combat, { ...command, fighter: fighting.id }))) {
    await actor.setFlag(
      SYSTEM_ID,
      "applied",
      appliedTo(actor).filter((one) => one !== mark),
    );
    return false;
  }
  return true;
}

/** Applies all that waits on a card for the target of one of its events, once, to that target as it is now. */
export function applyHarm(message: ChatMessage, index: number): Promise<void> {
  return inTurn(async () => {
    const reading = readCard(message);
    const target = reading?.card.events[index]?.target;
    const actor = reading && targetOf(reading.card, target);
    if (!actor) return warn(refusal("targetDeleted"));
    const left = waitingOn(message, reading.card, reading.events).filter(
      ({ event, mark }) => event.target === target && !appliedTo(actor).includes(mark),
    );
    if (left.length === 0) return warn(refusal("alreadyApplied"));
    for (const waiting of left) if (!(await applyOnce(reading.ruleSet, actor, waiting))) return;
  });
}
