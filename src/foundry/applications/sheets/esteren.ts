import { itemsOf } from "../../../engine/fight/fight.ts";
import { phrase } from "../../../engine/phrase.ts";
import type { Term } from "../../../engine/rolls/spec.ts";
import {
  armorOf,
  DOMAINS,
  SCORES,
  WAY_OF,
  WAYS,
  weaponOf,
  type Domain,
  type EsterenCharacter,
  type Weapon,
} from "../../../rules/esteren/character.ts";
import type { TestArgs } from "../../../rules/esteren/fields.ts";
import { levelOf, LEVELS, PENALTIES } from "../../../rules/esteren/health.ts";
import { attackSpec, postureOf, testSpec } from "../../../rules/esteren/rolls.ts";
import {
  attackTerms,
  defenseTerms,
  mainWeapon,
  scoresOf,
  speedTerms,
  type Stance,
} from "../../../rules/esteren/scores.ts";
import type { Esteren } from "../../../rules/esteren/types.ts";
import type { ItemRow, OwnItem, SheetKit } from "./sheet-kit.ts";

type Kit = SheetKit<Esteren>;

const CREATURE_TRAITS = ["damage", "armor", "tests"];

function stanceOf({ fighting }: Kit): Stance {
  return fighting?.fighter.state.stance ?? "standard";
}

function explainTest(kit: Kit, args: TestArgs): string {
  return kit.explain(testSpec(kit.fight, kit.fighter, args).terms, "d10");
}

function explainAttack(kit: Kit, weapon: Weapon): string {
  const attacker = { ...postureOf(kit.fighter), stance: stanceOf(kit) };
  return kit.explain(attackSpec(kit.fight, { attacker, defender: undefined, weapon }).terms, "d10");
}

/** The scores in the stance in force, each above the field that changes it. */
function scoreViews(kit: Kit): object[] {
  const { character } = kit.fighter;
  const stance = stanceOf(kit);
  const [scores, usual] = [scoresOf(character, stance), scoresOf(character, "standard")];
  const terms: Record<string, Term[]> = {
    speed: speedTerms(character, stance),
    attack: attackTerms(character, mainWeapon(character), stance),
    defense: defenseTerms(character, stance),
  };
  return SCORES.map((score) => {
    const value = scores[score];
    const own = terms[score];
    const rule = value === null ? "refusals.noAttackInMovement" : "rules.potential";
    return {
      label: kit.narrator.text(`terms.${score}`),
      value: kit.narrator.say(value ?? "—"),
      hint: own && value !== null ? kit.explain(own) : kit.narrator.text(rule),
      shifted: value !== usual[score],
      field: kit.field(`${character.creature.direct ? "creature" : "bonuses"}.${score}`),
    };
  });
}

/** Clicking a box ticks all those up to it, or clears it if it is the last one ticked. */
function healthViews(kit: Kit): object[] {
  const { narrator } = kit;
  const { health } = kit.fighter.character;
  let count = 0;
  return [...LEVELS, "agony" as const].map((level) => ({
    label: narrator.text(`levels.${level}`),
    penalty: level !== "agony" && narrator.say(-PENALTIES[level] || ""),
    current: level === levelOf(health, health.wounds),
    size: level !== "agony" && kit.field(`health.boxes.${level}`),
    boxes: Array.from({ length: level === "agony" ? 1 : health.boxes[level] }, () => {
      const wounds = ++count;
      const next = String(wounds === health.wounds ? wounds - 1 : wounds);
      return { wounds, next, ticked: wounds <= health.wounds, label: narrator.text("wounds", { wounds }) };
    }),
  }));
}

function domainView(kit: Kit, domain: Domain): object {
  const professions = itemsOf(kit.fighter.character, "profession");
  const rank = (["primary", "secondary"] as const).find((one) => professions.some((item) => item[one] === domain));
  return {
    field: kit.field(`domains.${domain}`),
    roll: kit.button("test", { domain }, `terms.${domain}`, explainTest(kit, { domain })),
    rank,
    rankLabel: rank && kit.narrator.text(`fields.${rank}`),
  };
}

export function sheet(kit: Kit): object {
  const { character } = kit.fighter;
  const { direct } = character.creature;
  const stance = stanceOf(kit);
  return {
    direct: kit.field("creature.direct"),
    stance: stance !== "standard" && kit.narrator.text(`statuses.${stance}`),
    scores: scoreViews(kit),
    armor: kit.total("terms.armor", armorOf(character), []),
    strike: kit.button(
      "strike",
      {},
      direct ? "naturalWeapons" : "fists",
      explainAttack(kit, weaponOf(character, undefined)),
    ),
    levels: healthViews(kit),
    dead: kit.field("health.dead"),
    tend: kit.button("tend"),
    treat: kit.button("treat"),
    creature: direct && {
      fields: CREATURE_TRAITS.map((trait) => kit.field(`creature.${trait}`)),
      test: kit.button("test", {}, "sheet.test", explainTest(kit, {})),
    },
    ways:
      !direct &&
      WAYS.map((way) => ({
        way,
        field: kit.field(`ways.${way}`),
        roll: kit.button("test", { way }, `terms.${way}`, explainTest(kit, { way })),
        domains: DOMAINS.filter((domain) => WAY_OF[domain] === way).map((domain) => domainView(kit, domain)),
      })),
  };
}

export function itemRow(kit: Kit, item: OwnItem<EsterenCharacter>): ItemRow {
  const { narrator } = kit;
  switch (item.type) {
    case "profession": {
      const [primary, secondary] = [phrase(`terms.${item.primary}`), phrase(`terms.${item.secondary}`)];
      return { detail: narrator.text("sheet.profession", { primary, secondary }) };
    }
    case "discipline": {
      const args = { domain: item.domain, discipline: item.id };
      const detail = narrator.text("sheet.discipline", { domain: phrase(`terms.${item.domain}`), rating: item.rating });
      return {
        detail: item.weapons === "none" ? detail : `${detail} · ${narrator.text(`options.family.${item.weapons}`)}`,
        command: { type: "test", args },
        hint: explainTest(kit, args),
      };
    }
    case "weapon": {
      const attack = scoresOf(kit.fighter.character, stanceOf(kit), item).attack ?? "—";
      const family = phrase(`options.family.${item.family}`);
      return {
        detail: narrator.text("sheet.weapon", { family, attack, damage: item.damage }),
        command: { type: "strike", args: { weapon: item.id } },
        hint: explainAttack(kit, item),
      };
    }
    case "armor": {
      const detail = narrator.text(item.shield ? "sheet.shield" : "sheet.protection", { protection: item.protection });
      return { detail, toggle: "equipped" };
    }
    case "gear":
      return { detail: narrator.text("sheet.quantity", { quantity: item.quantity }) };
  }
}
