import { SECONDS } from "../../engine/clock.ts";
import { defineRuleSet } from "../../engine/fight/rule-set.ts";
import { actions } from "./actions.ts";
import { answers } from "./answers.ts";
import { endScene } from "./blood.ts";
import { characterSchema, itemSchemas } from "./character.ts";
import { checks } from "./check-rules.ts";
import { DICE } from "./checks.ts";
import { harm } from "./harm.ts";
import { fitTrack, vitality } from "./health.ts";
import { improvising } from "./improvising.ts";
import { map } from "./map.ts";
import { moves } from "./moves.ts";
import { nursing } from "./nursing.ts";
import { canHarm } from "./odds.ts";
import { offers } from "./offers.ts";
import { origins } from "./origins.ts";
import { beginTurn, comingAction, finish, forfeit, phases, review, spendAction, TURN_SECONDS } from "./phases.ts";
import { powers } from "./powers.ts";
import { effects } from "./ready-effects.ts";
import { sheetMoves } from "./sheet-moves.ts";
import { startingTraits } from "./starting-traits.ts";
import { care, condition, gauge, overview, panels, resources, setGauge, statuses, summary } from "./summary.ts";
import { switches } from "./switches.ts";
import { defaultChoice } from "./tactics.ts";
import { freshState } from "./turn.ts";
import { HOUSE_RULES, type Vampire } from "./types.ts";

/** A leap of world time this long is a change of scene. */
const SCENE_SECONDS = SECONDS.hours;

export const vampire = defineRuleSet<Vampire>({
  id: "vampire",
  roundSeconds: TURN_SECONDS,
  houseRules: HOUSE_RULES,
  rules: origins,
  character: characterSchema,
  items: itemSchemas,
  startingTraits,
  dice: DICE,
  checks,

  fightState: () => ({ pass: 0 }),
  fighterState: freshState,
  start: beginTurn,
  phases,
  review,
  finish,
  leave: endScene,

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
  reordered(_fight, { state }) {
    if (state.initiative) state.initiative.moved = true;
  },

  harm,
  effects,
  vitality,
  bound({ health, willpower }) {
    fitTrack(health);
    willpower.value = Math.min(willpower.value, willpower.max);
  },
  canHarm,
  care,
  nursing,
  elapse(character, seconds) {
    if (seconds >= SCENE_SECONDS) endScene(character);
  },

  summary,
  panels,
  overview,
  condition,
  gauge,
  resources,
  setGauge,
  statuses,
  switches,
});
