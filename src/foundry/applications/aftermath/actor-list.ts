import { actorAt } from "../../data/characters.ts";

/** One of the window's lists of actors. What is picked in it belongs to no document, so a redraw would lose it. */
export class ActorList {
  /** A uuid. */
  picked?: string;

  constructor(private readonly name: string) {}

  bind(root: HTMLElement): void {
    root.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLSelectElement && target.name === this.name) this.picked = target.value;
    });
  }

  /** The one on show, in the section of a button. */
  actorFor(button: HTMLElement): Actor | undefined {
    return actorAt(button.closest("section")?.querySelector<HTMLSelectElement>(`[name=${this.name}]`)?.value ?? "");
  }
}
