import { itemType, storedBy } from "../../rules/documents.ts";
import { keepingCrossedEdits } from "../data/crossed-edits.ts";
import { ItemModel } from "../data/models/base.ts";
import { mirrorStatuses } from "../data/statuses.ts";
import { acceptsData } from "../data/validation.ts";
import { isByReferee } from "../data/write.ts";
import { iconsOf } from "../icons.ts";
import { ruleSetsInUse } from "../settings.ts";
import { iconPath } from "../system.ts";

export class PasseDArmesItem extends Item {
  static override createDialog(
    ...[data, options, dialog]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    const types = ruleSetsInUse().flatMap((ruleSet) =>
      Object.keys(ruleSet.items).map((kind) => itemType(ruleSet, kind)),
    );
    // The types do not allow a list in `types`.
    const narrowed: object = { types, ...dialog };
    return super.createDialog(data, options, narrowed);
  }

  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    const stored = storedBy(data.type);
    const icon = stored && iconsOf(stored.ruleSet).types[stored.kind ?? ""];
    return icon ? { img: iconPath(icon) } : super.getDefaultArtwork(data);
  }

  /** Its own values, over those of its owner. */
  override getRollData(): Record<string, unknown> {
    if (!(this.system instanceof ItemModel)) return super.getRollData();
    return { ...this.actor?.getRollData(), ...this.system.getRollData() };
  }

  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>): Promise<boolean> {
    return (await super._preCreate(...args)) !== false && acceptsData(this.type, this._source.system);
  }

  protected override async _preUpdate(...args: Parameters<Item["_preUpdate"]>): Promise<boolean> {
    const { system } = args[0];
    return (!system || acceptsData(this.type, system)) && (await super._preUpdate(...args)) !== false;
  }

  /** An icon may rest on an item, as a passive defense does on a shield. */
  override async update(...[changes, options = {}]: Parameters<Item["update"]>): Promise<this | undefined> {
    const updated = await keepingCrossedEdits(this, options, (tagged) => super.update(changes, tagged));
    if (updated && this.actor && !isByReferee(options)) await mirrorStatuses(this.actor);
    return updated;
  }

  override async delete(...args: Parameters<Item["delete"]>): Promise<this | undefined> {
    const { actor } = this;
    const deleted = await super.delete(...args);
    if (deleted && actor) await mirrorStatuses(actor);
    return deleted;
  }
}
