// A write holds an absolute value, so of an edit by hand and a blow that cross on the network, the second to land wipes
// out the first. Only the sender of the second can tell: it hears of the first while its own is under way.
import { isSame, readAt, type Change } from "../../engine/history/changes.ts";
import { editAgain } from "../../engine/history/hand-edits.ts";
import { refusal } from "../../engine/phrase.ts";
import { ruleSetOfType } from "../../rules/documents.ts";
import { namedHooks } from "../named-hooks.ts";
import { SYSTEM_ID } from "../system.ts";
import { warn } from "../words.ts";
import { loadAlone, SELF } from "./alone.ts";
import { sourceValue } from "./prepared.ts";
import { BY_REFEREE, isByReferee, write } from "./write.ts";

/** The values that one write stored, by dotted path in `system`. */
type Fields = Record<string, unknown>;

interface Landed {
  fields: Fields;
  options: Record<string, unknown>;
}

const fieldsOf = (system: object): Fields => ({ ...foundry.utils.flattenObject(foundry.utils.deepClone(system)) });

/** What `own` has wiped out. Between two edits by hand the last one wins, and two referees write the same thing. */
function overwrittenBy(own: Landed, earlier: Landed[], seen: Fields): Change[] {
  return Object.entries(own.fields).flatMap(([field, value]) => {
    const last = earlier.findLast(({ fields }) => field in fields);
    if (!last || isByReferee(last.options) === isByReferee(own.options)) return [];
    const [before, after] = [seen[field], last.fields[field]];
    const isLost = !isSame(before, after) && (typeof after === "number" || !isSame(after, value));
    return isLost ? [{ path: field.split("."), before, after }] : [];
  });
}

/** A number moves by as much again. Of two other values only one can stand, so the user is told. */
async function makeAgain(document: Actor | Item, lost: Change[], options: object): Promise<void> {
  const actor = document instanceof Actor ? document : document.actor;
  const ruleSet = ruleSetOfType(actor?.type);
  if (!actor || !ruleSet) return;
  const numbers = lost.filter(({ before, after }) => typeof before === "number" && typeof after === "number");
  if (numbers.length < lost.length) warn(refusal("crossedEdit", { name: actor.name }));
  const { fight } = loadAlone(ruleSet, actor);
  const root = ["fighters", SELF, "character", ...(document === actor ? [] : ["items", document.id ?? ""])];
  const updates = numbers.map((change) => {
    const [field, path] = [change.path.join("."), [...root, ...change.path]];
    editAgain(ruleSet, fight, [{ ...change, path }]);
    return [`system.${field}`, sourceValue(document, field, readAt(fight, path))];
  });
  await write(document, Object.fromEntries(updates), options);
}

/** Sends a document's update through `send`, then puts back what it has wiped out unseen. */
export async function keepingCrossedEdits<Options extends object, Result>(
  document: Actor | Item,
  options: Options,
  send: (options: Options) => Promise<Result>,
): Promise<Result> {
  const seen = fieldsOf(document._source.system);
  const tag = foundry.utils.randomID();
  const landed: Landed[] = [];
  const listen = ({ uuid }: Actor | Item, { system = {} }, heard: Landed["options"]): void => {
    if (uuid === document.uuid) landed.push({ fields: fieldsOf(system), options: heard });
  };
  const hook = `update${document.documentName}`;
  namedHooks.on(hook, listen);
  const result = await send({ ...options, [SYSTEM_ID]: tag }).finally(() => namedHooks.off(hook, listen));
  const own = landed.find((one) => one.options[SYSTEM_ID] === tag);
  const lost = own ? overwrittenBy(own, landed.slice(0, landed.indexOf(own)), seen) : [];
  if (lost.length > 0) await makeAgain(document, lost, isByReferee(options) ? BY_REFEREE : {});
  return result;
}
