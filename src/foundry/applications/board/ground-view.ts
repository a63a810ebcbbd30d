// The sides, facing each other, and the arrows between them.
import type { Overview } from "../../../engine/fight/rule-set.ts";
import { SIDES } from "../../../engine/fight/standing.ts";
import type { FighterView, FightView } from "../fight/fight-view.ts";
import { courseOf, mergeLinks, type Link } from "./arrows.ts";
import type { Blow } from "./blows.ts";
import type { Hand } from "./hand-view.ts";
import { boxStyle, layOut, rounded, type Layout } from "./layout.ts";
import { tileView, type TileContext } from "./tile-view.ts";

function sidesOf(fighters: FighterView[]): { id: string; fighters: FighterView[] }[] {
  const sides = SIDES.map((id) => ({ id, fighters: fighters.filter(({ side }) => side === id) }));
  return sides.filter((side) => side.fighters.length > 0);
}

function linksOf({ fighters }: FightView, hand: Hand | undefined, blows: Blow[]): Link[] {
  const links = [
    ...blows.map<Link>(({ actor, target }, i) => ({
      from: actor,
      to: target,
      kind: i === blows.length - 1 ? "latest" : "played",
    })),
    ...fighters.flatMap(({ id, targets }) => targets.map<Link>((to) => ({ from: id, to, kind: "declared" }))),
  ];
  if (hand?.target) links.push({ from: hand.fighter.id, to: hand.target, kind: "aim" });
  return mergeLinks(links);
}

function arrowViews({ fighters, narrator }: FightView, { places }: Layout, links: Link[]): object[] {
  const sides = new Map(fighters.map(({ id, side }) => [id, side]));
  return links.flatMap((link) => {
    const { from, to, kind } = link;
    const [tail, head] = [places.get(from), places.get(to)];
    if (!tail || !head) return [];
    const words = narrator.text(`board.arrows.${kind}`, { actor: { fighter: from }, target: { fighter: to } });
    return { ...link, ...courseOf(tail, head, kind), side: sides.get(from), clash: kind === "clash", words };
  });
}

function threatsOf(fighters: FighterView[]): TileContext["threats"] {
  const threats: TileContext["threats"] = new Map();
  for (const { id, targets } of fighters)
    for (const target of targets) if (!threats.get(target)?.push(id)) threats.set(target, [id]);
  return threats;
}

export function groundView(view: FightView, overview: Overview, hand: Hand | undefined, blows: Blow[]): object {
  const { narrator } = view;
  const sides = sidesOf(view.fighters);
  const layout = layOut(sides);
  const context = { view, hand, threats: threatsOf(view.fighters) };
  return {
    slots: rounded(layout.slots),
    arrows: arrowViews(view, layout, linksOf(view, hand, blows)),
    sides: sides.map(({ id, fighters }) => {
      const heading = layout.headings.get(id);
      const cooldown = overview.cooldowns?.[id];
      const standing = fighters.filter(({ out }) => !out).length;
      return {
        id,
        label: narrator.text(`sides.${id}`),
        wing: heading?.wing,
        style: heading && boxStyle(heading),
        count: narrator.text("board.standing", { standing, of: fighters.length }),
        cooldown: cooldown && { ...cooldown, text: narrator.say(cooldown.text) },
        tiles: fighters.flatMap((one) => {
          const place = layout.places.get(one.id);
          return place ? tileView(context, one, place) : [];
        }),
      };
    }),
  };
}
