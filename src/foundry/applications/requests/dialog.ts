import { checkOdds, opposedOdds } from "../../../engine/checks/roll.ts";
import { getFighter } from "../../../engine/fight/fight.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import type { Option } from "../../../engine/moves/form.ts";
import { orRefusal } from "../../../engine/moves/judge.ts";
import { phrase, Refusal } from "../../../engine/phrase.ts";
import { attemptOf } from "../../../engine/requests/answer.ts";
import { verdictChance } from "../../../engine/requests/odds.ts";
import { linesOf, OPPONENT } from "../../../engine/requests/roll-request.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import { actorsOnScene } from "../../canvas/tokens.ts";
import { loadAlone, SELF } from "../../data/alone.ts";
import { actorAt } from "../../data/characters.ts";
import { listedName } from "../../data/copies.ts";
import { knownTraits } from "../../data/known-traits.ts";
import { loadPartials, templatePath } from "../../system.ts";
import { byName, narratorFor, percent, text } from "../../words.ts";
import { asContext, renderParts, TemplateApp } from "../base.ts";
import { answerOf, MoveForm, setAt } from "../dialogs/move-form.ts";
import { loadLines } from "./lines.ts";
import { draftRequest, postRequest, type RequestDraft } from "./posting.ts";
import { requestFields, type Lists } from "./request-form.ts";

/** What the dialog opens on. */
export interface Proposal {
  ruleSet: RuleSet;
  /** Those who are listed, of whom some are ticked. */
  listed: [Actor, ...Actor[]];
  ticked: Actor[];
  opponent?: Actor;
  terms: object;
}

/** A uuid without its dots, since a box's id is made from it. */
const keyOf = ({ uuid }: Actor): string => uuid?.replaceAll(".", "-") ?? "";
const actorOf = (key: unknown): Actor | undefined => actorAt(String(key ?? "").replaceAll("-", "."));

function optionsOf(actors: Actor[]): Option[] {
  const named = [...new Set(actors)].map((actor) => ({ value: keyOf(actor), name: listedName(actor) }));
  return named.sort(byName()).map(({ value, name }) => ({ value, label: name }));
}

/** Each roller's chance to succeed or, in an opposed test, to prevail. Then theirs together, if that is what counts. */
function chancesOf(draft: RequestDraft): object[] {
  const { ruleSet, request, actors } = draft;
  const { fight } = loadLines(draft, linesOf(request));
  const other = request.opposing && attemptOf(request, fight, OPPONENT);
  const each = request.rollers.map((line) => {
    const own = attemptOf(request, fight, line);
    const chance = !other
      ? checkOdds(ruleSet, fight, own).chance
      : request.opposing?.initiates
        ? 1 - opposedOdds(ruleSet, fight, other, own).chance
        : opposedOdds(ruleSet, fight, own, other).chance;
    return { name: actors.get(line)?.name, chance: percent(chance) };
  });
  const whole = verdictChance(ruleSet, fight, request);
  const name = text(request.goal ? "requests.goalChance" : "requests.groupChance");
  return whole === undefined ? each : [...each, { name, chance: percent(whole) }];
}

/** Where the GM says who rolls what. It stays open, with all that was typed, for as long as that is refused. */
export class RollRequestDialog extends TemplateApp {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["pda", "pda-request-dialog"],
    position: { width: 500, top: 24 },
  };

  static PARTS = {
    fields: { template: templatePath("dialogs/move-fields") },
    footer: { template: templatePath("requests/footer") },
  };

  private readonly answers: MoveForm;
  private settle?: (message?: ChatMessage) => void;

  constructor(private readonly proposal: Proposal) {
    super({});
    const { ruleSet, listed, ticked, opponent, terms } = proposal;
    const others = [...actorsOnScene(), ...game.actors].filter(({ type }) => ruleSetOfType(type) === ruleSet);
    const opponents = [
      { value: "", label: phrase("requests.pickOpponent") },
      ...optionsOf(opponent ? [opponent, ...others] : others),
    ];
    const lists: Lists = { ruleSet, known: knownTraits(ruleSet), rollers: optionsOf(listed), opponents };
    const loaded = loadAlone(ruleSet, listed[0]);
    const given = { ...terms, rollers: ticked.map(keyOf), opponent: opponent && keyOf(opponent) };
    this.answers = new MoveForm(
      loaded,
      getFighter(loaded.fight, SELF),
      { form: (_fight, _first, args) => requestFields(lists, args) },
      given,
    );
  }

  override get title(): string {
    return text("requests.ask");
  }

  /** Resolves to the request's message, or to nothing if the GM gives up. */
  async ask(): Promise<ChatMessage | undefined> {
    const posted = new Promise<ChatMessage | undefined>((resolve) => (this.settle = resolve));
    await this.render({ force: true });
    this.element.querySelector<HTMLElement>("[type=submit]")?.focus();
    return posted;
  }

  /** From the questions on show alone: one answer may have voided another. */
  private draft(): RequestDraft | Refusal {
    const { fields, args } = this.answers;
    const terms = {};
    for (const { name } of fields.filter((field) => !["rollers", "opponent"].includes(field.name)))
      setAt(terms, name, foundry.utils.getProperty(args, name));
    const listed = optionsOf(this.proposal.listed).filter(({ value }) => (args.rollers as string[]).includes(value));
    const rollers = listed.flatMap(({ value }) => actorOf(value) ?? []);
    return orRefusal(() => draftRequest(rollers, terms, actorOf(args.opponent)));
  }

  protected override async _prepareContext(): Promise<never> {
    await loadPartials();
    const narrator = narratorFor(this.proposal);
    const draft = this.draft();
    return asContext({
      game: this.proposal.ruleSet.id,
      rows: this.answers.view(narrator, this.id),
      ...(draft instanceof Refusal
        ? { problem: narrator.sentence(this.answers.reasonOf(draft)) }
        : { chances: chancesOf(draft) }),
    });
  }

  protected override async _onFirstRender(
    ...args: Parameters<InstanceType<typeof TemplateApp>["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("input", ({ target }) => this.onInput(target as HTMLInputElement));
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.post();
    });
  }

  protected override _onClose(...args: Parameters<InstanceType<typeof TemplateApp>["_onClose"]>): void {
    super._onClose(...args);
    this.settle?.();
  }

  /** Redrawing the fields would cut into typing, so not for what is typed. */
  private onInput(input: HTMLInputElement): void {
    const field = this.answers.fields.find(({ name }) => name === input.name);
    if (!field) return;
    this.answers.answer(field.name, answerOf(field, input));
    // A second trait that nobody has picked went with the usual first one.
    const second = field.name.replace(/\btrait$/, "with");
    if (second !== field.name && !this.answers.isAnswered(second)) this.answers.answer(second, "");
    void renderParts(this, field.kind === "select" ? ["fields", "footer"] : ["footer"]);
  }

  private async post(): Promise<void> {
    const [draft, settle] = [this.draft(), this.settle];
    if (draft instanceof Refusal || !settle) return;
    this.settle = undefined;
    try {
      settle(await postRequest(draft));
    } catch (error) {
      this.settle = settle;
      throw error;
    }
    await this.close();
  }
}
