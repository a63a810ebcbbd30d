// Each encounter is a JournalEntry that no player may read. The entry has its name, and a flag the rest, as JSON text.
import * as v from "valibot";
import { LIMITS } from "../../../engine/limits.ts";
import { orRefusal } from "../../../engine/moves/judge.ts";
import { refusal, Refusal, refuse } from "../../../engine/phrase.ts";
import { parse } from "../../../engine/schema.ts";
import { encounterSchema, type Encounter } from "../../../simulator/encounter.ts";
import { write } from "../../data/write.ts";
import { mayWrite } from "../../migrations.ts";
import { ruleSetsInUse } from "../../settings.ts";
import { derivedId, SYSTEM_ID } from "../../system.ts";
import { createQueue } from "../../wait.ts";
import { byName, decline, escapeHtml, text } from "../../words.ts";

export const MAX_NAME = 100;

const FOLDER = derivedId("encounters");
const stored = v.pipe(v.string(), v.parseJson(), encounterSchema);

/** Each change starts from what the last one left. */
const inTurn = createQueue();
const readings = new WeakMap<JournalEntry, { json: unknown; encounter?: Encounter }>();

const jsonOf = (entry: JournalEntry): unknown => entry.getFlag(SYSTEM_ID, "encounter");

export function isEncounter(entry: JournalEntry): boolean {
  return jsonOf(entry) !== undefined;
}

export function encounterEntries(): JournalEntry[] {
  return game.journal.filter(isEncounter).sort(byName());
}

/** Nothing if its text is damaged. It is shared: change it through `changeEncounter`. */
export function readEncounter(entry: JournalEntry | undefined): Encounter | undefined {
  if (!entry) return undefined;
  const json = jsonOf(entry);
  if (readings.get(entry)?.json !== json) {
    const result = v.safeParse(stored, json);
    readings.set(entry, { json, encounter: result.success ? result.output : undefined });
  }
  return readings.get(entry)?.encounter;
}

/** The same, once the changes that are on their way have landed. */
export function settledEncounter(entry: JournalEntry): Promise<Encounter | undefined> {
  return inTurn(async () => readEncounter(entry));
}

/** Nothing until the GM has named it. */
export function titleOf(entry: JournalEntry): string | undefined {
  return entry.name === readEncounter(entry)?.placeholder ? undefined : entry.name;
}

/** An empty one, or a copy of another. */
export function createEncounter(original?: JournalEntry): Promise<JournalEntry | undefined> {
  return inTurn(async () => {
    if (!mayWrite()) return undefined;
    const name = (original ? text("roster.copy", { name: original.name }) : text("encounters.new")).slice(0, MAX_NAME);
    const [model, placeholder] = [readEncounter(original), original && titleOf(original) ? undefined : name];
    if (!game.folders.has(FOLDER))
      await Folder.create({ _id: FOLDER, name: text("encounters.title"), type: "JournalEntry" }, { keepId: true });
    const [only, other] = ruleSetsInUse();
    const encounter = model ? { ...model, launches: 0 } : { ruleSet: other ? undefined : only?.id };
    const content = `<p>${escapeHtml(text("encounters.page"))}</p>`;
    return JournalEntry.create({
      name,
      folder: FOLDER,
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
      flags: { [SYSTEM_ID]: { encounter: JSON.stringify({ ...encounter, placeholder }) } },
      pages: [{ name: text("encounters.pageName"), type: "text", text: { content } }],
    });
  });
}

function edited(entry: JournalEntry, edit: (encounter: Encounter) => unknown): Encounter {
  const before = game.journal.has(entry.id ?? "") ? readEncounter(entry) : refuse("encounterGone");
  const encounter = structuredClone(before) ?? refuse("encounterDamaged");
  edit(encounter);
  const size = encounter.groups.reduce((total, { count }) => total + count, 0);
  if (size > LIMITS.fighters) refuse("tooManyFighters", { limit: LIMITS.fighters });
  return parse(encounterSchema, encounter);
}

/** `edit` changes a copy in place, and may refuse. Resolves to whether it is saved; if not, the GM has been told why. */
export function changeEncounter(entry: JournalEntry, edit: (encounter: Encounter) => unknown): Promise<boolean> {
  return inTurn(async () => {
    const encounter = orRefusal(() => edited(entry, edit));
    if (encounter instanceof Refusal) return decline(encounter.reason);
    if (!mayWrite()) return false;
    await entry.setFlag(SYSTEM_ID, "encounter", JSON.stringify(encounter));
    return true;
  });
}

export function renameEncounter(entry: JournalEntry, typed: string): Promise<boolean> {
  const name = typed.trim().slice(0, MAX_NAME);
  return inTurn(async () => (name ? mayWrite() && write(entry, { name }) : decline(refusal("encounterUnnamed"))));
}
