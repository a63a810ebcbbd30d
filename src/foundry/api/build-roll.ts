import type { Command } from "../../engine/moves/command.ts";
import { judgeSheetMove } from "../../engine/moves/judge.ts";
import { phrase, refuse, type Value } from "../../engine/phrase.ts";
import { ruleSetOfType } from "../../rules/documents.ts";
import { loadAlone, SELF } from "../data/alone.ts";
import { actorAt } from "../data/characters.ts";
import { aliasOf } from "../data/aliases.ts";
import type { LoadedFight } from "../data/loaded-fight.ts";
import { rollFor } from "../dice/index.ts";
import type { TestRoll } from "../dice/test-roll.ts";
import { narratorFor } from "../words.ts";

const SHOWN_ELSEWHERE = ["reason", "difficulty", "kind"];

/** The traits and the items that a move's arguments name. A trait worth 0 is no term, so nothing else would show it. */
function subjectOf(loaded: LoadedFight, actor: Actor, args: Record<string, unknown>): Value[] {
  const narrator = narratorFor(loaded);
  return Object.entries(args).flatMap(([name, value]): Value[] => {
    if (SHOWN_ELSEWHERE.includes(name) || typeof value !== "string") return [];
    const item = actor.items.get(value);
    return item ? [item.name] : narrator.has(`terms.${value}`) ? [phrase(`terms.${value}`)] : [];
  });
}

/** The roll of one of an actor's sheet moves, not evaluated. `args.target` is an actor's uuid. Throws a `Refusal`. */
export function rollOf(actor: Actor, { type, args = {} }: Command): TestRoll {
  const ruleSet = ruleSetOfType(actor.type) ?? refuse("unknownCommand", { type });
  const target = args.target === undefined ? undefined : (actorAt(String(args.target)) ?? refuse("actorGone"));
  // The spec would give away the numbers of a sheet that this user may not read.
  for (const one of [actor, target ?? actor]) if (!one.testUserPermission(game.user, "OBSERVER")) refuse("sheetUnread");
  if (target && ruleSetOfType(target.type) !== ruleSet) refuse("foreignTarget", { name: aliasOf(target) });
  const loaded = loadAlone(ruleSet, actor, target ? [target] : []);
  const aimed = target ? { ...args, target: loaded.fight.fighters[1]?.id } : args;
  const judged = judgeSheetMove(ruleSet, loaded.fight, { type, args: aimed, fighter: SELF });
  const spec = judged.move.spec?.(loaded.fight, judged.fighter, judged.args) ?? refuse("noRoll", { type });
  return rollFor(loaded, spec, { subject: subjectOf(loaded, actor, args) });
}
