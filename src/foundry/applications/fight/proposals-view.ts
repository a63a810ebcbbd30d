import { propose, type Acceptance, type Proposal } from "../../../engine/autoplay/proposals.ts";
import type { Fight } from "../../../engine/fight/fight.ts";
import { onceConfirmed } from "../../../engine/history/held.ts";
import { phrase } from "../../../engine/phrase.ts";
import { currentGround } from "../../canvas/ground.ts";
import { gmsFighters } from "../../data/players.ts";
import { readJournal } from "../../referee/journal-store.ts";
import { percent } from "../../words.ts";
import type { FighterView, FightView } from "./fight-view.ts";

/** The context of a `pda-proposal`. */
export interface ProposalLine {
  id: string;
  name: string;
  side: string;
  moves: { label: string; chance?: string; hint?: string }[];
  /** For one that is not awaited yet, and so cannot be changed: the `Acceptance` of all that comes before it. */
  upTo?: string;
}

/** The context of a `pda-proposals`. */
export interface ProposalsView {
  lines: ProposalLine[];
  /** What is said of those who are left off a long list. */
  others?: string;
  /** The `Acceptance` of the whole list. */
  acceptance: string;
}

function acceptanceOf(proposals: Proposal[], others = false): string {
  return JSON.stringify({ commands: proposals.map(({ command }) => command), others } satisfies Acceptance);
}

/** Like moves that follow one another are told once, with their number and each one's odds. A later phase is named. */
function moveViews({ narrator, fight }: FightView, { id }: FighterView, own: Proposal[]): ProposalLine["moves"] {
  const runs: { move: string; phase: string; parts: Proposal[] }[] = [];
  for (const proposal of own) {
    const move = narrator.say(proposal.said, { actor: { fighter: id } });
    const last = runs.at(-1);
    const { phase } = proposal;
    if (last?.move === move && last.phase === phase) last.parts.push(proposal);
    else runs.push({ move, phase, parts: [proposal] });
  }
  return runs.map(({ move, phase, parts }, i) => {
    const odds = parts.flatMap((part) => part.odds ?? []);
    const { goal, subject } = odds[0] ?? {};
    const chance = [...new Set(odds.map((one) => percent(one.chance)))].join(" / ");
    const label = parts.length > 1 ? narrator.text("proposals.repeated", { move, times: parts.length }) : move;
    const isLater = phase !== (runs[i - 1] ?? fight).phase;
    return {
      label: isLater ? narrator.text("proposals.later", { phase: phrase(`phases.${phase}.name`), move: label }) : label,
      chance: subject ? narrator.text("odds.of", { subject, chance }) : chance,
      hint: goal && narrator.sentence(goal),
    };
  });
}

function readProposals(view: FightView, fight: Fight): ProposalsView {
  const { loaded, narrator, fighters } = view;
  const { ruleSet, combat, cast, answers } = loaded;
  const options = { cast, answers, isNpc: gmsFighters(loaded), ground: currentGround() };
  const { proposals, isCut } = propose(ruleSet, fight, readJournal(combat), options);
  const lines = [...Map.groupBy(proposals, ({ command }) => command.fighter)].flatMap(([id, own]): ProposalLine[] => {
    const one = fighters.find((other) => other.id === id);
    if (!one) return [];
    const { name, side, awaited } = one;
    const before = proposals.slice(
      0,
      proposals.findIndex(({ command }) => command.fighter === id),
    );
    return [
      { id: one.id, name, side, moves: moveViews(view, one, own), upTo: awaited ? undefined : acceptanceOf(before) },
    ];
  });
  const others = isCut ? narrator.text("proposals.others") : undefined;
  return { lines, others, acceptance: acceptanceOf(proposals, isCut) };
}

const views = new WeakMap<FightView, ProposalsView>();

/** What the NPCs are about to play, for the GM alone. Nothing while no NPC is awaited. */
export function proposalsView(view: FightView): ProposalsView | undefined {
  const { loaded, toPlay } = view;
  if (!game.user.isGM || loaded.held || !toPlay.some(({ npc }) => npc)) return undefined;
  if (!views.has(view)) views.set(view, readProposals(view, loaded.fight));
  return views.get(view);
}

/** One NPC's proposed moves, each with its odds. */
export function proposedMoves(view: FightView, { id }: FighterView): string[] | undefined {
  const line = proposalsView(view)?.lines.find((one) => one.id === id);
  return line?.moves.map(({ label, chance }) => [label, chance].filter(Boolean).join(" "));
}

/** What the NPCs would play once the held blow is confirmed, if they come next. */
export function sequelView(view: FightView): ProposalsView | undefined {
  const { ruleSet, fight, combat, held } = view.loaded;
  const confirmed = game.user.isGM && held && onceConfirmed(ruleSet, fight, readJournal(combat));
  const sequel = confirmed ? readProposals(view, confirmed) : undefined;
  return sequel?.lines.length ? sequel : undefined;
}
