import type { RuleSet } from "../engine/fight/rule-set.ts";
import { CONFIRMATIONS, type Confirmation } from "../engine/history/session.ts";
import { findRuleSet, RULE_SETS } from "../rules/index.ts";
import { SYSTEM_ID } from "./system.ts";

const shown = (key: string): { name: string; hint: string; scope: "world"; config: true } => ({
  name: `PDA.settings.${key}.name`,
  hint: `PDA.settings.${key}.hint`,
  scope: "world",
  config: true,
});

const DISTANCE_RULES = ["binds", "warns", "ignored"] as const;

export function registerSettings(onChange: () => void): void {
  const hidden = { scope: "world", config: false } as const;
  game.settings.register(SYSTEM_ID, "ruleSet", {
    ...shown("ruleSet"),
    type: String,
    default: "",
    choices: {
      "": "PDA.settings.ruleSet.unset",
      ...Object.fromEntries(RULE_SETS.map(({ id }) => [id, `PDA.${id}.name`])),
      all: "PDA.settings.ruleSet.all",
    },
  });
  game.settings.register(SYSTEM_ID, "confirmHarm", {
    ...shown("confirmHarm"),
    type: String,
    default: "grave",
    choices: Object.fromEntries(CONFIRMATIONS.map((when) => [when, `PDA.settings.confirmHarm.${when}`])),
  });
  game.settings.register(SYSTEM_ID, "openOdds", { ...shown("openOdds"), type: Boolean, default: false, onChange });
  game.settings.register(SYSTEM_ID, "distance", {
    ...shown("distance"),
    type: String,
    default: "binds",
    choices: Object.fromEntries(DISTANCE_RULES.map((rule) => [rule, `PDA.settings.distance.${rule}`])),
    onChange,
  });
  game.settings.register(SYSTEM_ID, "units", { ...shown("units"), type: String, default: "", onChange });
  game.settings.register(SYSTEM_ID, "mapless", { ...hidden, type: Boolean, default: false, onChange });
  game.settings.register(SYSTEM_ID, "houseRules", { ...hidden, type: String, default: "" });
  game.settings.register(SYSTEM_ID, "care", { ...hidden, type: String, default: "", onChange });
  game.settings.register(SYSTEM_ID, "format", { ...hidden, type: Number, default: 0 });
}

/** Which harm waits for the GM. */
export function harmConfirmation(): Confirmation {
  const chosen = game.settings.get(SYSTEM_ID, "confirmHarm");
  return CONFIRMATIONS.find((when) => when === chosen) ?? "grave";
}

/** What distance does on a map. */
export function distanceRule(): (typeof DISTANCE_RULES)[number] {
  const chosen = game.settings.get(SYSTEM_ID, "distance");
  return DISTANCE_RULES.find((rule) => rule === chosen) ?? "binds";
}

/** The world's rule set, or all of them while none is chosen. */
export function ruleSetsInUse(): readonly RuleSet[] {
  const chosen = findRuleSet(game.settings.get(SYSTEM_ID, "ruleSet"));
  return chosen ? [chosen] : RULE_SETS;
}

/** The setting lists `<rule set>:<house rule>`, separated by spaces. */
export function houseRulesOf(ruleSet: RuleSet): string[] {
  const enabled = game.settings.get(SYSTEM_ID, "houseRules").split(" ");
  return ruleSet.houseRules.filter((rule) => enabled.includes(`${ruleSet.id}:${rule}`));
}
