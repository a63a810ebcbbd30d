import { isGoods } from "../../../engine/fight/common-fields.ts";
import { CONTACT } from "../../../engine/map/map-rules.ts";
import { leafPaths, storedBy, type StoredType } from "../../../rules/documents.ts";
import { sheetBodyOf } from "./bodies.ts";
import { templatePath } from "../../system.ts";
import { fieldView } from "../field-view.ts";
import { narratorFor } from "../../words.ts";
import { asContext, TemplateItemSheet } from "../base.ts";
import { bindControls } from "../controls.ts";
import { itemEffectsView } from "../effects/lists.ts";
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
    const stored = storedBy(item.type) as StoredType;
    const narrator = narratorFor(stored);
    const hidden = [...(sheetBodyOf(stored.ruleSet).hiddenFields?.(item.system) ?? [])];
    // A weapon that needs contact has no range.
    if (stored.kind === "weapon" && stored.ruleSet.map.rangeOf(item.system) === CONTACT) hidden.push("range");
    if (!isGoods(stored.kind ?? "")) hidden.push("price");
    const paths = item.limited ? [] : leafPaths(stored.schema).filter((path) => !hidden.includes(path));
    return asContext({
      ...bannerView(item, stored.ruleSet),
      rootId,
      // A type's name ends with its game's, which the banner gives.
      type: game.i18n.localize(`TYPES.Item.${item.type}`).replace(/ \(.*\)$/, ""),
      fields: paths.map((path) => fieldView(item, path, narrator, rootId)),
      itemEffects: itemEffectsView(item),
      biography: await richText(this, "description"),
    });
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    bindControls(this.element);
  }

  protected override _processFormData(...args: Parameters<Base["_processFormData"]>): object {
    return changedField(this, args[0], super._processFormData(...args));
  }
}
