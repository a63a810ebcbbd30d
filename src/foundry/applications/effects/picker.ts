import { effectName, isNamesake, type EffectDefinition } from "../../../engine/effects/effect.ts";
import { findFighter } from "../../../engine/fight/fight.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import { selectedActors } from "../../canvas/tokens.ts";
import { aliasOf } from "../../data/aliases.ts";
import { actorAt } from "../../data/characters.ts";
import { cachedCombat } from "../../data/combat-cache.ts";
import { canSaveEffects, offeredEffects, replaceSaved, savedEffects } from "../../data/saved-effects.ts";
import { loadPartials, templatePath } from "../../system.ts";
import { narratorFor, text } from "../../words.ts";
import { asContext, dataOf, TemplateApp } from "../base.ts";
import { bindControls, type Control } from "../controls.ts";
import { confirmMessage } from "../dialogs/confirm.ts";
import { fightViews } from "../refresh.ts";
import { applyEffect, seatOf } from "./apply.ts";
import { bindEffectDrags } from "./drag.ts";
import { editEffect, type Use } from "./editor.ts";
import { effectRows } from "./lists.ts";
import { effectView } from "./views.ts";

type Base = InstanceType<typeof TemplateApp>;

export interface Target extends Use {
  /** If it is not applied, the user has been told why. */
  apply(effect: EffectDefinition): Promise<boolean>;
}

/** What the window is about. */
export interface Subject {
  ruleSet: RuleSet;
  targets: Target[];
  name?: string;
  hint: string;
  img?: string | null;
  /** The others of its fight, to turn to. */
  fighters?: object[];
  /** What it is under. */
  rows?: object[];
}

function targetOf(label: string, actors: Actor[], scope?: string): Target {
  async function apply(effect: EffectDefinition): Promise<boolean> {
    for (const actor of actors) if (!(await applyEffect(actor, effect, scope))) return false;
    return true;
  }
  return { label, scope, apply };
}

/** The actor itself, then its side and its whole fight or, outside one, the selected tokens. */
function targetsAround(actor: Actor, ruleSet: RuleSet): Target[] {
  const seat = seatOf(actor);
  const loaded = seat && cachedCombat(seat.combat);
  const fighter = loaded && findFighter(loaded.fight, seat.id);
  const own = targetOf((fighter && loaded.cast[fighter.id]?.name) ?? aliasOf(actor), [actor]);
  if (fighter) {
    const side = targetOf(narratorFor({ ruleSet }).text(`sides.${fighter.side}`), [actor], fighter.side);
    return [own, side, targetOf(text("effectPicker.all"), [actor], "all")];
  }
  const selected = selectedActors().filter(({ type }) => type === actor.type);
  const label = text("effectPicker.selected", { count: selected.length });
  return selected.length > 1 ? [own, targetOf(label, selected)] : [own];
}

function actorSubject(actor: Actor | undefined): Subject | undefined {
  const ruleSet = ruleSetOfType(actor?.type);
  if (!actor || !ruleSet) return undefined;
  const seat = seatOf(actor);
  const loaded = seat && cachedCombat(seat.combat);
  const targets = targetsAround(actor, ruleSet);
  return {
    ruleSet,
    targets,
    name: targets[0]?.label,
    hint: text("effectPicker.hint"),
    img: actor.img,
    fighters: [...(loaded?.actors ?? [])].map(([id, { uuid }]) => ({
      uuid,
      name: loaded?.cast[id]?.name,
      selected: uuid === actor.uuid,
    })),
    rows: effectRows(ruleSet, actor),
  };
}

/** The GM's window on one subject: what it is under, and all that can be put on it. */
class EffectPicker extends TemplateApp {
  static override DEFAULT_OPTIONS = {
    id: "pda-effects",
    classes: ["pda", "pda-effect-picker"],
    window: { title: "PDA.effectPicker.title", icon: "fa-solid fa-fire-flame-curved" },
    position: { width: 540, top: 40 },
  };

  static PARTS = { list: { template: templatePath("effects/picker") } };

  /** Read at each drawing. Nothing once it is gone. */
  subject: () => Subject | undefined = () => undefined;
  /** As last drawn, since buttons name them by rank. */
  shown?: { ruleSet: RuleSet; targets: Target[]; offered: EffectDefinition[] };

  readonly #redraw = (): unknown => (this.subject() ? this.render() : this.close());

  protected override async _prepareContext(): Promise<never> {
    await loadPartials();
    const subject = this.subject();
    if (!subject) return asContext({});
    const { ruleSet, targets } = subject;
    const [offered, saved] = [offeredEffects(ruleSet), savedEffects(ruleSet)];
    this.shown = { ruleSet, targets, offered };
    return asContext({
      ...subject,
      rootId: this.id,
      game: ruleSet.id,
      offered: offered.map((effect) => ({
        ...effectView(ruleSet, effect),
        dragged: JSON.stringify(effect),
        forget:
          canSaveEffects() && saved.some((own) => isNamesake(own, effect)) && (effect.ready ? "restore" : "forget"),
      })),
    });
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    bindControls(this.element);
    bindEffectDrags(this.element);
    this.element.addEventListener("change", ({ target }) => openEffects((target as HTMLSelectElement).value));
    fightViews.add(this.#redraw);
  }

  protected override _onClose(...args: Parameters<Base["_onClose"]>): void {
    super._onClose(...args);
    fightViews.delete(this.#redraw);
  }
}

let picker: EffectPicker | undefined;

export function pickEffects(subject: () => Subject | undefined): void {
  picker ??= new EffectPicker();
  picker.subject = subject;
  void picker.render({ force: true });
}

/** `uuid` is an actor's. */
export function openEffects(uuid: string): void {
  pickEffects(() => actorSubject(actorAt(uuid)));
}

/** Outside a fight, the selected tokens are one of its targets. */
export function followSelection(): void {
  void picker?.render();
}

type Shown = NonNullable<EffectPicker["shown"]>;

function onOffered(
  control: (shown: Shown, effect: EffectDefinition | undefined, button: HTMLElement) => unknown,
): Control {
  return (button) =>
    picker?.shown && control(picker.shown, picker.shown.offered[parseInt(dataOf(button, "rank"))], button);
}

/** A new effect is kept, unless the GM says otherwise. A change to a ready one is for this once. */
function compose({ ruleSet, targets }: Shown, model?: EffectDefinition): void {
  const isOwn = !model || savedEffects(ruleSet).some((own) => isNamesake(own, model));
  const nobody = targetOf(text("effectPicker.nobody"), []);
  const options = canSaveEffects() ? [...targets, nobody] : targets;
  void editEffect<Target>({
    ruleSet,
    effect: model,
    uses: { label: text("effectPicker.applyTo"), options },
    keep: canSaveEffects() ? isOwn : undefined,
    async save({ effect, use = nobody, keep }) {
      if ((keep || use === nobody) && !(await replaceSaved(ruleSet, model, effect))) return false;
      return use.apply(effect);
    },
  });
}

async function forget({ ruleSet }: Shown, effect?: EffectDefinition): Promise<void> {
  if (!effect) return;
  const title = text(`effectPicker.${effect.ready ? "restore" : "forget"}`);
  const context = { message: text("effectPicker.forgetHint", { name: effectName(effect) }), game: ruleSet.id };
  if (await confirmMessage(title, context)) await replaceSaved(ruleSet, effect);
}

export const PICKER_CONTROLS: Record<string, Control> = {
  applyEffect: onOffered(({ targets }, effect, { dataset }) => {
    const target = targets[Number(dataset.target)];
    return effect && target?.apply(effect);
  }),
  composeEffect: onOffered(compose),
  forgetEffect: onOffered(forget),
};
