import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { copiesFolder } from "../../data/copies.ts";
import { catalogOf, language } from "../import/catalog.ts";
import { journalDocument, savedRecaps } from "../../data/journal-document.ts";
import { loadCombat, type LoadedCombat } from "../../data/loaded-fight.ts";
import { isScratch, SCRATCH } from "../../data/scratch.ts";
import { derivedId, SYSTEM_ID } from "../../system.ts";
import { expect, expectFrom } from "./probe.ts";

export { SCRATCH };
const FOE = derivedId(SCRATCH);
/** A second combat, which is never on view. */
export const ASIDE = derivedId(FOE);

export const hero = (): Actor => expect(game.actors.get(SCRATCH), "a hero");
export const foe = (): Actor => expect(game.actors.get(FOE), "a foe");
export const combat = (): Combat => expect(game.combats.get(SCRATCH), "a combat");
export const loaded = (): LoadedCombat => expect(loadCombat(combat()), "fighters");
export const scratchRecaps = (): JournalEntry[] => savedRecaps(SCRATCH);
export const scratchMacro = (): Macro | undefined => game.macros.find(({ command }) => command.includes(SCRATCH));

export function scratchCards(): ChatMessage[] {
  return game.messages.filter(isScratch);
}

/** A hero and a foe from the rule set's demo. */
export async function createActors(ruleSet: RuleSet): Promise<void> {
  const { fighters } = (await catalogOf(ruleSet)).demo[language()];
  await Folder.create({ _id: SCRATCH, name: SYSTEM_ID, type: "Actor" }, { keepId: true });
  for (const npc of [false, true]) {
    const { source } = expect(
      fighters.find((one) => one.source.system.npc === npc),
      "a demo",
    );
    const { img: _img, ...plain } = structuredClone(source);
    const data: object = { ...plain, _id: npc ? FOE : SCRATCH, folder: SCRATCH };
    const actor = expect(await Actor.create(data as Actor.CreateData, { keepId: true }), "an actor");
    expectFrom("actorLink, set in Actor#_preCreate", actor.prototypeToken.actorLink, !npc);
    expect(actor.img?.includes(SYSTEM_ID), "our picture from getDefaultArtwork");
  }
}

/** All that descends from that id, and nothing else. */
function leftovers(): { delete(): Promise<unknown> }[] {
  const closed = { id: SCRATCH } as Combat;
  const folders = [game.folders.get(SCRATCH), copiesFolder(closed)];
  return [
    ...scratchCards(),
    // Before the Combat, whose deletion would otherwise save new recaps.
    journalDocument(closed),
    game.combats.get(SCRATCH),
    game.combats.get(ASIDE),
    game.scenes.get(SCRATCH),
    ...scratchRecaps(),
    game.journal.get(SCRATCH),
    scratchMacro(),
    ...folders.flatMap((folder) => [...(folder?.contents ?? []), folder]),
  ].filter(Boolean) as Actor[];
}

/** One failure does not spare the rest. */
export async function sweep(): Promise<void> {
  const macro = scratchMacro();
  for (const [slot, id] of Object.entries(game.user.hotbar))
    if (id === macro?.id) await game.user.assignHotbarMacro(null, Number(slot)).catch(console.error);
  for (const document of leftovers()) await document.delete().catch(console.error);
  expectFrom("Temporary documents left after their deletion", leftovers().length, 0);
}
