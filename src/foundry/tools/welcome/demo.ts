import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import type { Demo } from "../../../importer/catalog.ts";
import { confirmMessage } from "../../applications/dialogs/confirm.ts";
import { showSidebar } from "../../applications/sidebar.ts";
import { createDemoScene } from "../../canvas/demo-scene.ts";
import { onScenes } from "../../canvas/guard.ts";
import { findScene } from "../../canvas/scenes.ts";
import { copiesFolder } from "../../data/copies.ts";
import type { Recruit } from "../../data/roster.ts";
import { write } from "../../data/write.ts";
import { derivedId, render, SYSTEM_ID } from "../../system.ts";
import { text } from "../../words.ts";
import { catalogOf, language } from "../import/catalog.ts";
import { createRoster, prepareFight } from "../import/create-roster.ts";

/** Deals the heroes round the table, to those who are online first. With no player yet, anyone may take one. */
async function handOut(heroes: Actor[]): Promise<{ hero: string; player?: string }[]> {
  const players = game.users.filter((user) => !user.isGM).sort((a, b) => Number(b.active) - Number(a.active));
  const hands = heroes.map((hero, rank) => ({ hero, player: players[rank % players.length] }));
  for (const { hero, player } of hands) {
    await write(hero, { [`ownership.${player?.id ?? "default"}`]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER });
  }
  return hands.map(({ hero, player }) => ({ hero: hero.name, player: player?.name }));
}

/** The id of a demo's folder and of its scene. */
const idOf = ({ id }: RuleSet): string => derivedId("demo", id);

/** All that an earlier launch has left, its fight first. A character moved out of the folder has been adopted. */
function leftoversOf(ruleSet: RuleSet): { delete(): Promise<unknown> }[] {
  const combats = game.combats.filter((combat) => combat.getFlag(SYSTEM_ID, "demo") === ruleSet.id);
  const folders = [game.folders.get(idOf(ruleSet)), ...combats.map(copiesFolder)];
  return [
    ...combats,
    findScene(idOf(ruleSet)),
    ...folders.flatMap((folder) => [...((folder?.contents ?? []) as Actor[]), folder]),
  ].filter((document) => document !== undefined);
}

/** Resolves to whether the way is clear. */
async function clearEarlierLaunch(ruleSet: RuleSet, name: string): Promise<boolean> {
  if (leftoversOf(ruleSet).length === 0) return true;
  const context = {
    message: text("welcome.againQuestion", { name }),
    hint: text("welcome.againHint"),
    game: ruleSet.id,
  };
  if (!(await confirmMessage(name, context, text("welcome.again")))) return false;
  for (const document of leftoversOf(ruleSet)) await document.delete();
  return true;
}

/** The same fighters as tokens, on a scene of their own. Nothing with the canvas off, or if the scene cannot be made. */
async function placeOnScene(ruleSet: RuleSet, demo: Demo, recruits: Recruit[]): Promise<Recruit[] | undefined> {
  const placements = recruits.map(({ actor }) => ({
    actor,
    spots: demo.fighters.find(({ source }) => source.name === actor.name)?.spots ?? [],
  }));
  const scene = await onScenes(async () =>
    game.settings.get("core", "noCanvas") ? undefined : createDemoScene(idOf(ruleSet), demo.name, demo.map, placements),
  );
  await onScenes(async () => scene?.activate());
  return scene?.tokens.contents.flatMap((token) => (token.actor ? { actor: token.actor, token } : []));
}

export async function setUpDemo(ruleSet: RuleSet): Promise<void> {
  const demo = (await catalogOf(ruleSet)).demo[language()];
  const { name, story, fighters } = demo;
  if (!(await clearEarlierLaunch(ruleSet, name))) return;
  const recruits = await createRoster(name, fighters, idOf(ruleSet));
  const hands = await handOut(recruits.map(({ actor }) => actor).filter((actor) => !actor.system.npc));
  const placed = await placeOnScene(ruleSet, demo, recruits);
  await prepareFight(placed ?? recruits, { flags: { [SYSTEM_ID]: { demo: ruleSet.id } } });
  // The story and the blows are read in the chat, while the turn bar runs the fight.
  showSidebar("chat");
  const content = await render("welcome/demo", { game: ruleSet.id, name, story, hands, onMap: !!placed });
  await ChatMessage.create({ content, speaker: { alias: text("card.speaker") } });
}
