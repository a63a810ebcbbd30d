export { openRecap } from "./fight-window.ts";
export { recapHtml } from "./history.ts";
export { lightenWorld } from "./lighten.ts";
export { openMissionWindow } from "./mission-window.ts";
export { saveRecap, saveRecaps } from "./save.ts";
