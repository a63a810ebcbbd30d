import { isRunning, type Fighter } from "../../../engine/fight/fight.ts";
import { awaitedIn } from "../../../engine/fight/standing.ts";
import type { LoadedCombat } from "../../data/loaded-fight.ts";
import { attendedFighters, gmsFighters } from "../../data/players.ts";
import { readJournal } from "../../referee/journal-store.ts";
import { surpriseView } from "../effects/surprise.ts";
import { controlId } from "../field-view.ts";
import type { FightView } from "./fight-view.ts";
import { proposalsView } from "./proposals-view.ts";

interface Button {
  /** The key of its label. */
  key: string;
  icon: string;
  control: string;
  command?: string;
  scope?: string;
  pressed?: boolean;
  disabled?: boolean;
}

const fightCommand = (type: string): Pick<Button, "control" | "command"> => ({
  control: "play",
  command: JSON.stringify({ type }),
});

interface Tool extends Button {
  when(loaded: LoadedCombat): boolean;
  /** Where this comes and goes with each click, the tool stays in place, so that the others do not shift. */
  usable?(loaded: LoadedCombat): boolean;
}

const ANOTHER: Button = { key: "tracker.another", icon: "plus", control: "create" };

/** The GM's tools, around the fight itself. */
const TOOLS: Tool[] = [
  { key: "tracker.add", icon: "user-plus", control: "add", when: ({ fight }) => fight.phase !== "over" },
  {
    key: "effectPicker.title",
    icon: "fire-flame-curved",
    control: "effects",
    when: ({ fight }) => fight.phase !== "over",
  },
  { key: "tracker.undo", icon: "rotate-left", control: "undo", when: ({ seq }) => seq > 0 },
  {
    key: "tracker.redo",
    icon: "rotate-right",
    control: "redo",
    when: ({ seq }) => seq > 0,
    usable: ({ combat }) => readJournal(combat).redoable.length > 0,
  },
  { key: "revision.rewind", icon: "clock-rotate-left", control: "rewind", when: ({ fight }) => fight.round > 0 },
  { key: "tracker.skip", icon: "forward", ...fightCommand("next"), when: ({ fight }) => isRunning(fight) },
  { key: "simulator.open", icon: "chart-simple", control: "simulate", when: ({ fight }) => fight.phase !== "over" },
  { key: "recap.open", icon: "feather-pointed", control: "recap", when: ({ fight }) => fight.round > 0 },
  { key: "encounters.title", icon: "dungeon", control: "encounters", when: () => true },
  { ...ANOTHER, when: ({ fight }) => fight.phase !== "over" },
  { key: "tracker.end", icon: "flag-checkered", control: "end", when: ({ fight }) => fight.phase !== "over" },
];

/** Those who have no player at the table come first, and alone: a player who is here may be making up their mind. */
function playForOthers(loaded: LoadedCombat, awaited: Fighter[]): Button {
  const attended = awaited.filter(attendedFighters(loaded)).length;
  const scope = attended === awaited.length ? "all" : "absent";
  const key = scope === "absent" && attended > 0 ? "tracker.completeAbsent" : "tracker.complete";
  return { key, icon: "wand-magic-sparkles", control: "auto", scope };
}

/** The one thing that the GM most likely does now. */
function nextButton(view: FightView, awaited: Fighter[]): Button {
  const { loaded, decided } = view;
  const { fight, held } = loaded;
  const key = `phases.${fight.phase}.next`;
  if (held) return { key: "card.confirm", icon: "check", control: "confirm" };
  if (fight.phase === "setup") return { key, icon: "play", ...fightCommand("start") };
  if (fight.phase === "over") return { key, icon: "kit-medical", control: "aftermath" };
  const command = proposalsView(view)?.acceptance;
  if (command) return { key: "tracker.playNpcs", icon: "chess-knight", control: "accept", command };
  if (awaited.length > 0) return playForOthers(loaded, awaited);
  return decided
    ? { key: "tracker.end", icon: "flag-checkered", control: "end" }
    : { key, icon: "forward-step", ...fightCommand("next") };
}

function shortcuts(loaded: LoadedCombat, awaited: Fighter[]): Button[] {
  const { fight, autoNpcs, held } = loaded;
  if (fight.phase === "over") return [ANOTHER, { key: "tracker.close", icon: "xmark", control: "end" }];
  if (!isRunning(fight) || held) return [];
  const npcs = awaited.some(gmsFighters(loaded));
  const buttons: (Button | false)[] = [
    npcs && fight.round > 1 && { key: "tracker.repeat", icon: "repeat", control: "auto", scope: "repeat" },
    awaited.length > 0 && { key: "tracker.completeAll", icon: "wand-magic-sparkles", control: "auto", scope: "phase" },
    { key: "tracker.autoNpcs", icon: autoNpcs ? "toggle-on" : "toggle-off", control: "autoNpcs", pressed: !!autoNpcs },
  ];
  return buttons.filter((button) => button !== false);
}

/** The context of a `pda-control`. */
export type ButtonView = Button & { slug: string; label: string; toggles: boolean };

export interface GmButtons {
  /** `quiet` while the fight waits for players alone. */
  next: ButtonView & { quiet: boolean };
  held: boolean;
  /** While the fight is being prepared, a tick for each side. */
  surprise?: object[];
  shortcuts: ButtonView[];
  tools: ButtonView[];
}

/** The buttons that run the fight, wherever the GM is shown them. */
export function gmButtons(view: FightView): GmButtons {
  const { loaded, narrator } = view;
  const awaited = awaitedIn(loaded.ruleSet, loaded.fight);
  const worded = (button: Button): ButtonView => ({
    ...button,
    slug: controlId("tool", button.key),
    label: narrator.text(button.key, { awaited: awaited.length }),
    toggles: "pressed" in button,
  });
  const quiet = awaited.length > 0 && !loaded.held && !awaited.some(gmsFighters(loaded));
  return {
    next: { ...worded(nextButton(view, awaited)), quiet },
    held: !!loaded.held,
    surprise: surpriseView(loaded),
    shortcuts: shortcuts(loaded, awaited).map(worded),
    tools: TOOLS.filter((tool) => tool.when(loaded)).map((tool) =>
      worded({ ...tool, disabled: tool.usable?.(loaded) === false }),
    ),
  };
}
