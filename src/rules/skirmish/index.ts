import { defineRuleSet } from "../../engine/fight/rule-set.ts";
import { actions } from "./actions.ts";
import { answers } from "./answers.ts";
import { characterSchema, itemSchemas } from "./character.ts";
import { checks } from "./check-rules.ts";
import { DICE } from "./checks.ts";
import { postponesEnd, reviewDuel } from "./duel.ts";
import { harm } from "./harm.ts";
import { vitality } from "./health.ts";
import { improvising } from "./improvising.ts";
import { map } from "./map.ts";
import { moves } from "./moves.ts";
import { canHarm } from "./odds.ts";
import { offers } from "./offers.ts";
import { origins } from "./origins.ts";
import { comingAction, forfeit, phases, spendAction } from "./phases.ts";
import { powers } from "./powers.ts";
import { effects } from "./ready-effects.ts";
import { sheetMoves } from "./sheet-moves.ts";
import { care, condition, gauge, overview, panels, setGauge, statuses, summary } from "./summary.ts";
import { switches } from "./switches.ts";
import { defaultChoice } from "./tactics.ts";
import { duelists } from "./turn.ts";
import { ACTIONS, HOUSE_RULES, type Skirmish } from "./types.ts";

export const skirmish = defineRuleSet<Skirmish>({
  id: "skirmish",
  roundSeconds: 6,
  houseRules: HOUSE_RULES,
  rules: origins,
  character: characterSchema,
  items: itemSchemas,
  dice: DICE,
  checks,

  fightState: () => ({ rallied: {} }),
  fighterState: () => ({ actions: ACTIONS }),
  start({ fight }) {
    fight.phase = "heroic";
  },
  phases,
  review: reviewDuel,
  postponesEnd,
  finish({ fight }) {
    // Trophies can still be handed over.
    for (const fighter of fight.fighters) {
      const { beaten } = fighter.state;
      fighter.state = beaten ? { actions: 0, beaten } : { actions: 0 };
    }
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
  comingAction,
  duelists,

  harm,
  effects,
  vitality,
  bound({ pv }) {
    pv.value = Math.min(pv.value, pv.max);
  },
  canHarm,
  care,
  nursing: { test: () => ({ trait: "agility" }), amount: "1d6" },

  summary,
  panels,
  overview,
  condition,
  gauge,
  setGauge,
  statuses,
  switches,
});
