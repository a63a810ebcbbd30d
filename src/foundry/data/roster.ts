import type { RuleSet } from "../../engine/fight/rule-set.ts";
import { LIMITS } from "../../engine/limits.ts";
import { phrase, refusal, type Phrase } from "../../engine/phrase.ts";
import { ruleSetOfType } from "../../rules/documents.ts";
import { SYSTEM_ID } from "../system.ts";
import { decline } from "../words.ts";
import { aliasOf, appearanceOf } from "./aliases.ts";
import { createCopies } from "./copies.ts";
import { isOver, ruleSetOfCombat } from "./loaded-fight.ts";
import { write } from "./write.ts";

export interface Recruit {
  actor: Actor;
  /** With one, the actor is the token's own. */
  token?: TokenDocument;
  count?: number;
  side?: string;
  hidden?: boolean;
  /** It is hidden only until it strikes. */
  lurks?: boolean;
}

interface Joining {
  /** How many join together. */
  count?: number;
  /** A copy needs no actor of its own yet. */
  asCopy?: boolean;
  inUse?: RuleSet;
}

/** Why an actor cannot join a fight. */
export function refusalToJoin(combat: Combat, actor: Actor | null, joining: Joining = {}): Phrase | undefined {
  const ruleSet = ruleSetOfType(actor?.type);
  if (!actor || !ruleSet) return refusal("noActor");
  if (isOver(combat)) return refusal("tooLateToJoin");
  const { count = 1, asCopy = false, inUse = ruleSetOfCombat(combat) ?? ruleSet } = joining;
  const name = aliasOf(actor);
  if (inUse !== ruleSet) return refusal("mixedRuleSets", { name, ruleSet: phrase(`${inUse.id}.name`) });
  if (combat.combatants.size + count > LIMITS.fighters) return refusal("tooManyFighters", { limit: LIMITS.fighters });
  const twice = !asCopy && combat.combatants.some((other) => other.actor?.uuid === actor.uuid);
  return twice ? refusal("alreadyFighting", { name }) : undefined;
}

/** The fighter that a token's actor already is, with no token on that scene. */
export function combatantAwaiting(combat: Combat, { actor, parent }: TokenDocument): Combatant | undefined {
  return combat.combatants.find((one) => !!actor && one.actor?.uuid === actor.uuid && one.token?.parent !== parent);
}

/** The fighter keeps its place in the fight, and takes the token's name and picture. */
export async function attachToken(combatant: Combatant, token: TokenDocument): Promise<void> {
  const flags = { [SYSTEM_ID]: { unlinked: !token.actorLink } };
  await write(combatant, { tokenId: token.id, sceneId: token.parent?.id, name: "", img: null, flags });
}

/** With no token, an actor whose tokens are not linked is a model: it keeps its own sheet, and its copies fight. */
const isModel = ({ actor, token, count = 1 }: Recruit): boolean =>
  !token && (count > 1 || !actor.prototypeToken.actorLink);

async function combatantsFor(combat: Combat, recruit: Recruit): Promise<object[]> {
  const { actor, token, count = 1, side, hidden = false, lurks } = recruit;
  const own = { ...(side && { side }), ...(lurks && { lurks }) };
  const common = { hidden: hidden || !!token?.hidden, flags: side || lurks ? { [SYSTEM_ID]: own } : {} };
  if (token) return [{ ...common, actorId: token.actorId, tokenId: token.id, sceneId: token.parent?.id }];
  const actors = isModel(recruit) ? await createCopies(combat, actor, count) : [actor];
  return actors.map((one) => ({ ...common, actorId: one.id, ...appearanceOf(one) }));
}

/** Resolves to whether all could join. */
export async function addFighters(combat: Combat, recruits: readonly Recruit[]): Promise<boolean> {
  const newcomers: Recruit[] = [];
  for (const recruit of recruits) {
    const waiting = recruit.token && combatantAwaiting(combat, recruit.token);
    if (recruit.token && waiting) await attachToken(waiting, recruit.token);
    else newcomers.push(recruit);
  }
  const total = newcomers.reduce((all, { count = 1 }) => all + count, 0);
  const inUse = ruleSetOfCombat(combat) ?? ruleSetOfType(newcomers[0]?.actor.type);
  const reason = newcomers
    .map((recruit) => refusalToJoin(combat, recruit.actor, { count: total, asCopy: isModel(recruit), inUse }))
    .find(Boolean);
  if (reason) return decline(reason);
  const data: object[] = [];
  for (const recruit of newcomers) data.push(...(await combatantsFor(combat, recruit)));
  if (data.length > 0) await combat.createEmbeddedDocuments("Combatant", data);
  return true;
}
