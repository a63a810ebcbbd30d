import { deepClone, type Data } from "../../common/objects.ts";
import { renderTemplate } from "../applications/templates.ts";
import { CONFIG } from "./config.ts";
import { notOffered, strictInstances } from "./strict.ts";

interface Die {
  number: number;
  faces: number;
  results: { result: number; active: boolean }[];
  options: Data;
}

interface RollData {
  class: string;
  formula: string;
  options: Data;
  terms: Die[];
  total: number | undefined;
  evaluated: boolean;
}

const MAX_DICE = 999;
export const queuedFaces: number[] = [];

function rollFace(faces: number): number {
  const face = queuedFaces.shift() ?? Math.min(faces, Math.floor(CONFIG.Dice.randomUniform() * faces) + 1);
  if (!Number.isInteger(face) || face < 1 || face > faces) throw new Error(`A d${faces} cannot show ${face}.`);
  return face;
}

function parse(formula: string): Die[] {
  return formula.split("+").map((term) => {
    const match = /^(\d*)d([1-9]\d*)$/.exec(term.trim());
    if (!match) throw notOffered(`the formula "${formula}" (only NdS joined by +)`);
    const number = Number(match[1] || 1);
    if (number > MAX_DICE) throw new Error(`A term rolls at most ${MAX_DICE} dice, not ${number}.`);
    return { number, faces: Number(match[2]), results: [], options: {} };
  });
}

export class Roll {
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";

  data: Data;
  options: Data;
  dice: Die[];
  _evaluated = false;

  constructor(formula: string, data: Data = {}, options: Data = {}) {
    this.data = data;
    this.options = options;
    this.dice = parse(formula);
  }

  /** Runs the constructor again, without `data`: only `options` and the faces survive storage. */
  static fromData(stored: RollData): Roll {
    const RollClass = CONFIG.Dice.rolls.find(({ name }) => name === stored.class);
    if (!RollClass) throw new Error(`CONFIG.Dice.rolls has no class named "${stored.class}".`);
    const roll = new RollClass(stored.formula, {}, deepClone(stored.options));
    roll.dice = deepClone(stored.terms);
    roll._evaluated = stored.evaluated;
    return roll;
  }

  get formula(): string {
    return this.dice.map(({ number, faces }) => `${number}d${faces}`).join(" + ");
  }

  get total(): number | undefined {
    if (!this._evaluated) return undefined;
    return this.dice.flatMap((die) => die.results).reduce((sum, { result }) => sum + result, 0);
  }

  async evaluate(_options: { allowInteractive?: boolean } = {}): Promise<this> {
    if (this._evaluated) throw new Error(`This ${this.constructor.name} is already evaluated.`);
    await Promise.resolve();
    for (const die of this.dice) {
      die.results = Array.from({ length: die.number }, () => ({ result: rollFace(die.faces), active: true }));
    }
    this._evaluated = true;
    return this;
  }

  toJSON(): RollData {
    const { formula, options, dice: terms, total, _evaluated: evaluated } = this;
    return { class: this.constructor.name, formula, options, terms, total, evaluated };
  }

  async _prepareChatRenderContext({ flavor, isPrivate }: { flavor?: string; isPrivate?: boolean } = {}): Promise<Data> {
    if (isPrivate) return { formula: "???", flavor: null, tooltip: "", total: "?" };
    const tooltip = this.dice.flatMap((die) => die.results.map(({ result }) => result)).join(", ");
    return { formula: this.formula, flavor: flavor ?? this.options.flavor, tooltip, total: this.total };
  }

  async render({
    template,
    ...options
  }: { template?: string; flavor?: string; isPrivate?: boolean } = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    const context = await this._prepareChatRenderContext({ isPrivate: false, ...options });
    return renderTemplate(template ?? (this.constructor as typeof Roll).CHAT_TEMPLATE, context);
  }
}

strictInstances(Roll);
