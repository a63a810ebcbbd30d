import { isSame } from "../../../engine/history/changes.ts";
import { render } from "../../../recap/formats.ts";
import { missionRecap } from "../../../recap/mission/mission.ts";
import type { Mission } from "../../../recap/mission/passages.ts";
import { TemplateApp } from "../../applications/base.ts";
import { allMissions, isOpenMission, storedMission } from "../../data/missions.ts";
import { mayWrite } from "../../migrations.ts";
import { namedHooks, writeHooks } from "../../named-hooks.ts";
import { ruleSetsInUse } from "../../settings.ts";
import { templatePath } from "../../system.ts";
import { notify, text } from "../../words.ts";
import { readerFor } from "./history.ts";
import { askToClose, askToOpen, askToRename } from "./mission-dialogs.ts";
import { lastPost, markPosted, unmarkPosted } from "./mission-posts.ts";
import { readMission } from "./mission-store.ts";
import { lastPeriodOf, RecapWindow, type Periods, type Told } from "./window.ts";

interface ToldMission extends Told {
  mission: Mission;
}

type Base = InstanceType<typeof TemplateApp>;

/** The period that follows the last post. */
const SINCE = 1;
/** Besides those that redraw a fight. */
const HOOKS = writeHooks("JournalEntry", "ChatMessage");
/** The writes of one click share one drawing. */
const DELAY_MS = 50;

const dateOf = (time: number, timeStyle?: "short"): string =>
  new Date(time).toLocaleString(game.i18n.lang, { dateStyle: "medium", timeStyle });

function periodsOf(entry: JournalEntry): Periods {
  const whole = { 0: text("missions.whole") };
  return lastPost(entry) ? { ...whole, [SINCE]: text("missions.since") } : whole;
}

/** The GM comes to write the next post, and anyone else to read. */
const usualPeriod = (entry: JournalEntry): number =>
  game.user.isGM && isOpenMission(entry) ? lastPeriodOf(periodsOf(entry)) : 0;

function optionOf(entry: JournalEntry): [string, string] {
  const date = dateOf(storedMission(entry).opened);
  return [entry.id ?? "", text(`missions.${isOpenMission(entry) ? "current" : "past"}`, { name: entry.name, date })];
}

let shown: MissionWindow | undefined;

class MissionWindow extends RecapWindow<ToldMission> {
  static override DEFAULT_OPTIONS = {
    id: "pda-missions",
    classes: ["pda-missions"],
    window: { title: "PDA.missions.title" },
    position: { width: 700, height: 700 },
    actions: {
      openMission: MissionWindow.#open,
      renameMission: MissionWindow.#rename,
      closeMission: MissionWindow.#close,
      markPosted: MissionWindow.#markPosted,
      unmarkPosted: MissionWindow.#unmarkPosted,
    },
  };

  static override PARTS = {
    missions: { template: templatePath("missions/head") },
    ...RecapWindow.PARTS,
    posts: { template: templatePath("missions/posts") },
  };

  /** A past mission can still be told, and a deleted one gives way to another. */
  protected readonly isGone = false;
  /** The context that the window was last drawn whole with. */
  #drawn: object = {};
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private entry: JournalEntry) {
    super(periodsOf(entry), usualPeriod(entry));
  }

  protected override get key(): string {
    return [super.key, this.entry.id, lastPost(this.entry)?.at].join();
  }

  protected readPeriods(): Periods {
    return periodsOf(this.entry);
  }

  protected async tell(): Promise<ToldMission> {
    const reader = await readerFor(this.choices);
    const mission = readMission(this.entry);
    const post = this.period === SINCE ? lastPost(this.entry) : undefined;
    const blocks = missionRecap(mission, reader, post?.[reader.viewer.isGM ? "gm" : "players"]);
    return { html: render(blocks, "html"), mission };
  }

  protected context(): object {
    const [ruleSet, another] = ruleSetsInUse();
    const post = lastPost(this.entry);
    return {
      game: another ? undefined : ruleSet?.id,
      words: { title: text("missions.recap"), stale: text("missions.stale") },
      mission: this.entry.id,
      missions: Object.fromEntries(allMissions().map(optionOf)),
      isOpen: isOpenMission(this.entry),
      posted: post && text("missions.posted", { date: dateOf(post.at, "short") }),
    };
  }

  protected override async choose(answers: FormData): Promise<void> {
    const picked = game.journal.get(String(answers.get("mission")));
    await (picked && picked !== this.entry ? this.#show(picked) : super.choose(answers));
  }

  async #show(entry: JournalEntry, period = usualPeriod(entry)): Promise<void> {
    this.entry = entry;
    this.periods = periodsOf(entry);
    this.period = period in this.periods ? period : 0;
    this.#drawn = this.context();
    await this.render();
  }

  async #update(): Promise<unknown> {
    if (game.journal.has(this.entry.id ?? ""))
      return isSame(this.context(), this.#drawn) ? this.follow() : this.#show(this.entry, this.period);
    const [latest] = allMissions();
    return latest ? this.#show(latest) : this.close();
  }

  readonly #updateSoon = (): void => {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#update(), DELAY_MS);
  };

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.#drawn = this.context();
    for (const hook of HOOKS) namedHooks.on(hook, this.#updateSoon);
  }

  protected override _onClose(...args: Parameters<Base["_onClose"]>): void {
    super._onClose(...args);
    for (const hook of HOOKS) namedHooks.off(hook, this.#updateSoon);
    clearTimeout(this.#timer);
    shown = undefined;
  }

  static async #open(this: MissionWindow): Promise<void> {
    const entry = await askToOpen();
    if (entry) await this.#show(entry);
  }

  static #rename(this: MissionWindow): Promise<void> {
    return askToRename(this.entry);
  }

  static #close(this: MissionWindow): Promise<void> {
    return askToClose(this.entry);
  }

  /** A double click would leave nothing to take the mark back to. */
  static async #markPosted(this: MissionWindow, event: MouseEvent): Promise<void> {
    if (!this.shown || event.detail > 1 || !mayWrite()) return;
    await markPosted(this.entry, this.shown.mission);
    await this.#show(this.entry, SINCE);
  }

  static async #unmarkPosted(this: MissionWindow, event: MouseEvent): Promise<void> {
    if (event.detail <= 1 && mayWrite()) await unmarkPosted(this.entry);
  }
}

/** On the latest mission. If there is none, the GM is asked for the name of a first one. */
export async function openMissionWindow(): Promise<void> {
  const entry = allMissions()[0] ?? (game.user.isGM ? await askToOpen() : undefined);
  if (entry) await (shown ??= new MissionWindow(entry)).render({ force: true });
  else if (!game.user.isGM) notify("info", text("missions.none"));
}
