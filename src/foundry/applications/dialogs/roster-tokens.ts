// The top of the roster dialog: the tokens of the scene on view.
import { SIDES } from "../../../engine/fight/standing.ts";
import type { ViewedTokens } from "../../canvas/roster.ts";
import { stillPicture } from "../../data/aliases.ts";
import { sideOfToken, usualSide } from "../../data/combatants.ts";
import { byName, text } from "../../words.ts";

interface Candidate {
  token: TokenDocument;
  actor: Actor;
  name: string;
  side: string;
  ticked: boolean;
}

/** The selection if there is one, else all who look ready for a new fight. A lone selected token is often a leftover. */
function isExpected(isNewFight: boolean, { selected }: ViewedTokens, token: TokenDocument, actor: Actor): boolean {
  if (!isNewFight || selected.length > 1) return selected.includes(token);
  return actor.system.vitality === "standing" && sideOfToken(token) !== "third";
}

/** One token for each actor that may join, side by side. */
export function placedCandidates(
  viewed: ViewedTokens,
  mayJoin: (actor: Actor, token: TokenDocument) => boolean,
  isNewFight: boolean,
): Candidate[] {
  const candidates = new Map<string, Candidate>();
  for (const token of viewed.tokens) {
    const { actor } = token;
    if (!actor || !mayJoin(actor, token) || candidates.has(actor.uuid)) continue;
    const [name, side] = [token.name || actor.name, sideOfToken(token) ?? usualSide(actor)];
    candidates.set(actor.uuid, { token, actor, name, side, ticked: isExpected(isNewFight, viewed, token, actor) });
  }
  const compare = byName();
  const rank = ({ side }: Candidate): number => SIDES.findIndex((one) => one === side);
  return [...candidates.values()].sort((a, b) => rank(a) - rank(b) || compare(a, b));
}

export function placedView({ token, actor, name, side, ticked }: Candidate): object {
  const facts = [
    !name.startsWith(actor.name) && actor.name,
    text(`sides.${side}`),
    token.hidden && text("roster.hiddenToken"),
  ];
  const img = stillPicture(token.texture.src ?? null, actor);
  return { id: token.id, name, img, ticked, note: facts.filter(Boolean).join(" · ") };
}
