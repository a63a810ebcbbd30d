import type { FightEvent } from "../engine/events.ts";
import type { Phrase } from "../engine/phrase.ts";
import { blanksOf, victimOf, type Beat } from "./beats.ts";
import type { Block, Span } from "./blocks.ts";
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
  private subject: string | undefined;
  private object: string | undefined;
  /** The connective for a fighter's next deed, after a blow that it will not outlast. */
  private readonly lastGasps = new Map<string | undefined, string>();

  constructor(
    private readonly voice: Voice,
    beats: readonly Beat[],
  ) {
    beats.forEach((beat, index) => this.tell(beat, beats.length - index));
  }

  private tell(beat: Beat, left: number): void {
    const { event, cast, figures } = beat;
    const narrator = this.voice.narrator(cast);
    const said = figures.map((figure) => narrator.say(figure)).filter(Boolean);
    const aside = said.join(narrator.text("recap.figureSeparator"));
    const colon = narrator.text("recap.colon");
    if (!event) {
      const title = narrator.say(figures[0]?.data?.roll ?? "");
      if (aside) this.addBlock("text", [{ text: `${title}${colon}${aside}.`, italic: true }]);
    } else if (event.type === "words") {
      const name = { text: narrator.say(event.data?.teller ?? { fighter: event.actor ?? "" }), bold: true };
      this.addBlock("quote", [name, { text: colon }, { text: narrator.say(event.data?.words ?? ""), italic: true }]);
    } else {
      if (beat.opens && this.opensParagraph(event, left)) this.endParagraph();
      const sentence = narrator.sentence(this.phraseOf(beat, event));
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
    const endsPreamble = event.target !== undefined && voice.has(`together.${lastDeed?.type}`);
    if (endsPreamble || voice.has(`apart.${event.type}`)) return true;
    const goesOn = (linkBetween(lastDeed, event) ?? "elsewhere") !== "elsewhere";
    return left > PARAGRAPH.least && this.sentences >= (goesOn ? PARAGRAPH.most : PARAGRAPH.enough);
  }

  private connectiveFor(event: FightEvent): string | undefined {
    const link = linkBetween(this.lastDeed, event);
    const gasp = this.lastGasps.get(event.actor);
    this.lastGasps.delete(event.actor);
    this.lastDeed = event;
    return gasp ?? (link && `links.${link}`);
  }

  private phraseOf({ cast, opens, actors = [] }: Beat, event: FightEvent): Phrase {
    const { voice, subject, object } = this;
    const { type, actor = "" } = event;
    const link = opens ? this.connectiveFor(event) : undefined;
    if (voice.has(`lastGasp.${type}`)) this.lastGasps.set(victimOf(event), `lastGasp.${type}`);
    this.subject = this.object = undefined;
    const blanks = blanksOf(event);
    if (actors.length > 1) {
      return { key: voice.pick(`together.${type}`), data: { actors: actors.map((fighter) => ({ fighter })) } };
    }
    if (!voice.has(`events.${type}`)) return { key: `events.${type}`, data: blanks };
    const key = voice.pick(`events.${type}`);
    const data = voice.reword(blanks, cast);
    if (!voice.opensWithSubject(key)) return { key, data };
    const form = !cast[actor] ? "name" : actor === subject ? "pronoun" : actor === object && !opens ? "latter" : "name";
    this.subject = actor;
    this.object = event.target;
    const told = { key, data: { ...data, who: { key: voice.pick(form) } } };
    return link ? { key: voice.pick(link), data: { ...blanks, sentence: told } } : told;
  }
}
