import { visibleCast, type Cast, type Viewer } from "../engine/fight/visibility.ts";
import { phrase, type Blanks, type Phrase, type Value } from "../engine/phrase.ts";
import { remembering } from "../engine/remembering.ts";
import { Narrator, type Dictionary } from "../words/narrator.ts";

const dictionary: Dictionary = {
  get lang() {
    return game.i18n.lang;
  },
  lookup: (key) => (game.i18n.has(key) ? game.i18n.localize(key) : undefined),
};

export function viewer(): Viewer {
  return { id: game.user.id, isGM: game.user.isGM };
}

/** Speaks to this user: hidden fighters go unnamed unless it is the GM. */
export function narratorFor(subject?: { ruleSet: { id: string }; cast?: Cast }): Narrator {
  return new Narrator(dictionary, subject?.ruleSet.id, subject?.cast && visibleCast(subject.cast, viewer()));
}

/** The text under `PDA.<key>`. */
export function text(key: string, data?: Blanks): string {
  return narratorFor().text(key, data);
}

export function escapeHtml(plain: string): string {
  return Handlebars.escapeExpression(plain);
}

/** Foundry's notifications render HTML, and these may quote a user's text. */
export function notify(level: "info" | "warn" | "error", plain: string, options?: { permanent: boolean }): void {
  ui.notifications[level](escapeHtml(plain), options);
}

export function warn(reason: Phrase, narrator = narratorFor()): void {
  notify("warn", narrator.sentence(reason));
}

/** Tells the user why not, for a function that answers whether it was done. */
export function decline(reason: Phrase, narrator?: Narrator): false {
  warn(reason, narrator);
  return false;
}

/** The first few, and how many more there are. A single one more is named instead. */
export function abridged(names: Value[], most: number): Value[] {
  const more = names.length - most;
  return more > 1 ? [...names.slice(0, most), phrase("tracker.more", { more })] : names;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

const percentFormat = remembering((lang: string) => new Intl.NumberFormat(lang, { style: "percent" }));
const collator = remembering((lang: string) => new Intl.Collator(lang, { numeric: true }));

/** Never rounds a possibility to 0 %, nor a doubt to 100 %. */
export function percent(chance: number): string {
  const { format } = percentFormat(game.i18n.lang);
  if (chance > 0 && chance < 0.005) return `<\u202f${format(0.01)}`;
  return chance < 1 && chance >= 0.995 ? `>\u202f${format(0.99)}` : format(chance);
}

/** Sorts as the language does: "Élise" before "Fabien", "Brigand 2" before "Brigand 10". */
export function byName(): (a: { name: string }, b: { name: string }) => number {
  const { compare } = collator(game.i18n.lang);
  return (a, b) => compare(a.name, b.name);
}
