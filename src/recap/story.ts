import type { FightEvent } from "../engine/fight/events.ts";
import type { Phrase } from "../engine/phrase.ts";
import type { Cast } from "../engine/fight/visibility.ts";
import { blanksOf, lastGaspOf, victimOf, type Beat } from "./beats.ts";
import type { Block, Span } from "./blocks.ts";
import { meansOf } from "./means.ts";
import type { Names } from "./names.ts";
import type { Voice } from "./voice.ts";

/** In sentences. A paragraph ends where the story moves to other fighters, or else when it has grown too long. */
const PARAGRAPH = { least: 2, enough: 4, most: 8 };

/** How an attack stands to the one before. Its connectives are under `recap.links`. */
function linkBetween(last: FightEvent | undefined, { actor, target }: FightEvent): string | undefined {
  if (!last || !target) return undefined;
  if (last.actor === actor) return last.target === target ? "again" : "then";
  if (!last.target) return undefined;
  if (last.target === actor) return last.actor === target ? "reply" : undefined;
  if (last.target === target) return "also";
  return last.actor === target ? undefined : "elsewhere";
}

/** Tells the beats of one round as paragraphs. */
export class Story {
  readonly blocks: Block[] = [];
  private paragraph: Span[] | undefined;
  private sentences = 0;
  private lastDeed: FightEvent | undefined;
  /** Whom "he" would stand for, and whom "the latter". */
  private subject: { id: string; feminine?: boolean } | undefined;
  private object: string | undefined;
  /** The last sentence named someone else of its subject's gender. */
  private isAmbiguous = false;
  /** The connective for a fighter's next deed, after a blow that it will not outlast. */
  private readonly lastGasps = new Map<string | undefined, string>();

  constructor(
    private readonly voice: Voice,
    private readonly names: Names,
    beats: readonly Beat[],
    /** Outside a fight, one deed is no answer to another. */
    private readonly isFight = true,
  ) {
    beats.forEach((beat, index) => this.tell(beat, beats.length - index));
  }

  private tell(beat: Beat, left: number): void {
    const { voice } = this;
    const { event, key, cast, figures } = beat;
    const called = this.names.castFor(cast);
    const narrator = voice.narrator(called);
    if (!event) {
      this.addBlock("text", [{ text: narrator.text(voice.pick(key), { figures }), italic: true }]);
    } else if (event.type === "words") {
      const name = { text: voice.narrator(cast).say(event.data?.teller ?? { fighter: event.actor ?? "" }), bold: true };
      const words = { text: narrator.say(event.data?.words ?? ""), italic: true };
      this.addBlock("quote", [name, { text: narrator.text("recap.colon") }, words]);
    } else {
      if (beat.opens && this.opensParagraph(event, left)) this.endParagraph();
      const means = meansOf(event, called, voice);
      const told = this.phraseOf({ ...beat, cast: called }, event, means);
      const sentence = (means ? narrator : voice.narratorWithoutMeans(called)).sentence(told);
      const said = figures.map((figure) => narrator.say(figure, {}, false)).filter(Boolean);
      const aside = said.join(narrator.text("recap.figureSeparator"));
      this.names.introduce([event.actor, event.target, ...(beat.actors ?? [])]);
      if (this.paragraph) this.paragraph.push({ text: " " });
      else this.blocks.push({ kind: "text", spans: (this.paragraph = []) });
      const body = aside ? `${sentence.replace(/\.$/, "")} ` : sentence;
      this.paragraph.push({ text: body }, ...(aside ? [{ text: `(${aside})`, italic: true }, { text: "." }] : []));
      this.sentences++;
    }
  }

  private addBlock(kind: Block["kind"], spans: Span[]): void {
    this.endParagraph();
    this.blocks.push({ kind, spans });
  }

  private endParagraph(): void {
    this.paragraph = this.lastDeed = this.subject = this.object = undefined;
    this.sentences = 0;
  }

  private opensParagraph(event: FightEvent, left: number): boolean {
    const { lastDeed, voice } = this;
    const isNewBlow = event.target !== undefined && event.actor !== this.subject?.id;
    const endsPreamble = isNewBlow && voice.has(`together.${lastDeed?.type}`);
    if (endsPreamble || voice.has(`apart.${event.type}`)) return true;
    const link = linkBetween(lastDeed, event);
    const isSequel = !event.target && [lastDeed?.actor, lastDeed?.target].includes(event.actor);
    const goesOn = link ? link !== "elsewhere" : isSequel;
    return left > PARAGRAPH.least && this.sentences >= (goesOn ? PARAGRAPH.most : PARAGRAPH.enough);
  }

  private connectiveFor(event: FightEvent, cast: Cast): string | undefined {
    const areBlows = this.isFight && ![this.lastDeed, event].some((deed) => this.voice.has(`unlinked.${deed?.type}`));
    // The reader cannot tell whether "someone" is the same one as before.
    const link = areBlows && cast[event.actor ?? ""] ? linkBetween(this.lastDeed, event) : undefined;
    const gasp = this.lastGasps.get(event.actor);
    this.lastGasps.delete(event.actor);
    this.lastDeed = event;
    // One who has just riposted has answered already.
    const isStale = link === "reply" && event.actor === this.subject?.id;
    return gasp ?? (link && `links.${isStale ? "then" : link}`);
  }

  /** How a sentence calls the one who acts. Whoever opens a new attack is named, unless the last sentence was theirs. */
  private formOf(actor: string, cast: Cast, attacks: boolean, isNewStart: boolean): "name" | "pronoun" | "latter" {
    const { subject, object } = this;
    const member = cast[actor];
    if (!member) return "name";
    if (actor === subject?.id) return isNewStart && this.isAmbiguous ? "name" : "pronoun";
    if (actor !== object || attacks) return "name";
    return subject && !member.feminine !== !subject.feminine ? "pronoun" : "latter";
  }

  private phraseOf({ key: words, cast, opens, actors = [] }: Beat, event: FightEvent, means?: Phrase): Phrase {
    const { voice } = this;
    const { type, actor = "" } = event;
    const link = opens ? this.connectiveFor(event, cast) : undefined;
    const form = this.formOf(actor, cast, opens && event.target !== undefined, opens && !link);
    const gasp = lastGaspOf(event, voice);
    if (gasp) this.lastGasps.set(victimOf(event), gasp);
    this.subject = this.object = undefined;
    this.isAmbiguous = event.target !== undefined && !cast[event.target]?.feminine === !cast[actor]?.feminine;
    const blanks = blanksOf(event);
    if (actors.length > 1) {
      // In French, a group is feminine only if all of it is.
      const each = { fighter: actors.find((id) => !cast[id]?.feminine) ?? actor };
      return {
        key: voice.pick(`together.${type}`),
        data: { ...event.data, each, actors: actors.map((fighter) => ({ fighter })) },
      };
    }
    if (!voice.has(words)) return { key: words, data: blanks };
    const key = voice.pick(words);
    const leads = voice.placeOf(key, "who") === 0;
    // After "la plaie est profonde", "elle" would be the wound.
    if (leads || !(event.target || voice.namesThingAfter(key, "who"))) this.subject = { id: actor, ...cast[actor] };
    if (voice.placeOf(key, "target") >= 0) {
      if (voice.namesThingAfter(key, "target")) this.isAmbiguous = true;
      else this.object = event.target;
    }
    const data = { ...voice.reword({ ...blanks, means: "" }, cast), ...(means && { means }) };
    const told = { key, data: { ...data, who: { key: voice.pick(form) } } };
    return link && leads ? { key: voice.pick(link), data: { ...blanks, sentence: told } } : told;
  }
}
