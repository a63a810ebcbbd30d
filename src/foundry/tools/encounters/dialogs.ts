// The windows that an encounter borrows from a fight.
import * as v from "valibot";
import { refusal } from "../../../engine/phrase.ts";
import { askForRecruits } from "../../applications/dialogs/roster.ts";
import { pickEffects, type Subject } from "../../applications/effects/picker.ts";
import { isCopy } from "../../data/copies.ts";
import { parseStored } from "../../data/json-text.ts";
import { text, warn } from "../../words.ts";
import { scopeLabel, sidesOf } from "./editor-view.ts";
import { addEffect, addRecruit } from "./edits.ts";
import { isUnique, lineUp } from "./line-up.ts";
import { changeEncounter, readEncounter, settledEncounter } from "./store.ts";

/** The heroes come with the party, and a fight's copies go with that fight. */
export async function askForGroups(entry: JournalEntry): Promise<void> {
  const encounter = await settledEncounter(entry);
  if (!encounter) return;
  const { ruleSet, scene } = lineUp(encounter) ?? {};
  const placed = encounter.groups.flatMap(({ spots, count }) => spots.slice(0, count).map(({ token }) => token));
  const recruits = await askForRecruits({
    ruleSet,
    hint: text("encounters.rosterHint"),
    wants(actor, token) {
      if (!actor.system.npc || isCopy(actor)) return false;
      if (token && ((scene && token.parent !== scene) || placed.includes(token.id ?? ""))) return false;
      return !isUnique(actor) || encounter.groups.every((group) => group.actor !== actor.id);
    },
  });
  if (recruits?.length) await changeEncounter(entry, (saved) => recruits.forEach((one) => addRecruit(saved, one)));
}

const draggedActor = v.object({ type: v.literal("Actor"), uuid: v.string() });

export async function dropActor(entry: JournalEntry, { dataTransfer }: DragEvent): Promise<void> {
  const dragged = parseStored<{ uuid: string }>(dataTransfer?.getData("text/plain"), draggedActor);
  const actor = dragged && game.actors.find(({ uuid }) => uuid === dragged.uuid);
  if (actor) await changeEncounter(entry, (encounter) => addRecruit(encounter, { actor }));
  else if (dragged) warn(refusal("encounterNeedsImport"));
}

function subjectOf(entry: JournalEntry, groupId: string): Subject | undefined {
  const encounter = readEncounter(game.journal.get(entry.id ?? ""));
  const lined = encounter && lineUp(encounter);
  const troop = lined?.troops.find(({ group }) => group.id === groupId);
  if (!lined || (groupId && !troop)) return undefined;
  const scopes = troop ? [troop.group.side, "all"] : ["all", ...sidesOf(encounter)];
  const bearers = [
    ...(troop ? [{ bearer: groupId, label: troop.actor.name }] : []),
    ...scopes.map((scope) => ({ bearer: scope, scope, label: scopeLabel(scope) })),
  ];
  return {
    ruleSet: lined.ruleSet,
    name: entry.name,
    img: troop?.actor.img,
    hint: text("encounters.effectsHint"),
    targets: bearers.map(({ bearer, ...use }) => ({
      ...use,
      apply: (effect) => changeEncounter(entry, (saved) => addEffect(saved, bearer, effect)),
    })),
  };
}

/** For one group or, with no id, for the sides. */
export function askForEffects(entry: JournalEntry, groupId: string): void {
  pickEffects(() => subjectOf(entry, groupId));
}
