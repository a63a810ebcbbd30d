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
import { confirm } from "../dialogs/confirm.ts";
import { fightViews } from "../refresh.ts";
import { applyEffect, fightOf } from "./apply.ts";
import { bindEffectDrags } from "./drag.ts";
import { editEffect, type Use } from "./editor.ts";
import { effectRows } from "./lists.ts";
import { effectView } from "./views.ts";

type Base = InstanceType<typeof TemplateApp>;

interface Target extends Use {
  actors: Actor[];
}

/** The actor itself, then its side and its whole fight or, outside one, the selected tokens. */
function targetsAround(actor: Actor, ruleSet: RuleSet): Target[] {
  const place = fightOf(actor);
  const loaded = place && cachedCombat(place.combat);
  const fighter = loaded && findFighter(loaded.fight, place.id);
  const actors = [actor];
  const own = { actors, label: (fighter && loaded.cast[fighter.id]?.name) ?? aliasOf(actor) };
  if (fighter) {
    const side = { actors, scope: fighter.side, label: narratorFor({ ruleSet }).text(`sides.${fighter.side}`) };
    return [own, side, { actors, scope: "all", label: text("effectPicker.all") }];
  }
  const selected = selectedActors().filter(({ type }) => type === actor.type);
  const label = text("effectPicker.selected", { count: selected.length });
  return selected.length > 1 ? [own, { actors: selected, label }] : [own];
}

async function applyTo({ actors, scope }: Target, effect: EffectDefinition): Promise<boolean> {
  for (const actor of actors) if (!(await applyEffect(actor, effect, scope))) return false;
  return true;
}

/** The GM's window on one character: what it is under, and all that can be put on it. */
class EffectPicker extends TemplateApp {
  static override DEFAULT_OPTIONS = {
    id: "pda-effects",
    classes: ["pda", "pda-effect-picker"],
    window: { title: "PDA.effectPicker.title", icon: "fa-solid fa-fire-flame-curved" },
    position: { width: 540, top: 40 },
  };

  static PARTS = { list: { template: templatePath("effects/picker") } };

  /** The uuid of the actor. */
  subject = "";
  /** As last drawn, since buttons name them by rank. */
  shown?: { ruleSet: RuleSet; targets: Target[]; offered: EffectDefinition[] };

  readonly #redraw = (): unknown => (actorAt(this.subject) ? this.render() : this.close());

  protected override async _prepareContext(): Promise<never> {
    await loadPartials();
    const actor = actorAt(this.subject);
    const ruleSet = ruleSetOfType(actor?.type);
    if (!actor || !ruleSet) return asContext({});
    const [targets, offered, saved] = [targetsAround(actor, ruleSet), offeredEffects(ruleSet), savedEffects(ruleSet)];
    this.shown = { ruleSet, targets, offered };
    const place = fightOf(actor);
    const loaded = place && cachedCombat(place.combat);
    return asContext({
      rootId: this.id,
      game: ruleSet.id,
      name: targets[0]?.label,
      img: actor.img,
      fighters: [...(loaded?.actors ?? [])].map(([id, { uuid }]) => ({
        uuid,
        name: loaded?.cast[id]?.name,
        selected: uuid === actor.uuid,
      })),
      rows: effectRows(ruleSet, actor),
      targets,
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

/** `uuid` is an actor's. */
export function openEffects(uuid: string): void {
  picker ??= new EffectPicker();
  picker.subject = uuid;
  void picker.render({ force: true });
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
  const nobody = { label: text("effectPicker.nobody"), actors: [] };
  const options = canSaveEffects() ? [...targets, nobody] : targets;
  void editEffect<Target>({
    ruleSet,
    effect: model,
    uses: { label: text("effectPicker.applyTo"), options },
    keep: canSaveEffects() ? isOwn : undefined,
    async save({ effect, use = nobody, keep }) {
      if ((keep || use === nobody) && !(await replaceSaved(ruleSet, model, effect))) return false;
      return applyTo(use, effect);
    },
  });
}

async function forget({ ruleSet }: Shown, effect?: EffectDefinition): Promise<void> {
  if (!effect) return;
  const title = text(`effectPicker.${effect.ready ? "restore" : "forget"}`);
  const context = { message: text("effectPicker.forgetHint", { name: effectName(effect) }), game: ruleSet.id };
  if (await confirm(title, "dialogs/message", context)) await replaceSaved(ruleSet, effect);
}

export const PICKER_CONTROLS: Record<string, Control> = {
  applyEffect: onOffered(({ targets }, effect, { dataset }) => {
    const target = targets[Number(dataset.target)];
    return target && effect && applyTo(target, effect);
  }),
  composeEffect: onOffered(compose),
  forgetEffect: onOffered(forget),
};
