import { getFighter } from "../../../engine/fight/fight.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import type { Command } from "../../../engine/moves/command.ts";
import { refusal } from "../../../engine/phrase.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import { selectedActor } from "../../canvas/tokens.ts";
import { loadAlone, SELF } from "../../data/alone.ts";
import { heroesOf, likelyRuleSets } from "../../data/party.ts";
import { text, warn } from "../../words.ts";
import { askToPick } from "../dialogs/confirm.ts";
import { postRollLink } from "../links/post.ts";
import { RollRequestDialog } from "./dialog.ts";

/** The GM is asked only in a world that has heroes in several games. */
async function pickRuleSet(): Promise<RuleSet | undefined> {
  const likely = likelyRuleSets();
  if (likely.length === 0) return ruleSetOfType(selectedActor()?.type) ?? void warn(refusal("noHeroes"));
  if (likely.length === 1) return likely[0];
  const options = likely.map(({ id }) => ({ value: id, label: text(`${id}.name`) }));
  const picked = await askToPick({ title: text("requests.ask"), name: "game", label: text("requests.game"), options });
  return likely.find(({ id }) => id === picked);
}

interface Opening {
  /** Any of a request's terms, as a start. */
  terms?: object;
  opponent?: Actor;
  /** Listed too, but not ticked. */
  bystander?: Actor;
}

/**
 * Opens the request dialog with these actors ticked: by default, the heroes who are standing. Resolves to the request's
 * message once it is posted.
 */
export async function askForRoll(
  actors: Actor[] = [],
  { terms = {}, opponent, bystander }: Opening = {},
): Promise<ChatMessage | undefined> {
  if (!game.user.isGM) return void warn(refusal("gmRequests"));
  const ruleSet = ruleSetOfType((actors[0] ?? bystander)?.type) ?? (await pickRuleSet());
  if (!ruleSet) return undefined;
  const heroes = heroesOf(ruleSet);
  const [first, ...rest] = [...actors, ...heroes, bystander ?? selectedActor()].flatMap((actor) =>
    actor && ruleSetOfType(actor.type) === ruleSet ? actor : [],
  );
  if (!first) return undefined;
  const isStanding = (actor: Actor): boolean =>
    ruleSet.vitality(getFighter(loadAlone(ruleSet, actor).fight, SELF).character) === "standing";
  const ticked = actors.length > 0 ? actors : heroes.length > 0 ? heroes.filter(isStanding) : [first];
  return new RollRequestDialog({ ruleSet, listed: [first, ...rest], ticked, opponent, terms }).ask();
}

/** The GM asks for a roll of a sheet. An attack or a defense is no check, and is posted as a link. */
export async function askForSheetRoll(actor: Actor, command: Command, label: string): Promise<unknown> {
  const ruleSet = ruleSetOfType(actor.type);
  if (!ruleSet) return undefined;
  const { fight } = loadAlone(ruleSet, actor);
  const roller = getFighter(fight, SELF);
  const check = command.type === "check" ? command.args : ruleSet.checks.madeBy?.(roller, command);
  if (!check) return postRollLink(actor, command, label);
  // A roll that is aimed at someone is this character's own, against them.
  const aims = ruleSet.sheetMoves[command.type]
    ?.form?.(fight, roller, command.args ?? {})
    .some(({ kind }) => kind === "target");
  return aims
    ? askForRoll([actor], { terms: { check, kind: "opposed" } })
    : askForRoll([], { terms: { check }, bystander: actor });
}
