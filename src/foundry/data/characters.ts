import { storedCharacter } from "../../engine/effects/traits.ts";
import { applyChanges, diff, ORDER, type Change } from "../../engine/history/changes.ts";
import type { Character, Item as OwnedItem } from "../../engine/fight/fight.ts";
import type { RuleSet } from "../../engine/fight/rule-set.ts";
import type { CastMember } from "../../engine/fight/visibility.ts";
import { ruleSetOfType, toItemSource } from "../../rules/documents.ts";
import { appearanceOf } from "./aliases.ts";
import { effectWrites } from "./effect-writer.ts";
import { sourceValue } from "./prepared.ts";
import { BY_REFEREE, write } from "./write.ts";

export function actorAt(uuid: string): Actor | undefined {
  try {
    const found: unknown = fromUuidSync(uuid);
    return found instanceof Actor ? found : undefined;
  } catch {
    // The uuid of a token that has since been linked.
    return undefined;
  }
}

export function castMemberOf(actor: Actor): CastMember {
  const { gender, npc } = actor.system;
  return { ...appearanceOf(actor), feminine: gender === "feminine", ...(npc && { npc }) };
}

function updateOf(document: Actor | Item, field: string[], value: unknown): object {
  const path = field.join(".");
  return { [`system.${path}`]: sourceValue(document, path, value) };
}

/** The writes for a character's effects, and for those of the items that it keeps. */
function effectWritesOf(actor: Actor, before: Character, after: Character): (() => Promise<unknown>)[] {
  const onItems = after.items.flatMap((wanted) => {
    const [item, had] = [actor.items.get(wanted.id), before.items.find(({ id }) => id === wanted.id)];
    return item && had ? effectWrites(item, had, wanted) : [];
  });
  return [...effectWrites(actor, before, after), ...onItems];
}

/**
 * Saves changes to one character's source, where no trait holds what effects add to it. Their paths start inside the
 * character. The referee gives a `guard`, to run before each write.
 */
export async function saveCharacter(
  ruleSet: RuleSet,
  actor: Actor,
  changes: readonly Change[],
  guard?: () => void,
): Promise<void> {
  if (changes.length === 0) return;
  const present: Character = actor.system.toCharacter();
  const wanted = structuredClone(present);
  applyChanges(wanted, changes);
  const own: Record<string, unknown> = {};
  const edited = new Map<Item, object>();
  const added: object[] = [];
  const removed: string[] = [];
  for (const { path, after } of diff(storedCharacter(present), storedCharacter(wanted))) {
    const [root, id = "", ...field] = path;
    // The definitions are the world's, and a value outlives its own.
    if (root === "traitDefinitions" || (root === "traits" && (!id || after === undefined))) continue;
    if (root === "effects" || root === "outside" || field[0] === "effects") continue;
    const shift = present.shifts?.[path.join(".")];
    if (root !== "items") Object.assign(own, updateOf(actor, path, shift ? Number(after) + shift : after));
    else if (id === ORDER) continue;
    else if (field.length > 0) {
      const item = actor.items.get(id);
      if (item) edited.set(item, { ...edited.get(item), ...updateOf(item, field, after) });
    } else if (after === undefined) removed.push(id);
    else added.push(toItemSource(ruleSet, after as OwnedItem));
  }
  const options = guard ? BY_REFEREE : {};
  const writes = [
    // First, since one may raise the limit of a value.
    ...effectWritesOf(actor, present, wanted),
    Object.keys(own).length > 0 && (() => write(actor, own, options)),
    added.length > 0 && (() => actor.createEmbeddedDocuments("Item", added as Item.CreateData[], { keepId: true })),
    ...[...edited].map(
      ([item, fields]) =>
        () =>
          write(item, fields, options),
    ),
    removed.length > 0 && (() => actor.deleteEmbeddedDocuments("Item", removed)),
  ];
  for (const save of writes) {
    guard?.();
    if (save) await save();
  }
}

/** Saves what `edit` does to an actor's character. */
export async function editCharacter(
  actor: Actor,
  edit: (character: Character, ruleSet: RuleSet) => unknown,
): Promise<void> {
  const ruleSet = ruleSetOfType(actor.type);
  if (!ruleSet) return;
  const before = actor.system.toCharacter();
  const after = structuredClone(before);
  edit(after, ruleSet);
  await saveCharacter(ruleSet, actor, diff(before, after));
}
