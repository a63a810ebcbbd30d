import type { RuleSet } from "../engine/fight/rule-set.ts";
import { CONFIRMATIONS, type Confirmation } from "../engine/history/session.ts";
import { findRuleSet, RULE_SETS } from "../rules/index.ts";
import { SYSTEM_ID } from "./system.ts";

type Scope = "world" | "client";

/** The options of a setting that Foundry's window lists, worded under `settings.<key>`. */
export function listed<S extends Scope>(key: string, scope: S): { name: string; hint: string; scope: S; config: true } {
  return { name: `PDA.settings.${key}.name`, hint: `PDA.settings.${key}.hint`, scope, config: true };
}

/** The same for one that is picked from a list. */
export function listedChoice<S extends Scope>(
  key: string,
  scope: S,
  values: readonly string[],
): ReturnType<typeof listed<S>> & { type: StringConstructor; choices: Record<string, string> } {
  const choices = Object.fromEntries(values.map((value) => [value, `PDA.settings.${key}.${value}`]));
  return { ...listed(key, scope), type: String, choices };
}

/** The options of a text that only our own code writes. */
export function storedText<S extends Scope>(
  scope: S,
): { scope: S; config: false; type: StringConstructor; default: string } {
  return { scope, config: false, type: String, default: "" };
}

/** A button of Foundry's settings window, for the GM. Its name, label and hint are under `words`. */
export function registerMenu(
  key: string,
  words: string,
  icon: string,
  type: ClientSettings.RegisterSubmenu["type"],
): void {
  const [name, label, hint] = [`PDA.${words}.name`, `PDA.${words}.label`, `PDA.${words}.hint`];
  game.settings.registerMenu(SYSTEM_ID, key, { name, label, hint, icon, type, restricted: true });
}

const DISTANCE_RULES = ["binds", "warns", "ignored"] as const;

export function registerSettings(onChange: () => void): void {
  const hidden = { scope: "world", config: false } as const;
  game.settings.register(SYSTEM_ID, "ruleSet", {
    ...listed("ruleSet", "world"),
    type: String,
    default: "",
    choices: {
      "": "PDA.settings.ruleSet.unset",
      ...Object.fromEntries(RULE_SETS.map(({ id }) => [id, `PDA.${id}.name`])),
      all: "PDA.settings.ruleSet.all",
    },
  });
  game.settings.register(SYSTEM_ID, "confirmHarm", {
    ...listedChoice("confirmHarm", "world", CONFIRMATIONS),
    default: "grave",
  });
  game.settings.register(SYSTEM_ID, "openOdds", {
    ...listed("openOdds", "world"),
    type: Boolean,
    default: false,
    onChange,
  });
  game.settings.register(SYSTEM_ID, "distance", {
    ...listedChoice("distance", "world", DISTANCE_RULES),
    default: "binds",
    onChange,
  });
  game.settings.register(SYSTEM_ID, "units", { ...listed("units", "world"), type: String, default: "", onChange });
  game.settings.register(SYSTEM_ID, "mapless", { ...hidden, type: Boolean, default: false, onChange });
  game.settings.register(SYSTEM_ID, "houseRules", storedText("world"));
  game.settings.register(SYSTEM_ID, "care", { ...storedText("world"), onChange });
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
