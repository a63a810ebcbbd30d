import { LIMITS } from "../../../engine/limits.ts";
import { phrase, refusal, type Phrase } from "../../../engine/phrase.ts";
import { PARTY, putUnder } from "../../../simulator/encounter.ts";
import { confirm } from "../../applications/dialogs/confirm.ts";
import { playCommand } from "../../applications/play.ts";
import { showSidebar } from "../../applications/sidebar.ts";
import { onScenes } from "../../canvas/guard.ts";
import { linkedToken } from "../../canvas/tokens.ts";
import { editCharacter } from "../../data/characters.ts";
import { addFighters, type Recruit } from "../../data/roster.ts";
import { isFighting } from "../../data/seats.ts";
import { writeToEach } from "../../data/write.ts";
import { mayWrite } from "../../migrations.ts";
import { SYSTEM_ID } from "../../system.ts";
import { decline, narratorFor, text } from "../../words.ts";
import { isUnique, lineUp, sizeOf, warningsOf, type LineUp, type Troop } from "./line-up.ts";
import { changeEncounter, settledEncounter, titleOf } from "./store.ts";
import { noteTokens, putOnScene } from "./tokens.ts";

/** A second click finds its encounter here, and does nothing. */
const launching = new Set<JournalEntry>();

function alreadyFighting({ heroes, troops }: LineUp): Phrase[] {
  const busy = [...heroes, ...troops.map(({ actor }) => actor).filter(isUnique)].filter(isFighting);
  const data = { names: busy.map(({ name }) => name), count: busy.length };
  return busy.length > 0 ? [phrase("encounters.busy", data)] : [];
}

async function goesAhead(name: string, lined: LineUp): Promise<boolean> {
  const warnings = [...warningsOf(lined), ...alreadyFighting(lined)].map((one) => narratorFor(lined).sentence(one));
  const context = { warnings, game: lined.ruleSet.id };
  return warnings.length === 0 || confirm(name, "encounters/warnings", context, text("encounters.launchAnyway"));
}

/** With no tokens, the group fights as copies. */
function recruitsOf({ group: { side, hidden }, actor, tokens }: Troop): Recruit[] {
  const common = { side, hidden, lurks: hidden };
  const placed = tokens.flatMap((token) => (token?.actor ? { actor: token.actor, token, ...common } : []));
  const count = tokens.length - placed.length;
  return count > 0 ? [...placed, { actor, count, ...common }] : placed;
}

async function addTroop(combat: Combat, troop: Troop): Promise<void> {
  const before = combat.combatants.map(({ id }) => id);
  await addFighters(combat, recruitsOf(troop));
  const members = combat.combatants.contents.flatMap(({ id, actor }) => (actor && !before.includes(id) ? actor : []));
  // On their sheets, since the referee would post a card for each.
  await writeToEach(members, (actor) =>
    editCharacter(actor, (character, ruleSet) => putUnder(ruleSet, character, troop.group.effects)),
  );
}

async function setUp(entry: JournalEntry, lined: LineUp): Promise<void> {
  const { encounter, heroes, scene } = lined;
  const troops = (scene && (await onScenes(() => putOnScene(scene, lined)))) ?? lined.troops;
  const combat = await Combat.create({ flags: { [SYSTEM_ID]: { name: titleOf(entry) ?? "", launching: true } } });
  if (!combat) return;
  const party = heroes.map((actor) => ({ actor, token: linkedToken(scene, actor), side: PARTY }));
  await addFighters(combat, party);
  for (const troop of troops) await addTroop(combat, troop);
  await onScenes(async () => scene?.activate());
  await combat.activate();
  showSidebar("combat");
  const fighter = combat.combatants.contents[0]?.id ?? undefined;
  for (const args of encounter.effects) await playCommand(combat, { type: "applyEffect", fighter, args });
  await combat.setFlag(SYSTEM_ID, "launching", false);
  await changeEncounter(entry, (saved) => {
    saved.launches++;
    noteTokens(saved, troops);
  });
}

async function launchOnce(entry: JournalEntry): Promise<boolean> {
  const encounter = await settledEncounter(entry);
  if (!encounter) return decline(refusal("encounterDamaged"));
  const planned = lineUp(encounter);
  if (!planned || encounter.groups.length === 0) return decline(refusal("encounterEmpty"));
  if (planned.troops.length === 0)
    return decline(
      refusal("encounterDeserted", { names: encounter.groups.map(({ name }) => name || phrase("encounters.unknown")) }),
    );
  if (sizeOf(planned) > LIMITS.fighters) return decline(refusal("tooManyFighters", { limit: LIMITS.fighters }));
  if (!mayWrite() || !(await goesAhead(entry.name, planned))) return false;
  // The world may have changed while the GM was being asked.
  await setUp(entry, lineUp(encounter) ?? planned);
  return true;
}

/** Sets up a new fight, which only waits for the GM to start it. If it does not, the GM has been told why. */
export async function launch(entry: JournalEntry): Promise<boolean> {
  if (launching.has(entry)) return false;
  launching.add(entry);
  return launchOnce(entry).finally(() => launching.delete(entry));
}
