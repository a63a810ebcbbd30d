import { Refusal } from "../../../engine/phrase.ts";
import { DIFFICULTIES, difficultyOf, MAX_SUGGESTED, VICTORY, victoryIn } from "../../../simulator/difficulty.ts";
import type { Risk, Tally } from "../../../simulator/simulate.ts";
import { marginOf } from "../../../simulator/statistics.ts";
import { narratorFor, percent, text } from "../../words.ts";
import type { Forecast, Suggestions } from "./forecasts.ts";

const unanswered = (forecast: Refusal | undefined): object =>
  forecast ? { error: narratorFor().sentence(forecast.reason) } : { pending: true };

export function forecastView(tally: Forecast<Tally>, heroes: readonly Actor[]): object {
  if (!tally || tally instanceof Refusal) return unanswered(tally);
  const { runs, risks, stalemates } = tally;
  const victory = victoryIn(tally);
  // A fight that nobody can win is not a deadly one.
  const difficulty = 2 * stalemates > runs ? "stalemate" : difficultyOf(victory);
  const mean = (kind: keyof Risk): string => {
    const total = heroes.reduce((all, { id }) => all + (risks[id ?? ""]?.[kind] ?? 0), 0);
    return (total / runs).toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 });
  };
  return {
    difficulty,
    label: text(`encounters.difficulties.${difficulty}`),
    chance: percent(victory),
    size: 100 * victory,
    toll: heroes.length > 0 && text("encounters.toll", { fell: mean("fell"), died: mean("died") }),
    method: text("encounters.method", {
      runs: runs.toLocaleString(game.i18n.lang),
      margin: percent(Math.ceil(100 * marginOf(victory * runs, runs)) / 100),
      easy: percent(VICTORY.easy),
      deadly: percent(VICTORY.deadly),
    }),
  };
}

/** How often a hero falls. */
export function riskOf(tally: Forecast<Tally>, { id }: Actor): string | undefined {
  if (!tally || tally instanceof Refusal) return undefined;
  const risk = tally.risks[id ?? ""];
  return risk && text("encounters.falls", { chance: percent(risk.fell / tally.runs) });
}

export function suggestionsView(suggestions: Forecast<Suggestions>, present: number): object {
  if (!suggestions || suggestions instanceof Refusal) return unanswered(suggestions);
  const options = DIFFICULTIES.map((difficulty) => {
    const { count, victory } = suggestions[difficulty] ?? {};
    const label = text(`encounters.difficulties.${difficulty}`);
    return { difficulty, label, count, chance: percent(victory ?? 0), chosen: count === present };
  });
  const isWhole = options.every(({ count }) => count);
  return { options, note: !isWhole && text("encounters.noCount", { most: MAX_SUGGESTED }) };
}
