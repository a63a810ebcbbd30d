import * as v from "valibot";
import { movesOf } from "../../engine/fight/rule-set.ts";
import { itemOptions, noOption, optionsFrom, type Field } from "../../engine/moves/form.ts";
import { mentionItem, phrase, refusal, refuse, type Value } from "../../engine/phrase.ts";
import type { RollResult, Term } from "../../engine/rolls/spec.ts";
import { id } from "../../engine/schema.ts";
import { rollTest } from "./attack.ts";
import { ABILITIES, ATTRIBUTES, PHYSICAL } from "./character.ts";
import { splitPenalty, type PoolSpec } from "./checks.ts";
import { adjustmentArgs, adjustmentFields, forbidsWillpower } from "./fields.ts";
import { woundPenalty } from "./health.ts";
import { poolOdds } from "./odds.ts";
import { spendAction } from "./phases.ts";
import { attributeTerms, testSpec, willpowerSpec } from "./rolls.ts";
import { mayAct, nextAction, nextIndex } from "./turn.ts";
import type { Vampire, VampireContext, VampireFight, VampireFighter } from "./types.ts";

const TRAITS = [...ATTRIBUTES, "willpower"] as const;

/** `ability` is one of the usual ones, or the id of one of the table's own or of a discipline. */
const rollArgs = v.strictObject({
  ...adjustmentArgs,
  attribute: v.optional(v.picklist(TRAITS)),
  ability: v.optional(id),
});
type RollArgs = v.InferOutput<typeof rollArgs>;

interface Rated {
  label: Value;
  specialty: string;
  term: Term;
}

function abilityOf(roller: VampireFighter, { attribute, ability }: RollArgs): Rated | undefined {
  const { abilities, specialties, items } = roller.character;
  if (!ability || attribute === "willpower") return undefined;
  const key = ABILITIES.find((usual) => usual === ability);
  if (key) return { label: phrase(`terms.${key}`), specialty: specialties[key], term: { key, value: abilities[key] } };
  const own = items.find((item) => item.id === ability);
  if (own?.type !== "ability" && own?.type !== "discipline") return refuse("missingItem");
  return {
    label: mentionItem(roller, own),
    specialty: own.type === "ability" ? own.specialty : "",
    term: { key: "ability", value: own.rating, text: own.name },
  };
}

/** A roll made on the fighter's turn, when they declared something else than a blow, is that action. */
function isAction(fight: VampireFight, roller: VampireFighter): boolean {
  const action = nextAction(roller.state);
  return action?.kind === "other" && !action.deed && mayAct(fight, roller);
}

function splitOf(fight: VampireFight, roller: VampireFighter): number {
  const { state } = roller;
  return isAction(fight, roller) ? splitPenalty(state.actions?.length ?? 1, nextIndex(state)) : 0;
}

function traitSpec(fight: VampireFight, roller: VampireFighter, args: RollArgs): PoolSpec {
  const { id, character } = roller;
  const { attribute = "dexterity" } = args;
  if (attribute === "willpower") return willpowerSpec(fight, roller, args);
  const ability = abilityOf(roller, args)?.term;
  const terms = [...attributeTerms(character, attribute), ...(ability ? [ability] : [])];
  const penalties = { wounds: woundPenalty(character.health), split: splitOf(fight, roller) };
  return testSpec(fight, roller, { roller: id, purpose: "trait", category: "check", terms }, penalties, args);
}

export function tellCheck(
  context: VampireContext,
  roller: VampireFighter,
  { total, remark }: RollResult,
  subject: Value,
): void {
  const type = `checked.${total > 0 ? "success" : remark === "botch" ? "botch" : "failure"}`;
  context.record({ type, role: "lead", actor: roller.id, data: { subject, successes: total } });
}

/** Any attribute with any ability, or Willpower: from the sheet, in a fight or out of one. */
export const roll = movesOf<Vampire>()({
  args: rollArgs,
  forbids(fight, roller, args) {
    const physical = PHYSICAL.some((attribute) => attribute === (args.attribute ?? "dexterity"));
    return splitOf(fight, roller) > 0 && !physical ? refusal("splitNotPhysical") : forbidsWillpower(roller, args);
  },
  form(_fight, roller, args) {
    const { character } = roller;
    const { attribute = "dexterity", ability } = args;
    const traits: Field = {
      kind: "select",
      name: "attribute",
      options: optionsFrom("terms", TRAITS),
      value: attribute,
      row: "traits",
    };
    if (attribute === "willpower") return [traits, ...adjustmentFields(character, [])];
    const own = itemOptions(
      roller,
      character.items.filter(({ type }) => type === "ability" || type === "discipline"),
    );
    const options = [noOption("noAbility"), ...optionsFrom("terms", ABILITIES), ...own];
    return [
      traits,
      { kind: "select", name: "ability", options, value: ability, row: "traits" },
      ...adjustmentFields(character, [character.specialties[attribute], abilityOf(roller, args)?.specialty ?? ""]),
    ];
  },
  spec: traitSpec,
  odds: (fight, roller, args) => poolOdds(traitSpec(fight, roller, args)),
  inFight: (_fight, _roller, { attribute, ability }) => ({ type: "roll", args: { attribute, ability } }),
  apply(context, roller, args) {
    const pool = traitSpec(context.fight, roller, args);
    if (isAction(context.fight, roller)) spendAction(context, roller);
    const rolled = rollTest(context, roller, pool);
    const attribute = phrase(`terms.${args.attribute ?? "dexterity"}`);
    const ability = abilityOf(roller, args)?.label;
    tellCheck(context, roller, rolled, ability ? phrase("traitPair", { attribute, ability }) : attribute);
  },
});
