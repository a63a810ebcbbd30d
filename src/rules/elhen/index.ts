import { defineRuleSet } from "../../engine/fight/rule-set.ts";
import { actions } from "./actions.ts";
import { answers } from "./answers.ts";
import { characterSchema, itemSchemas } from "./character.ts";
import { checks } from "./check-rules.ts";
import { DICE } from "./checks.ts";
import { harm } from "./harm.ts";
import { vitality } from "./health.ts";
import { improvising } from "./improvising.ts";
import { map } from "./map.ts";
import { moves } from "./moves.ts";
import { nursing } from "./nursing.ts";
import { canHarm } from "./odds.ts";
import { offers } from "./offers.ts";
import { origins } from "./origins.ts";
import { closeTurn, forfeit, phases, review, TURN_SECONDS } from "./phases.ts";
import { powers } from "./powers.ts";
import { effects } from "./ready-effects.ts";
import { elapse } from "./recovery.ts";
import { sheetMoves } from "./sheet-moves.ts";
import { care, condition, gauge, overview, setGauge, statuses, summary } from "./summary.ts";
import { switches } from "./switches.ts";
import { defaultChoice } from "./tactics.ts";
import { HOUSE_RULES, type Elhen } from "./types.ts";

function leave({ wounds }: Elhen["character"]): void {
  wounds.dazed = wounds.stunned = false;
}

export const elhen = defineRuleSet<Elhen>({
  id: "elhen",
  roundSeconds: TURN_SECONDS,
  houseRules: HOUSE_RULES,
  rules: origins,
  character: characterSchema,
  items: itemSchemas,
  dice: DICE,
  checks,

  fightState: () => ({}),
  fighterState: () => ({ reloading: {} }),
  start({ fight }) {
    fight.phase = "declare";
  },
  phases,
  review,
  finish(context) {
    closeTurn(context);
    for (const fighter of context.fight.fighters) {
      leave(fighter.character);
      fighter.state = { reloading: {} };
    }
  },
  leave,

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
  spendAction: forfeit,

  harm,
  effects,
  vitality,
  canHarm,
  care,
  nursing,
  elapse,

  summary,
  overview,
  condition,
  gauge,
  setGauge,
  statuses,
  switches,
});
