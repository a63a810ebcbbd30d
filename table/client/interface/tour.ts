import { i18n } from "../core/i18n.ts";
import { notOffered, strict, strictInstances } from "../core/strict.ts";
import { button, element, iconButton, withHtml } from "./dom.ts";
import { words } from "./words.ts";

interface Step {
  id: string;
  title: string;
  content: string;
  selector: string;
  tooltipDirection: string;
}

interface Config {
  title: string;
  description: string;
  display?: boolean;
  restricted?: boolean;
  steps: Step[];
}

const GAP = 18;

/** The text goes on the side that the step asks for, as far as the screen allows. */
function place(bubble: HTMLElement, box: DOMRect, direction: string): void {
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const [middle, centre] = [box.top + (box.height - height) / 2, box.left + (box.width - width) / 2];
  const spot = {
    UP: { left: centre, top: box.top - GAP - height },
    LEFT: { left: box.left - GAP - width, top: middle },
    RIGHT: { left: box.right + GAP, top: middle },
  }[direction];
  if (!spot) throw notOffered(`the direction "${direction}" for a tour's step`);
  const within = (start: number, room: number): string => `${Math.max(0, Math.min(start, room))}px`;
  Object.assign(bubble.style, {
    left: within(spot.left, innerWidth - width),
    top: within(spot.top, innerHeight - height),
  });
}

let active: Tour | undefined;

export class Tour {
  readonly config: Config;
  stepIndex = -1;
  targetElement: HTMLElement | null = null;
  #overlay?: HTMLElement;

  constructor(config: Config) {
    // A function in it would throw.
    this.config = structuredClone(config);
  }

  get steps(): Step[] {
    return this.config.steps;
  }

  get currentStep(): Step | null {
    return this.steps[this.stepIndex] ?? null;
  }

  get canStart(): boolean {
    return true;
  }

  async start(): Promise<void> {
    if (active) throw new Error("A tour is already in progress.");
    await this.#goTo(0);
  }

  next(): Promise<void> {
    return this.#goTo(this.stepIndex + 1);
  }

  /** The harder reading: a step that is left this way gets no `_postStep`. */
  exit(): void {
    this.#overlay?.remove();
    active = undefined;
  }

  async _preStep(): Promise<void> {}

  async _postStep(): Promise<void> {
    this.#overlay?.remove();
  }

  async #goTo(index: number): Promise<void> {
    if (this.currentStep) await this._postStep();
    this.stepIndex = index;
    const step = this.currentStep;
    active = step ? this : undefined;
    if (!step) return;
    await this._preStep();
    this.targetElement = document.querySelector(step.selector);
    if (this.targetElement?.offsetWidth) return this.#draw(step, this.targetElement.getBoundingClientRect());
    this.exit();
    throw new Error(`The tour's step "${step.id}" points at ${step.selector}, which is not on view.`);
  }

  #draw({ title, content, tooltipDirection }: Step, box: DOMRect): void {
    const { stepIndex, steps } = this;
    const forward = button({ autofocus: true }, () => this.next(), steps[stepIndex + 1] ? words.next : words.finish);
    const bubble = element(
      "div",
      { class: "table-tour-step" },
      element(
        "header",
        {},
        element("h2", { id: "tour-title" }, i18n.localize(title)),
        iconButton("xmark", words.close, () => this.exit()),
      ),
      withHtml(element("p"), i18n.localize(content)),
      element(
        "footer",
        {},
        element("span", {}, `${stepIndex + 1} / ${steps.length}`),
        stepIndex > 0 && button({}, () => this.#goTo(stepIndex - 1), words.previous),
        forward,
      ),
    );
    const style = `left: ${box.left}px; top: ${box.top}px; width: ${box.width}px; height: ${box.height}px`;
    const spotlight = element("div", { class: "table-tour-light", style });
    const overlay = element("dialog", { id: "tour", "aria-labelledby": "tour-title" }, spotlight, bubble);
    overlay.addEventListener("cancel", () => this.exit());
    // Neither the map nor a window gets the keys meanwhile.
    overlay.addEventListener("keydown", (event) => event.stopPropagation());
    this.#overlay = document.body.appendChild(overlay);
    (overlay as HTMLDialogElement).showModal();
    place(bubble, box, tooltipDirection);
  }
}
strictInstances(Tour);

export const registeredTours = new Map<string, Tour>();

export const tours = strict("game.tours", {
  register(namespace: string, id: string, tour: Tour): void {
    if (registeredTours.has(`${namespace}.${id}`))
      throw new Error(`The tour ${namespace}.${id} is already registered.`);
    registeredTours.set(`${namespace}.${id}`, tour);
  },
  get: (key: string): Tour | undefined => registeredTours.get(key),
});
