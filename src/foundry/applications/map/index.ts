// The map as a fourth view of the fight.
import { onSightChange } from "../../canvas/ground-in-view.ts";
import { showMarks, watchMarks } from "../../canvas/markers.ts";
import { onSelect } from "../../canvas/sight.ts";
import { onRetarget } from "../../canvas/targets.ts";
import { forgetTargets } from "../fight/aim.ts";
import { playable, takeInHand } from "../fight/hand.ts";
import { fightViews, refreshViews } from "../refresh.ts";
import { pick } from "../turn-bar/fighters.ts";
import { fighterOf, shownFight } from "./fighters.ts";
import { watchHud } from "./hud.ts";
import { marksOf } from "./marks.ts";
import { watchResults } from "./results.ts";
import { showAim } from "./reticle.ts";

function takeSelected(actor: Actor): void {
  const view = shownFight();
  const one = view && fighterOf(view, actor);
  if (!view || !one?.owned) return;
  if (!game.user.isGM) pick(view, one.id);
  // The GM's bar does not unfold for it: it would grow over a token that is being dragged.
  else if (playable(view).includes(one)) takeInHand(one);
}

function redraw(): void {
  const view = shownFight();
  showMarks(view ? marksOf(view) : []);
  showAim(view);
}

export function watchMap(): void {
  onRetarget(() => {
    forgetTargets();
    refreshViews();
  });
  onSelect(takeSelected);
  onSightChange(refreshViews);
  watchMarks();
  watchResults();
  watchHud();
  fightViews.add(redraw);
  Hooks.on("canvasReady", refreshViews);
}
