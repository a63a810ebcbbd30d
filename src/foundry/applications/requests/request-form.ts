import type { Check, KnownTraits } from "../../../engine/checks/check.ts";
import { checkForm } from "../../../engine/checks/form.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { modifierFields, optionsFrom, type Field, type Option } from "../../../engine/moves/form.ts";
import { phrase } from "../../../engine/phrase.ts";
import { REQUEST_KINDS, REQUEST_LIMITS, SECRECIES } from "../../../engine/requests/roll-request.ts";
import { labelOf } from "../dialogs/move-form.ts";

/** What the form's lists offer. */
export interface Lists {
  ruleSet: RuleSet;
  known: KnownTraits;
  rollers: Option[];
  opponents: Option[];
}

interface Answers {
  kind?: string;
  check?: Partial<Check>;
  opposing?: { check?: Partial<Check> };
}

function extendedFields(): Field[] {
  const { goal, tries } = REQUEST_LIMITS;
  return [
    { kind: "number", name: "goal", label: phrase("requests.goal"), min: 1, max: goal, value: 10, row: "goal" },
    { kind: "number", name: "tries", label: phrase("requests.tries"), min: 1, max: tries, value: 3, row: "goal" },
  ];
}

function opposingFields({ ruleSet, known, opponents }: Lists, { opposing }: Answers): Field[] {
  const check = checkForm(
    ruleSet,
    opposing?.check?.trait ? opposing.check : ruleSet.checks.resistance,
    known,
    "opposing.check.",
  );
  const [modifier] = modifierFields as [Field];
  const theirs = (field: Field): Field => ({
    ...field,
    label: phrase("requests.theirs", { name: labelOf(field) }),
  });
  return [
    { kind: "select", name: "opponent", label: phrase("requests.opponent"), options: opponents, row: "opponent" },
    { kind: "flag", name: "opposing.initiates", label: phrase("requests.initiates"), row: "opponent" },
    ...[...check, { ...modifier, name: "opposing.modifier" }].map((field) =>
      theirs(/difficulty|modifier/.test(field.name) ? { ...field, note: undefined, row: "theirs" } : field),
    ),
  ];
}

/** The GM's questions, given the answers so far. Their names are paths in a request's terms. */
export function requestFields(lists: Lists, answers: Answers): Field[] {
  const check = checkForm(lists.ruleSet, answers.check, lists.known, "check.");
  return [
    { kind: "checks", name: "rollers", label: phrase("requests.rollers"), options: lists.rollers },
    ...check.map((field) => (field.name === "check.difficulty" ? { ...field, row: "difficulty" } : field)),
    {
      kind: "select",
      name: "secrecy",
      label: phrase("requests.secrecy"),
      options: optionsFrom("requests.secrecies", SECRECIES),
      row: "difficulty",
    },
    ...modifierFields,
    {
      kind: "select",
      name: "kind",
      label: phrase("requests.kind"),
      options: optionsFrom("requests.kinds", REQUEST_KINDS),
      row: "kind",
    },
    { kind: "text", name: "words", label: phrase("requests.words"), row: "kind" },
    ...(answers.kind === "extended" ? extendedFields() : []),
    ...(answers.kind === "opposed" ? opposingFields(lists, answers) : []),
  ];
}
