import { refusal } from "../../../engine/phrase.ts";
import { toldRounds, type History } from "../../../recap/recap.ts";
import { ruleSetOfCombat } from "../../data/loaded-fight.ts";
import { narratorFor, text, viewer, warn } from "../../words.ts";
import { historyOf, recapHtml } from "./history.ts";
import { lastPeriodOf, RecapWindow, type Periods, type Told } from "./window.ts";

/** The whole fight, then its rounds. */
function periodsOf(history: History): Periods {
  const narrator = narratorFor(history);
  const told = toldRounds(history.journal, viewer());
  return {
    0: text("recap.whole"),
    ...Object.fromEntries(told.map((round) => [round, narrator.text("round", { round })])),
  };
}

class FightRecapWindow extends RecapWindow {
  /** It opens on the last round in which something happened, or on the whole of a fight that is over. */
  constructor(
    private readonly combat: Combat,
    history: History,
  ) {
    const periods = periodsOf(history);
    super(periods, history.fight.phase === "over" ? 0 : lastPeriodOf(periods));
  }

  /** Its journal goes with it. */
  protected get isGone(): boolean {
    return !game.combats.has(this.combat.id ?? "");
  }

  protected readPeriods(): Periods | undefined {
    const history = historyOf(this.combat);
    return history && periodsOf(history);
  }

  protected async tell(): Promise<Told> {
    return { html: await recapHtml(this.combat, { ...this.choices, round: this.period || undefined }) };
  }

  protected context(): object {
    return {
      game: ruleSetOfCombat(this.combat)?.id,
      words: { title: text("recap.title"), stale: text("recap.stale") },
    };
  }
}

export async function openRecap(combat: Combat): Promise<void> {
  const history = historyOf(combat);
  if (!history) return warn(refusal("noFighters"));
  await new FightRecapWindow(combat, history).render({ force: true });
}
