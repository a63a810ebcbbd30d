import { ORDER, type Change } from "../../engine/history/changes.ts";
import type { Item as OwnedItem } from "../../engine/fight/fight.ts";
import type { RuleSet } from "../../engine/fight/rule-set.ts";
import type { CastMember } from "../../engine/fight/visibility.ts";
import { toItemSource } from "../../rules/documents.ts";
import { appearanceOf } from "./aliases.ts";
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

/** Saves changes to one character's source. Their paths start inside it. The referee gives a `guard`, to run before each write. */
export async function saveCharacter(
  ruleSet: RuleSet,
  actor: Actor,
  changes: readonly Change[],
  guard?: () => void,
): Promise<void> {
  const own: Record<string, unknown> = {};
  const edited = new Map<Item, object>();
  const added: object[] = [];
  const removed: string[] = [];
  for (const { path, after } of changes) {
    const [root, id = "", ...field] = path;
    // The definitions are the world's, and a value outlives its own.
    if (root === "traitDefinitions" || (root === "traits" && after === undefined)) continue;
    if (root !== "items") Object.assign(own, updateOf(actor, path, after));
    else if (id === ORDER) continue;
    else if (field.length > 0) {
      const item = actor.items.get(id);
      if (item) edited.set(item, { ...edited.get(item), ...updateOf(item, field, after) });
    } else if (after === undefined) removed.push(id);
    else added.push(toItemSource(ruleSet, after as OwnedItem));
  }
  const options = guard ? BY_REFEREE : {};
  const writes = [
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
