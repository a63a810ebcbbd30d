// A first look at the bar, the board and the map, on whatever fight is on show.
import { phrase } from "../../engine/phrase.ts";
import { closeBoard, openBoard } from "../applications/board/index.ts";
import { showSidebar } from "../applications/sidebar.ts";
import { setDisplay } from "../applications/turn-bar/preferences.ts";
import { barFight } from "../applications/turn-bar/turn-bar.ts";
import { SYSTEM_ID } from "../system.ts";
import { waitUntil } from "../wait.ts";
import { warn } from "../words.ts";

interface Step {
  selector: string;
  tooltipDirection: "UP" | "LEFT" | "RIGHT";
  enter?: () => unknown;
  leave?: () => unknown;
}

const ID = "fight";
const PATIENCE_MS = 3000;

/** The canvas fills the screen, which would leave no side for the step's text. This stands for its middle. */
const mapFrame = Object.assign(document.createElement("div"), { id: "pda-tour-map" });

const showBar = (): Promise<void> => setDisplay("open");

const STEPS: Record<string, Step> = {
  bar: { selector: "#pda-turn-bar", tooltipDirection: "UP", enter: showBar },
  next: { selector: "#pda-turn-bar .pda-next", tooltipDirection: "UP", enter: showBar },
  board: { selector: "#pda-board", tooltipDirection: "RIGHT", enter: openBoard, leave: closeBoard },
  map: {
    selector: `#${mapFrame.id}`,
    tooltipDirection: "RIGHT",
    enter: () => document.body.append(mapFrame),
    leave: () => mapFrame.remove(),
  },
  chat: { selector: "#sidebar", tooltipDirection: "LEFT", enter: () => showSidebar("chat") },
};

/** Lists the tour in Foundry's Tour Management. */
export function registerTour(): void {
  class FightTour extends foundry.nue.Tour {
    #shown?: Step;

    override get canStart(): boolean {
      return !!barFight();
    }

    protected override async _preStep(): Promise<void> {
      await super._preStep();
      const step = (this.#shown = STEPS[this.currentStep?.id ?? ""]);
      await step?.enter?.();
      await waitUntil(() => step && document.querySelector<HTMLElement>(step.selector)?.offsetWidth, PATIENCE_MS);
    }

    protected override async _postStep(): Promise<void> {
      await super._postStep();
      await this.#leave();
    }

    override exit(): void {
      super.exit();
      this.#leave();
    }

    #leave(): unknown {
      const step = this.#shown;
      this.#shown = undefined;
      return step?.leave?.();
    }
  }

  const steps = Object.entries(STEPS).map(([id, { selector, tooltipDirection }]) => ({
    id,
    selector,
    tooltipDirection,
    title: `PDA.tour.steps.${id}.title`,
    content: `PDA.tour.steps.${id}.content`,
  }));
  const words = { title: "PDA.tour.title", description: "PDA.tour.description" };
  const config = { namespace: SYSTEM_ID, id: ID, ...words, display: true, restricted: true, steps };
  game.tours.register(SYSTEM_ID, ID, new FightTour(config));
}

export const fightTour = (): foundry.nue.Tour | undefined => game.tours.get(`${SYSTEM_ID}.${ID}`);

export async function startTour(): Promise<void> {
  const tour = fightTour();
  if (tour?.canStart) await tour.start();
  else warn(phrase("tour.needsFight"));
}
