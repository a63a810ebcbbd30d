// The rules' tables, worked out for one character.
import type { GoalSpec } from "../../../engine/checks/check.ts";
import { absorptionOf, armorsOf } from "../../../rules/skirmish/character.ts";
import { chanceOf, counterRow, countersOf, WOUND_DIE } from "../../../rules/skirmish/checks.ts";
import { challengeSpec, heroicSpec, hitSpec } from "../../../rules/skirmish/rolls.ts";
import type { Skirmish, SkirmishFighter } from "../../../rules/skirmish/types.ts";
import { percent } from "../../words.ts";
import type { SheetKit } from "./sheet-kit.ts";

type Kit = SheetKit<Skirmish>;

/** The context of the sheet's `table`. */
interface Table {
  corner: string;
  columns: { label: string | number; own?: boolean }[];
  rows: { label: string; cells: Cell[] }[];
}

interface Cell {
  text: string;
  /** How many columns it covers. */
  span?: number;
  tone?: string;
}

const FOES_SHOWN = 6;
const MALUSES = [0, 1, 2, 3];
const FACES = WOUND_DIE.map((_, index) => ({ label: index + 1 }));

function chanceCell(spec: GoalSpec): Cell {
  const chance = chanceOf(spec);
  return { text: percent(chance), tone: chance === 0 ? "nothing" : undefined };
}

/** One cell for each run of faces with the same result. */
function runsOf<Result extends string>(byFace: readonly Result[], word: (result: Result) => string): Cell[] {
  return [...Map.groupBy(byFace, (result) => result)].map(([result, { length }]) => ({
    text: word(result),
    span: length,
    tone: result,
  }));
}

/** Against foes a little less, and a little more, agile. */
export function hitTable({ fight, fighter, narrator }: Kit): Table {
  const { character } = fighter;
  const least = Math.max(character.stats.agility - FOES_SHOWN / 2, 0);
  const agilities = Array.from({ length: FOES_SHOWN }, (_, index) => least + index);
  const foes = agilities.map((agility): SkirmishFighter => ({
    ...fighter,
    character: { ...character, stats: { ...character.stats, agility } },
  }));
  return {
    corner: narrator.text("sheet.foeAgility"),
    columns: agilities.map((label) => ({ label, own: label === character.stats.agility })),
    rows: [
      { label: narrator.text("sheet.hits"), cells: foes.map((foe) => chanceCell(hitSpec(fight, fighter, foe))) },
      { label: narrator.text("sheet.isHit"), cells: foes.map((foe) => chanceCell(hitSpec(fight, foe, fighter))) },
    ],
  };
}

export function eloquenceTable({ fight, fighter, narrator }: Kit): Table {
  const challenges = MALUSES.map((malus) => chanceCell(challengeSpec(fight, fighter, { modifier: -malus })));
  return {
    corner: narrator.text("sheet.foeMalus"),
    columns: MALUSES.map((malus) => ({ label: narrator.say(-malus || 0) })),
    rows: [
      { label: narrator.text("rolls.challenge"), cells: challenges },
      {
        label: narrator.text("rolls.heroic"),
        cells: [{ ...chanceCell(heroicSpec(fight, fighter)), span: MALUSES.length }],
      },
    ],
  };
}

/** What the character's d6 does to an attacker who misses, then what the wound die does to the character. */
export function dieTable({ fight, fighter, narrator }: Kit): Table {
  const { strength } = fighter.character.stats;
  const counters = Object.entries({ weaker: -1, equal: 0, stronger: 1 }).map(([foe, gap]) => ({
    label: narrator.text(`sheet.missedBy.${foe}`, { strength }),
    cells: runsOf(countersOf(counterRow(strength + gap, strength, fight.houseRules)), (counter) =>
      narrator.text(`sheet.counters.${counter}`),
    ),
  }));
  const armors = armorsOf(fighter.character);
  const effects = WOUND_DIE.map((effect) => (armors.length > 0 || effect === "deep" ? effect : "none"));
  const wounds = runsOf(effects, (effect) => {
    if (effect === "deep") return narrator.text("sheet.doubled");
    if (effect === "none") return narrator.text("sheet.counters.nothing");
    const wear = effect === "chipped" ? "chips" : "cracks";
    const left = absorptionOf(armors.map((armor) => ({ ...armor, [wear]: armor[wear] + 1 })));
    return narrator.text(`sheet.${effect}`, { left });
  });
  return {
    corner: "d6",
    columns: FACES,
    rows: [...counters, { label: narrator.text("sheet.wounded"), cells: wounds }],
  };
}
