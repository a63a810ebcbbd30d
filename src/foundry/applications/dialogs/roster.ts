import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { orRefusal } from "../../../engine/moves/judge.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { phrase, Refusal, refusal } from "../../../engine/phrase.ts";
import { integer, parseLabeled } from "../../../engine/schema.ts";
import { SIDES } from "../../../engine/fight/standing.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import { hideTokens, viewedTokens } from "../../canvas/roster.ts";
import { hasAlias } from "../../data/aliases.ts";
import { listedName } from "../../data/copies.ts";
import { ruleSetOfCombat } from "../../data/loaded-fight.ts";
import { addFighters, combatantAwaiting, type Recruit } from "../../data/roster.ts";
import { ruleSetsInUse } from "../../settings.ts";
import { byName, text, warn } from "../../words.ts";
import { ask } from "./confirm.ts";
import { placedCandidates, placedView } from "./roster-tokens.ts";

/** The fight or the encounter that recruits are asked for. */
interface Recruiter {
  /** By default, any that the world uses. */
  ruleSet?: RuleSet;
  wants(actor: Actor, token?: TokenDocument): boolean;
  /** The tokens that look ready for it are then ticked. */
  isNewFight?: boolean;
  hint?: string;
}

/** Nothing if the GM cancels, or has been told what is wrong. */
export async function askForRecruits({
  ruleSet,
  wants,
  isNewFight = false,
  hint,
}: Recruiter): Promise<Recruit[] | undefined> {
  const ruleSets: readonly unknown[] = ruleSet ? [ruleSet] : ruleSetsInUse();
  const fits = (actor: Actor, token?: TokenDocument): boolean =>
    ruleSets.includes(ruleSetOfType(actor.type)) && wants(actor, token);
  const viewed = viewedTokens();
  const placed = viewed ? placedCandidates(viewed, fits, isNewFight) : [];
  const listed = new Set(placed.map(({ actor }) => actor.uuid));
  const actors = game.actors.filter((actor) => fits(actor) && !listed.has(actor.uuid)).sort(byName());
  if (actors.length + placed.length === 0) return void warn(refusal("noActors"));
  const context = {
    scene: text("roster.onScene", { scene: viewed?.scene ?? "" }),
    hint: hint ?? text(placed.length > 0 ? "roster.tokensHint" : "roster.hint"),
    tokens: placed.map(placedView),
    actors: actors.map((actor) => ({
      id: actor.id,
      name: listedName(actor),
      note: hasAlias(actor) && text("roster.alias", { name: actor.prototypeToken.name }),
      img: actor.img,
      unique: actor.prototypeToken.actorLink,
    })),
    sides: SIDES.map((value) => ({ value, label: text(`sides.${value}`) })),
  };
  const answers = await ask({
    title: text("tracker.add"),
    template: "dialogs/roster",
    context,
    yes: text("roster.add"),
  });
  if (!answers) return undefined;
  const common = { side: String(answers.get("side")), hidden: answers.has("hidden") };
  // A token may have been deleted while the dialog was open.
  const chosen = placed.filter(
    ({ token: { id, parent } }) => answers.getAll("tokens").includes(id ?? "") && parent?.tokens.has(id ?? ""),
  );
  const recruits: Recruit[] = chosen.map(({ actor, token }) => ({ actor, token, ...common }));
  for (const actor of actors) {
    const label = phrase("roster.count", { name: actor.name });
    const count = orRefusal(() => parseLabeled(integer(0, LIMITS.fighters), Number(answers.get(actor.id)), label));
    if (count instanceof Refusal) return void warn(count.reason);
    if (count) recruits.push({ actor, count, ...common });
  }
  return recruits;
}

export async function askForFighters(combat: Combat): Promise<void> {
  const fighting = new Set(combat.combatants.map(({ actor }) => actor?.uuid));
  const recruits = await askForRecruits({
    ruleSet: ruleSetOfCombat(combat),
    wants: ({ uuid }, token) => !fighting.has(uuid) || (!!token && !!combatantAwaiting(combat, token)),
    isNewFight: combat.combatants.size === 0,
  });
  if (recruits && (await addFighters(combat, recruits)))
    await hideTokens(recruits.flatMap(({ token, hidden }) => (token && hidden ? token : [])));
}
