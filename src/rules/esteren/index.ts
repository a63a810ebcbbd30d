import { defineRuleSet } from "../../engine/fight/rule-set.ts";
import { actions } from "./actions.ts";
import { answers } from "./answers.ts";
import { characterSchema, itemSchemas } from "./character.ts";
import { checks } from "./check-rules.ts";
import { DICE } from "./checks.ts";
import { harm } from "./harm.ts";
import { boxCount, vitality } from "./health.ts";
import { reordered } from "./initiative.ts";
import { improvising } from "./improvising.ts";
import { map } from "./map.ts";
import { moves } from "./moves.ts";
import { canHarm } from "./odds.ts";
import { offers } from "./offers.ts";
import { origins } from "./origins.ts";
import { beginPass, forfeit, PASS_SECONDS, phases, spendAction } from "./phases.ts";
import { powers } from "./powers.ts";
import { effects } from "./ready-effects.ts";
import { sheetMoves } from "./sheet-moves.ts";
import { startingTraits } from "./starting-traits.ts";
import { care, choiceCard, condition, gauge, overview, setGauge, statuses, summary } from "./summary.ts";
import { switches } from "./switches.ts";
import { defaultChoice } from "./tactics.ts";
import { HOUSE_RULES, type Esteren } from "./types.ts";

export const esteren = defineRuleSet<Esteren>({
  id: "esteren",
  roundSeconds: PASS_SECONDS,
  houseRules: HOUSE_RULES,
  rules: origins,
  character: characterSchema,
  items: itemSchemas,
  startingTraits,
  dice: DICE,
  checks,
  wordsFirst: true,

  fightState: () => ({}),
  fighterState: () => ({ rollOff: [] }),
  start: beginPass,
  phases,
  finish({ fight }) {
    for (const fighter of fight.fighters) fighter.state = { rollOff: [] };
  },

  moves,
  sheetMoves,
  actions,
  powers,
  improvising,
  offers,
  defaultChoice,
  map,
  answers,
  forfeit,
  spendAction,
  reordered,

  harm,
  effects,
  vitality,
  bound({ health }) {
    health.wounds = Math.min(health.wounds, boxCount(health));
  },
  canHarm,
  care,
  nursing: { test: () => ({ trait: "science" }), amount: "2" },

  summary,
  overview,
  choiceCard,
  condition,
  gauge,
  setGauge,
  statuses,
  switches,
});
