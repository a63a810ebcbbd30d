import type { FightEvent } from "../engine/fight/events.ts";
import type { Cast, CastMember } from "../engine/fight/visibility.ts";
import type { Blanks, Phrase, Value } from "../engine/phrase.ts";
import { remembering } from "../engine/remembering.ts";

export interface Dictionary {
  lang: string;
  /** The text under a full key, such as `PDA.elhen.terms.agility`. */
  lookup(key: string): string | undefined;
}

const BLANK = /\{(?:(\p{L}+):)?(\w+)(?:\|([^|}]*)\|([^}]*))?\}/gu;
/** A blank in brackets, or a whole phrase: either may be left out of its sentence. */
const ASIDE = / ?\(\{(\w+)\}\)| \{(\w+)\}/g;
/** A vowel or a mute h. The words of a fight that begin with an aspirated one are listed: "un coup de hache". */
const ELIDING = /^(?!ha(?:ch|ll|rp|ut)|h[éeo]r(?:os|aut|de|s)|hobg|hors|hurl)(?:[aeiouhàâäéèêëîïôöûüœæ]|y[^aeiouéè])/iu;

/** The article of a description, "Le prieur", which has a capital only at the start. "La Fouine" is a name. */
const ARTICLE = /^(?:(?:L[ae]s? |L['’])(?=\p{Ll})|The )/u;
const CONTRACTIONS: Record<string, string> = { "de le": "du", "de les": "des", "à le": "au", "à les": "aux" };

const listFormat = remembering((lang: string) => new Intl.ListFormat(lang));
const pluralRules = remembering((lang: string) => new Intl.PluralRules(lang));

function afterParticle(particle: string, said: string): string {
  const [first = "", ...rest] = said.split(" ");
  const contracted = rest.length > 0 && CONTRACTIONS[`${particle} ${first.toLowerCase()}`];
  if (contracted) return [contracted, ...rest].join(" ");
  return particle !== "à" && ELIDING.test(said) ? `${particle.slice(0, -1)}’${said}` : `${particle} ${said}`;
}

function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Puts phrases into plain text. A key is looked up under `PDA.<rule set>`, then under `PDA`. In a sentence:
 * - `{actor}` is a value; a list is joined with "and"; an inner phrase also sees the outer blanks;
 * - `{actor|il|elle}` agrees with a fighter's gender, and `{count|dé|dés}` with a number;
 * - `{de:actor}` and `{à:actor}` elide and contract: "de Toto", "d'Hector", "du prieur", "au prieur".
 */
export class Narrator {
  constructor(
    private readonly dictionary: Dictionary,
    private readonly ruleSet = "",
    /** A fighter missing from it is "someone". */
    private readonly cast: Cast = {},
  ) {}

  get lang(): string {
    return this.dictionary.lang;
  }

  /** The same words, for other people. */
  recast(cast: Cast): Narrator {
    return new Narrator(this.dictionary, this.ruleSet, cast);
  }

  /** Whether a fighter is more to the reader than "someone". */
  knows(id: string): boolean {
    return this.member(id) !== undefined;
  }

  has(key: string): boolean {
    return this.template(key) !== undefined;
  }

  text(key: string, data?: Blanks): string {
    return this.say({ key, data });
  }

  /** `opens` is false in the middle of a text. */
  say(value: Value, blanks: Blanks = {}, opens = true): string {
    if (typeof value === "string") return value;
    if (typeof value === "number") return this.numeral(value).replace("-", "−");
    if (Array.isArray(value))
      return listFormat(this.lang).format(value.map((one, i) => this.say(one, blanks, opens && i === 0)));
    if ("fighter" in value) {
      const name = this.member(value.fighter)?.name ?? this.text("someone");
      return opens ? name : name.replace(ARTICLE, (article) => article.toLowerCase());
    }
    if ("item" in value) return this.member(value.owner) ? value.item : this.text("something");
    return this.fill(value, { ...blanks, ...value.data }, opens);
  }

  /** The sentence of an event, from `events.<type>` or another key that takes the same blanks. */
  tell({ type, actor, target, data }: FightEvent, key = `events.${type}`): string {
    return this.sentence({
      key,
      data: { actor: { fighter: actor ?? "" }, target: target ? { fighter: target } : { key: "noTarget" }, ...data },
    });
  }

  /** Like `say`, with a capital unless it would alter a name. */
  sentence(phrase: Phrase): string {
    const said = this.say(phrase);
    return Object.values(this.cast).some(({ name }) => said.startsWith(name)) ? said : capitalize(said);
  }

  /** "4,5" in French. */
  private numeral(value: number): string {
    return Number.isInteger(value) ? String(value) : value.toLocaleString(this.lang, { useGrouping: false });
  }

  private member(id: string): CastMember | undefined {
    return Object.hasOwn(this.cast, id) ? this.cast[id] : undefined;
  }

  private template(key: string): string | undefined {
    const { lookup } = this.dictionary;
    return (this.ruleSet ? lookup(`PDA.${this.ruleSet}.${key}`) : undefined) ?? lookup(`PDA.${key}`);
  }

  private takesSecondForm(value: Value): boolean {
    if (typeof value === "number") return pluralRules(this.lang).select(value) !== "one";
    if (typeof value === "string") return false;
    if (Array.isArray(value)) return value.length > 1;
    // In French, the stand-in for a missing target is feminine.
    if ("key" in value) return value.key === "noTarget";
    return "fighter" in value && this.member(value.fighter)?.feminine === true;
  }

  /** The item of "someone" is not worth its brackets, nor is a phrase that says nothing else. */
  private withoutUnseen(template: string, blanks: Blanks): string {
    return template.replace(ASIDE, (aside, bracketed: string | undefined, bare: string) => {
      const value = blanks[bracketed ?? bare];
      if (bracketed) return this.isUnseen(value) ? "" : aside;
      const inner = typeof value === "object" && "key" in value ? value : undefined;
      const holdsUnseen = Object.values(inner?.data ?? {}).some((one) => this.isUnseen(one));
      return inner && holdsUnseen && this.say(inner) === "" ? "" : aside;
    });
  }

  private isUnseen(value: Value | undefined): boolean {
    return typeof value === "object" && "item" in value && !this.knows(value.owner);
  }

  private fill({ key }: Phrase, blanks: Blanks, opens: boolean): string {
    const template = this.template(key);
    if (template === undefined) throw new Error(`No text for "${key}" in ${this.lang}.`);
    return this.withoutUnseen(template, blanks).replace(
      BLANK,
      (_all, particle: string | undefined, name: string, first: string | undefined, second: string, at: number) => {
        const { [name]: value = "", ...others } = blanks;
        if (first !== undefined) return this.takesSecondForm(value) ? second : first;
        const said = this.say(value, others, opens && at === 0 && !particle);
        return particle ? afterParticle(particle, said) : said;
      },
    );
  }
}

function textsIn(node: unknown, key: string): [string, string][] {
  if (typeof node === "string") return [[key, node]];
  return Object.entries(node ?? {}).flatMap(([name, branch]) => textsIn(branch, key ? `${key}.${name}` : name));
}

/** A dictionary over one of the built language files. */
export function dictionaryOf(lang: string, tree: object): Dictionary {
  const texts = new Map(textsIn(tree, ""));
  return { lang, lookup: (key) => texts.get(key) };
}
