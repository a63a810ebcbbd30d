// What a user has written for a fighter and not sent yet. Every description field of that fighter shows the same text.
import * as v from "valibot";
import type { Move } from "../../../engine/fight/rule-set.ts";
import { LIMITS } from "../../../engine/limits.ts";
import type { Command } from "../../../engine/moves/command.ts";
import { parseStored } from "../../data/json-text.ts";
import type { LoadedFight } from "../../data/loaded-fight.ts";
import { storedText } from "../../settings.ts";
import { SYSTEM_ID } from "../../system.ts";
import { text } from "../../words.ts";

const DRAFTS_SAVED = 20;

type Drafts = Record<string, string>;

/** What this tab has written. The browser keeps a copy, for after a reload. */
const drafts = new Map<string, string>();

/** Several users may share a browser. */
const keyOf = (fighter = ""): string => `${game.user.id} ${fighter}`;

export function registerDrafts(): void {
  game.settings.register(SYSTEM_ID, "drafts", storedText("client"));
}

function savedDrafts(): Drafts {
  return parseStored<Drafts>(game.settings.get(SYSTEM_ID, "drafts"), v.record(v.string(), v.string())) ?? {};
}

export function draftOf(fighter: string | undefined): string {
  const key = keyOf(fighter);
  if (!drafts.has(key)) drafts.set(key, savedDrafts()[key] ?? "");
  return drafts.get(key) ?? "";
}

function saveDraft(key: string, words: string): void {
  const others = Object.entries(savedDrafts()).filter(([other]) => other !== key);
  const kept = [...others, ...(words ? [[key, words]] : [])].slice(-DRAFTS_SAVED);
  void game.settings.set(SYSTEM_ID, "drafts", JSON.stringify(Object.fromEntries(kept)));
}

function setDraft(fighter: string, words: string): void {
  drafts.set(keyOf(fighter), words);
  saveDraft(keyOf(fighter), words);
  for (const field of document.querySelectorAll<HTMLTextAreaElement>("[data-words-of]"))
    if (field.dataset.wordsOf === fighter && field.value !== words) field.value = words;
}

/** Called once a command is played. Whatever was typed while it was on its way stays. */
export function forgetDraft({ fighter, words }: Command): void {
  const draft = draftOf(fighter).trimStart();
  if (fighter && words && draft.startsWith(words)) setDraft(fighter, draft.slice(words.length).trimStart());
}

/** Gives back the words of a move that was not played, before whatever has been typed since. */
export function restoreDraft(fighter: string, words: string | undefined): void {
  if (words) setDraft(fighter, [words, draftOf(fighter)].filter(Boolean).join("\n"));
}

/** The GM's housekeeping, such as a change of side, is nothing that a fighter does. */
export function takesDraft({ gmOnly }: Move, { type }: Command): boolean {
  return !gmOnly || type === "narrate";
}

export function bindDrafts(root: HTMLElement): void {
  root.addEventListener("input", ({ target }) => {
    const { dataset, value } = target as HTMLTextAreaElement;
    if (dataset.wordsOf) setDraft(dataset.wordsOf, value);
  });
}

/** The context of a `pda-words`. */
export interface DraftView {
  fighter?: string;
  text: string;
  /** The game puts words before dice. */
  first: boolean;
  /** It must be on show wherever the fighter's moves are. */
  shown: boolean;
  label: string;
  hint: string;
  length: number;
}

export function draftView({ ruleSet }: LoadedFight, fighter?: string): DraftView {
  const [draft, first] = [draftOf(fighter), !!ruleSet.wordsFirst];
  return {
    fighter,
    text: draft,
    first,
    shown: first || draft !== "",
    label: text("dialog.words"),
    hint: text("dialog.wordsHint"),
    length: LIMITS.wordsLength,
  };
}
