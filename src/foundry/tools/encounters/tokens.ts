// An encounter on its scene.
import { PARTY, type Encounter } from "../../../simulator/encounter.ts";
import { fromMiddle, placeTokens, type NewToken, type Whereabouts } from "../../canvas/placing.ts";
import { hideTokens } from "../../canvas/roster.ts";
import { findScene } from "../../canvas/scenes.ts";
import { linkedToken } from "../../canvas/tokens.ts";
import { placeOf, positionOf } from "../../data/places.ts";
import type { LineUp, Troop } from "./line-up.ts";

/** Where nothing says otherwise, each side gathers so many spaces to the right of the scene's middle. */
const OFFSETS: Record<string, number> = { allies: -3, enemies: 3 };

function dispositionOf(side: string): number {
  const { FRIENDLY, HOSTILE, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  return side === PARTY ? FRIENDLY : side === "enemies" ? HOSTILE : NEUTRAL;
}

function gatheringOf(scene: Scene, { party, troops }: LineUp, side: string): Whereabouts {
  const heroes = side === PARTY ? party.flatMap((hero) => linkedToken(scene, hero) ?? []) : [];
  const spots = troops.flatMap(({ group }) => (group.side === side ? group.spots : []));
  const place = heroes[0] ? placeOf(heroes[0]) : spots[0]?.place;
  return place ? positionOf(place) : fromMiddle(scene, OFFSETS[side] ?? 0);
}

/** Places whoever has no token waiting there, and hides or reveals the rest. Gives the troops, with all their tokens. */
export async function putOnScene(scene: Scene, lined: LineUp): Promise<Troop[]> {
  const missing: NewToken[] = [];
  const add = (actor: Actor, near: Whereabouts, fields: object): string => {
    const id = foundry.utils.randomID();
    missing.push({ id, actor, near, fields });
    return id;
  };
  const idsByTroop = lined.troops.map(({ group: { spots, side, hidden }, actor, tokens }) =>
    tokens.map((token, rank) => {
      const spot = spots[rank] ?? spots.at(-1);
      const near = spot ? positionOf(spot.place) : gatheringOf(scene, lined, side);
      return token?.id ?? add(actor, near, { hidden, disposition: dispositionOf(side) });
    }),
  );
  for (const hero of lined.heroes)
    if (!linkedToken(scene, hero)) add(hero, gatheringOf(scene, lined, PARTY), { actorLink: true });
  await placeTokens(scene, missing);
  for (const { group, tokens } of lined.troops)
    await hideTokens(
      tokens.filter((token) => !!token),
      group.hidden,
    );
  return lined.troops.map((troop, rank) => ({
    ...troop,
    tokens: idsByTroop[rank]?.map((id) => scene.tokens.get(id)) ?? [],
  }));
}

/** Remembers the tokens that a launch has used. A spot keeps its place, wherever its token had to stand. */
export function noteTokens({ groups }: Encounter, troops: readonly Troop[]): void {
  for (const { group, tokens } of troops) {
    const spots = groups.find(({ id }) => id === group.id)?.spots ?? [];
    for (const [rank, token] of tokens.entries()) {
      if (token?.id && rank <= spots.length)
        spots[rank] = { token: token.id, place: spots[rank]?.place ?? placeOf(token), used: true };
    }
  }
}

/** Moves each spot to where its token now stands. Gives how many tokens are still on the scene. */
export function keepPlaces({ groups, scene }: Encounter): number {
  const tokens = findScene(scene?.id)?.tokens;
  let found = 0;
  for (const spot of groups.flatMap(({ spots }) => spots)) {
    const token = tokens?.get(spot.token);
    if (!token) continue;
    spot.place = placeOf(token);
    found++;
  }
  return found;
}
