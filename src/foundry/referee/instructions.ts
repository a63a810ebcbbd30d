import { autoplay } from "../../engine/autoplay/autoplay.ts";
import { accepted } from "../../engine/autoplay/proposals.ts";
import { getFighter, type Fight } from "../../engine/fight/fight.ts";
import { awaitedIn } from "../../engine/fight/standing.ts";
import type { Draft, Journal } from "../../engine/history/journal.ts";
import { RequestPlay } from "../../engine/history/request-play.ts";
import { answerHeld, revise } from "../../engine/history/revision.ts";
import { Session } from "../../engine/history/session.ts";
import { isPriced } from "../../engine/map/pace.ts";
import { withAnswer } from "../../engine/moves/answers.ts";
import { refuse } from "../../engine/phrase.ts";
import type { DiceSource } from "../../engine/rolls/real-dice.ts";
import { currentGround } from "../canvas/ground.ts";
import { currentVisibility } from "../compat.ts";
import { isLurking } from "../data/combatants.ts";
import type { LoadedCombat } from "../data/loaded-fight.ts";
import type { StoredFight } from "../data/models/fight.ts";
import { attendedFighters, gmsFighters } from "../data/players.ts";
import { savedEffects } from "../data/saved-effects.ts";
import { harmConfirmation } from "../settings.ts";
import { SYSTEM_ID } from "../system.ts";
import { digestOf, type Instruction, type Request } from "./protocol.ts";
import { spokenFor } from "./queue.ts";
import { canWalkBack, walkCommand } from "./walks.ts";

/** A late click must not land in another phase, and an undo must take back what the GM was looking at. */
export function checkFreshness({ fight, seq }: LoadedCombat, { seen, instruction }: Request): void {
  if (instruction.kind === "close" || instruction.kind === "answer") return;
  const moved = seen.round !== fight.round || seen.phase !== fight.phase;
  if (moved || ((instruction.kind === "revise" || instruction.kind === "confirm") && seen.seq !== seq)) refuse("stale");
}

/** A fight that started before its encounter was whole would lack its last NPCs, or its surprise. */
export function checkLaunched({ combat }: LoadedCombat, { instruction }: Request): void {
  const starts = instruction.kind === "play" && instruction.commands.some(({ type }) => type === "start");
  if (starts && combat.getFlag(SYSTEM_ID, "launching")) refuse("encounterLaunching");
}

/** What an instruction switches on or off, outside the journal. Nothing for most. */
export function switchesAfter(
  { ruleSet, actors, answers }: LoadedCombat,
  instruction: Instruction,
): Pick<StoredFight, "autoNpcs" | "answers"> | undefined {
  if (instruction.kind === "autoNpcs") return { autoNpcs: instruction.enabled };
  if (instruction.kind !== "answer") return undefined;
  const { fighter, answer, enabled } = instruction;
  if (!actors.has(fighter)) refuse("missingFighter");
  if (!Object.hasOwn(ruleSet.answers.standing, answer)) refuse("unknownCommand", { type: answer });
  return { answers: withAnswer(answers, fighter, answer, enabled) };
}

/** Works out what a request does, as entries for the journal. Throws a `Refusal`; writes nothing. */
export async function runInstruction(
  loaded: LoadedCombat,
  journal: Journal,
  { id, instruction }: Request,
  user: string,
  dice: DiceSource,
): Promise<Draft[]> {
  const { ruleSet, cast } = loaded;
  const ground = currentGround();
  const session = new Session(ruleSet, loaded.fight, cast, dice, ground);
  const confirmation = harmConfirmation();
  const { held } = journal;
  if (instruction.kind === "close") {
    if (held) await revise(session, journal, { kind: "undo" }, { confirmation });
    return session.drafts;
  }
  if (instruction.kind === "revise") {
    const { revision, rolled, expects } = instruction;
    await revise(session, journal, revision, { rolled, confirmation });
    if (expects && expects !== digestOf(session.drafts)) refuse("changedSincePreview");
    return session.drafts;
  }
  if (instruction.kind === "walk" || instruction.kind === "walkBack") {
    const fighter = getFighter(loaded.fight, instruction.fighter);
    // The sender may have a map where the referee has none. The token then moves freely.
    if (!isPriced(ruleSet, loaded.fight, fighter, ground)) return [];
    if (instruction.from !== fighter.place) refuse("stale");
    if (instruction.kind === "walkBack") {
      if (!canWalkBack(journal, fighter)) refuse("noWalkToUndo");
      await revise(session, journal, { kind: "undo" }, { confirmation });
      return session.drafts;
    }
  }
  const switches = switchesAfter(loaded, instruction);
  if (switches && (held || ("enabled" in instruction && !instruction.enabled))) return [];
  if (instruction.kind === "confirm") await answerHeld(session, journal, instruction.spare === true, confirmation);
  else if (held) refuse("held");

  const { autoNpcs, answers } = { ...loaded, ...switches };
  // The NPCs' dice are the referee's, even when a player's click sets them going: a secret is open to its sender.
  const visibility = ("visibility" in instruction && instruction.visibility) || currentVisibility();
  const scripted = instruction.kind === "play" && instruction.scripted;
  const options = {
    cast,
    visibility,
    isNpc: gmsFighters(loaded),
    hasPlayer: attendedFighters(loaded),
    isSpokenFor: spokenFor(loaded, id),
    answers,
    scripted,
    ground,
    effects: savedEffects(ruleSet),
  };
  // A held blow may have cut short the steps that were playing themselves.
  const asked = (held ? [] : awaitedIn(ruleSet, loaded.fight)).filter(
    (fighter) => instruction.kind !== "answer" || fighter.id !== instruction.fighter,
  );
  const lurks = (fighter: string): boolean => isLurking(loaded.combat.combatants.get(fighter));
  const play = new RequestPlay(session, journal, { ...options, id, referee: game.user.id, confirmation, asked, lurks });
  const current = (): Fight => session.fight;

  if (instruction.kind === "play") await play.sent(instruction.commands, user);
  else if (instruction.kind === "walk") await play.sent([walkCommand(instruction.fighter, instruction.steps)], user);
  else if (instruction.kind === "auto")
    await play.chosen(autoplay(ruleSet, current, journal, instruction.scope, options));
  else if (instruction.kind === "accept") await play.chosen(accepted(ruleSet, current, journal, instruction, options));
  else await play.ownSteps();
  if (instruction.kind === "confirm" && instruction.commands)
    await play.chosen(accepted(ruleSet, current, journal, { commands: instruction.commands }, options));
  if (autoNpcs) await play.chosen(autoplay(ruleSet, current, journal, "npcs", options));
  session.closeEntry();
  // Those whom the GM meant to play for have played in the meantime.
  if ((instruction.kind === "auto" || instruction.kind === "accept") && session.drafts.length === 0) refuse("stale");
  return session.drafts;
}
