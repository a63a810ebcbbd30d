import { actorType, ruleSetOfType } from "../../rules/documents.ts";
import { identityOf } from "../data/characters.ts";
import { systemOf } from "../data/models.ts";
import { acceptsData } from "../data/validation.ts";
import { presentationOf } from "../rule-sets/index.ts";
import { ruleSetsInUse } from "../settings.ts";
import { iconPath } from "../system.ts";
import { mirrorStatuses } from "./statuses.ts";

export class PasseDArmesActor extends Actor {
  static override createDialog(...[data, options, dialog]: Parameters<typeof Actor.createDialog>): Promise<never> {
    // The types know no sub-type of ours.
    return super.createDialog(data, options, { types: ruleSetsInUse().map(actorType) as never, ...dialog }) as never;
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean> {
    if ((await super._preCreate(...args)) === false || !acceptsData(this.type, systemOf(this))) return false;
    const ruleSet = ruleSetOfType(this.type);
    if (!ruleSet) return true;
    const [data] = args;
    const { defaultIcons, tokenBar } = presentationOf(ruleSet);
    const { npc } = identityOf(this);
    const img = data.img ?? iconPath(defaultIcons.character ?? "");
    const token = {
      actorLink: !npc,
      disposition: npc ? -1 : 1,
      texture: { src: img },
      ...(tokenBar && { bar1: { attribute: tokenBar } }),
    };
    this.updateSource({ img, ...(!data.prototypeToken && { prototypeToken: token as object }) });
    return true;
  }

  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>): Promise<boolean> {
    const [changes] = args;
    const system = changes.system as { npc?: boolean } | undefined;
    if (system && !acceptsData(this.type, system)) return false;
    if (system?.npc !== undefined && system.npc !== identityOf(this).npc && !this.isToken) {
      foundry.utils.mergeObject(changes, {
        prototypeToken: { actorLink: !system.npc, disposition: system.npc ? -1 : 1 },
      });
    }
    return (await super._preUpdate(...args)) !== false;
  }

  /** Unlike `_onUpdate`, this runs in the one tab that made the change, so no icon is added twice. */
  override async update(...args: Parameters<Actor["update"]>): Promise<this | undefined> {
    const updated = await super.update(...args);
    if (updated) await mirrorStatuses(this);
    return updated;
  }
}
