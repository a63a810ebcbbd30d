import { hasPlayedItself } from "../../engine/autoplay/self-play.ts";
import type { Command } from "../../engine/moves/command.ts";
import { judgeMove, orRefusal } from "../../engine/moves/judge.ts";
import { Refusal } from "../../engine/phrase.ts";
import { loadCombat, type LoadedCombat } from "../data/loaded-fight.ts";
import { readJournal } from "../referee/journal-store.ts";
import { playCommand } from "./play.ts";

function isDone({ ruleSet, fight, combat, actors }: LoadedCombat, command: Command): boolean {
  return (
    !!actors.get(command.fighter ?? "")?.isOwner &&
    orRefusal(() => judgeMove(ruleSet, fight, command)) instanceof Refusal &&
    hasPlayedItself(readJournal(combat), fight, command)
  );
}

/** Sends a macro's command. One that has just played itself counts as played, so that the macro goes on. */
export async function playScripted(combat: Combat, command: Command, asks = false): Promise<boolean> {
  const loaded = loadCombat(combat);
  if (loaded && isDone(loaded, command)) return true;
  return playCommand(combat, command, asks, (one) => ({ kind: "play", commands: [one], scripted: true }));
}
