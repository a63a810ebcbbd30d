import { itemsOf } from "../../../engine/fight/fight.ts";
import { sum, type RollSpec } from "../../../engine/rolls/spec.ts";
import { bloodOf, limitsOf } from "../../../rules/vampire/blood.ts";
import {
  ABILITY_GROUPS,
  armorPenalty,
  ATTRIBUTE_GROUPS,
  DAMAGE_TYPES,
  DISCIPLINES,
  FISTS,
  MAX_RATING,
  type Ability,
  type Attribute,
  type VampireCharacter,
  type Weapon,
} from "../../../rules/vampire/character.ts";
import {
  attackSpec,
  damageSpec,
  defenseOf,
  defenseSpec,
  initiativeSpec,
  soakSpec,
} from "../../../rules/vampire/rolls.ts";
import { DEFENSES, type Attack, type Vampire } from "../../../rules/vampire/types.ts";
import { dotsView } from "./dots.ts";
import type { ItemRow, OwnItem, SheetKit } from "./sheet-kit.ts";
import { healthView } from "./vampire-tracks.ts";

type Kit = SheetKit<Vampire>;

/** What the dialog first pairs each ability with. The others go with intelligence. */
const USUAL_PAIRS: Partial<Record<Attribute, Ability[]>> = {
  dexterity: ["athletics", "brawl", "dodge", "legerdemain", "archery", "crafts", "ride", "stealth", "melee"],
  charisma: ["expression", "leadership", "animals", "etiquette", "performance"],
  manipulation: ["intimidation", "subterfuge", "commerce"],
  perception: ["alertness", "empathy", "survival", "investigation"],
};

function pairOf(ability: string): Record<string, string> {
  const pair = Object.entries(USUAL_PAIRS).find(([, abilities]) => abilities.some((one) => one === ability));
  return { attribute: pair?.[0] ?? "intelligence", ability };
}

function aimless({ fighter }: Kit, weapon: Weapon): Attack {
  return { attacker: fighter, defender: undefined, weapon };
}

function total(kit: Kit, label: string, { terms }: RollSpec): object {
  return kit.total(label, Math.max(0, sum(terms)), terms);
}

function traitGroups(kit: Kit, root: "attributes" | "abilities", groups: Record<string, readonly string[]>): object[] {
  const { character } = kit.fighter;
  const boosts: Record<string, number> = character.boosts;
  return Object.entries(groups).map(([group, keys]) => ({
    title: kit.narrator.text(`sheet.groups.${group}`),
    traits: keys.map((key) => ({
      ...dotsView(kit.field(`${root}.${key}`), limitsOf(character).traitMax, MAX_RATING),
      command: JSON.stringify({ type: "roll", args: root === "attributes" ? { attribute: key } : pairOf(key) }),
      specialty: kit.field(`specialties.${key}`),
      boost: boosts[key],
    })),
  }));
}

function ownTraits(kit: Kit, type: "ability" | "discipline"): object[] {
  const { character } = kit.fighter;
  const { id: stem } = kit.field("nature");
  return itemsOf(character, type).map(({ id, name: label, rating: value }) => ({
    ...dotsView({ id: `${stem}-${id}`, name: "system.rating", label, value }, limitsOf(character).traitMax, MAX_RATING),
    item: id,
    command: JSON.stringify({ type: "roll", args: pairOf(id) }),
  }));
}

export function sheet(kit: Kit): object {
  const { narrator } = kit;
  const { character } = kit.fighter;
  const { nature, willpower, boosts } = character;
  const { pool, perTurn, traitMax } = limitsOf(character);
  const blood = bloodOf(character);
  const points = Math.max(willpower.max, willpower.value);
  return {
    lineage: [kit.field("nature"), ...(nature === "vampire" ? [kit.field("generation")] : [])],
    attributes: traitGroups(kit, "attributes", ATTRIBUTE_GROUPS),
    abilities: traitGroups(kit, "abilities", ABILITY_GROUPS),
    ownAbilities: ownTraits(kit, "ability"),
    disciplines: [
      ...DISCIPLINES.map((key) => dotsView(kit.field(`disciplines.${key}`), traitMax, MAX_RATING)),
      ...ownTraits(kit, "discipline"),
    ],
    willpower: dotsView(kit.field("willpower.max"), MAX_RATING),
    willpowerPoints: dotsView(kit.field("willpower.value"), points),
    willpowerRoll: JSON.stringify({ type: "roll", args: { attribute: "willpower" } }),
    blood: pool > 0 && {
      track: dotsView({ ...kit.field("blood"), value: blood }, pool),
      note: narrator.text("sheet.blood", { blood, pool, perTurn }),
      spend: kit.button("useBlood"),
      feed: character.nature === "vampire" && kit.button("feed"),
      closeScene: !kit.fighting && Object.values(boosts).some(Boolean) && kit.button("closeScene"),
    },
    health: healthView(narrator, character.health),
    track: (game.user.isGM || !!character.health.track) && kit.field("health.track"),
    fates: [
      ...(nature === "vampire" || character.health.torpor ? [kit.field("health.torpor")] : []),
      kit.field("health.dead"),
    ],
    totals: [
      total(kit, "rolls.initiative", initiativeSpec(kit.fight, kit.fighter)),
      ...DAMAGE_TYPES.map((type) => total(kit, `sheet.soak.${type}`, soakSpec(kit.fight, kit.fighter, type))),
    ],
    rolls: [
      ...[...itemsOf(character, "weapon").filter(({ equipped }) => equipped), FISTS].map((weapon) => ({
        ...kit.button(
          "strike",
          { weapon: weapon.id },
          "fists",
          kit.explain(attackSpec(kit.fight, aimless(kit, weapon)).terms),
        ),
        ...(weapon !== FISTS && { label: weapon.name }),
      })),
      ...DEFENSES.map((kind) =>
        kit.button(
          "evade",
          { kind },
          `rolls.${kind}`,
          kit.explain(defenseSpec(kit.fight, kit.fighter, defenseOf(character, kind)).terms),
        ),
      ),
      { ...kit.button("tend"), icon: "hand-holding-medical" },
    ],
  };
}

export function itemRow(kit: Kit, item: OwnItem<VampireCharacter>): ItemRow {
  const { narrator } = kit;
  switch (item.type) {
    case "weapon": {
      const attack = attackSpec(kit.fight, aimless(kit, item));
      return {
        detail: narrator.text("sheet.weapon", {
          dice: Math.max(0, attack.count),
          damage: Math.max(0, damageSpec(kit.fight, aimless(kit, item), 0).count),
          type: narrator.text(`options.damageType.${item.damageType}`).toLowerCase(),
        }),
        command: { type: "strike", args: { weapon: item.id } },
        hint: kit.explain(attack.terms),
        toggle: "equipped",
      };
    }
    case "armor": {
      const penalty = armorPenalty(item.protection);
      return {
        detail: narrator.text(penalty > 0 ? "sheet.heavyArmor" : "sheet.armor", {
          protection: item.protection,
          penalty,
        }),
        toggle: "equipped",
      };
    }
    case "shield":
      return { detail: narrator.text("statuses.passive"), toggle: "equipped" };
    case "ability":
      return { detail: item.specialty, command: { type: "roll", args: pairOf(item.id) } };
    case "discipline":
      return {
        detail: narrator.text("sheet.rating", { rating: item.rating }),
        command: { type: "roll", args: pairOf(item.id) },
      };
    case "gear":
      return { detail: narrator.text("sheet.quantity", { quantity: item.quantity }) };
  }
}
