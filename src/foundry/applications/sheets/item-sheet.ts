import { storedType } from "../../data/models/base.ts";
import { templatePath } from "../../system.ts";
import { asContext, TemplateItemSheet } from "../base.ts";
import { bindControls } from "../controls.ts";
import { bindItemEffectDrops } from "../effects/drag.ts";
import { itemEffectsView } from "../effects/lists.ts";
import { itemFields, showInChat, typeName } from "./item-facts.ts";
import { changedField, richText, withoutOpenEditors } from "./sheet-form.ts";
import { bannerView } from "./sheet-view.ts";

type Base = InstanceType<typeof TemplateItemSheet>;

/** One sheet for every item, drawn from its schema. */
export class EquipmentSheet extends TemplateItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["pda", "pda-sheet", "pda-item-sheet"],
    position: { width: 460 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { showItem: EquipmentSheet.#showItem },
  };

  static PARTS = {
    fields: { template: templatePath("sheets/item") },
    effects: { template: templatePath("sheets/item-effects") },
    biography: { template: templatePath("sheets/biography") },
  };

  protected override _configureRenderOptions(...args: Parameters<Base["_configureRenderOptions"]>): void {
    super._configureRenderOptions(...args);
    withoutOpenEditors(this, args[0] as object);
  }

  protected override async _prepareContext(): Promise<never> {
    const { item, id: rootId } = this;
    const stored = storedType(item.type);
    return asContext({
      ...bannerView(item, stored.ruleSet),
      rootId,
      itemEffects: itemEffectsView(item),
      type: typeName(item),
      fields: itemFields(item, rootId),
      biography: await richText(this, "description"),
    });
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    bindControls(this.element);
    bindItemEffectDrops(this.element, this.item);
  }

  static #showItem(this: EquipmentSheet): Promise<void> {
    return showInChat(this.item);
  }

  protected override _processFormData(...args: Parameters<Base["_processFormData"]>): object {
    return changedField(this, args[0], super._processFormData(...args));
  }
}
