// The tokens that a fight is made from.
import { numberIn } from "../data/copies.ts";
import { write } from "../data/write.ts";
import { SYSTEM_ID } from "../system.ts";
import { onMap, onScenes } from "./guard.ts";
import { linkedToken } from "./tokens.ts";

export interface ViewedTokens {
  scene: string;
  tokens: TokenDocument[];
  selected: TokenDocument[];
}

export function viewedTokens(): ViewedTokens | undefined {
  return onMap(() => {
    const selected = canvas?.tokens?.controlled.map(({ document }) => document) ?? [];
    return canvas?.scene ? { scene: canvas.scene.name, tokens: canvas.scene.tokens.contents, selected } : undefined;
  });
}

/** An actor's linked token on the active scene, which is the same for every user. */
export function placedTokenOf(actor: Actor): TokenDocument | undefined {
  return onScenes(() => linkedToken(game.scenes.active, actor));
}

/** One write for each scene. */
async function updateTokens(changes: [TokenDocument, object][]): Promise<void> {
  for (const [scene, own] of Map.groupBy(changes, ([{ parent }]) => parent)) {
    const updates = own.map(([{ id }, fields]) => ({ _id: id, ...fields }));
    await onScenes(async () => scene?.updateEmbeddedDocuments("Token", updates));
  }
}

export function hideTokens(tokens: TokenDocument[], hidden = true): Promise<void> {
  return updateTokens(tokens.filter((token) => token.hidden !== hidden).map((token) => [token, { hidden }]));
}

/** Hides or reveals a fighter, with its token. Either ends its ambush. */
export async function hideFighter(combatant: Combatant, hidden: boolean): Promise<void> {
  // The token first, so that a returning referee still finds an ambush that was cut short.
  if (combatant.token) await hideTokens([combatant.token], hidden);
  await write(combatant, {
    hidden,
    ...(combatant.getFlag(SYSTEM_ID, "lurks") && { [`flags.${SYSTEM_ID}.lurks`]: false }),
  });
}

/** An actor's tokens that still bear its former name or alias take the new one, and keep their number. */
export function renameTokens(actor: Actor, former: string, name: string): Promise<void> {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorId }) => actorId === actor.id));
  const bearers = tokens.filter((token) => numberIn(token.name, former) > 0);
  return updateTokens(bearers.map((token) => [token, { name: name + token.name.slice(former.length) }]));
}

/** Tokens that fight under one name are numbered. The hidden come last, and no number betrays them. */
export function numberNamesakes({ combatants }: Combat): Promise<void> {
  const tokens = combatants.contents.flatMap(({ token }) => (token && !token.actorLink ? [token] : []));
  const changes = [...Map.groupBy(tokens, ({ name }) => name)].flatMap(([stem, bare]) => {
    const others = [...combatants.filter(({ token }) => !token), ...(bare[0]?.parent?.tokens ?? [])];
    const kin = combatants.filter(({ token, name }) => numberIn(token?.name ?? name, stem) > 0);
    if (kin.length < 2) return [];
    const seen = kin.filter(({ token }) => !token?.hidden);
    const lone = seen.length === 1 ? bare.find((token) => token === seen[0]?.token) : undefined;
    const taken = others.filter((one) => one.name !== stem || one instanceof Combatant);
    const last = Math.max(lone ? 1 : 0, ...taken.map(({ name }) => numberIn(name, stem)));
    return bare
      .filter((token) => token !== lone)
      .sort((a, b) => Number(a.hidden) - Number(b.hidden))
      .map((token, i): [TokenDocument, object] => [token, { name: `${stem} ${last + i + 1}` }]);
  });
  return updateTokens(changes);
}
