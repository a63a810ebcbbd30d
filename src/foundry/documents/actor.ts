import { actorType, ruleSetOfType, type ItemSource } from "../../rules/documents.ts";
import { renameTokens } from "../canvas/roster.ts";
import { keepingCrossedEdits } from "../data/crossed-edits.ts";
import { withinLimits } from "../data/gauges.ts";
import { CharacterModel } from "../data/models/base.ts";
import { mirrorStatuses, switchStatus } from "../data/statuses.ts";
import { isHealthBar, setHealthBar } from "../data/token-bars.ts";
import { acceptsData } from "../data/validation.ts";
import { isByReferee } from "../data/write.ts";
import { iconsOf } from "../icons.ts";
import { ruleSetsInUse } from "../settings.ts";
import { iconPath } from "../system.ts";
import { setUpToken, tokenChanges } from "./prototype-token.ts";

export class PasseDArmesActor extends Actor {
  static override createDialog(
    ...[data, options, dialog]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    // The types do not allow a list in `types`.
    const narrowed: object = { types: ruleSetsInUse().map(actorType), ...dialog };
    return super.createDialog(data, options, narrowed);
  }

  /** Foundry gives a token its actor's new portrait only while the token still has this picture. */
  static override getDefaultArtwork(data: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const ruleSet = ruleSetOfType(data.type);
    if (!ruleSet) return super.getDefaultArtwork(data);
    const img = iconPath(iconsOf(ruleSet).types.character ?? "");
    return { img, texture: { src: img } };
  }

  override getRollData(): Record<string, unknown> {
    return this.system instanceof CharacterModel ? this.system.getRollData() : super.getRollData();
  }

  /** Most health bars are worked out from wounds, so the host could not write them. */
  override async modifyTokenAttribute(
    ...[attribute, value, isDelta, isBar]: Parameters<Actor["modifyTokenAttribute"]>
  ): Promise<this | undefined> {
    if (!isHealthBar(this, attribute)) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await setHealthBar(this, value, !!isDelta);
    return this;
  }

  /** An icon of ours mirrors the sheet, so a click on it changes the sheet, and the icon follows. */
  override async toggleStatusEffect(
    ...[id, options]: Parameters<Actor["toggleStatusEffect"]>
  ): ReturnType<Actor["toggleStatusEffect"]> {
    const switched = switchStatus(this, id, options?.active ?? !this.statuses.has(id));
    if (!switched) return super.toggleStatusEffect(id, options);
    await switched;
    return this.statuses.has(id);
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean> {
    if ((await super._preCreate(...args)) === false) return false;
    // The items that come with an actor may get no `_preCreate` of their own.
    if (![this, ...this.items].every(({ type, _source }) => acceptsData(type, _source.system))) return false;
    this.updateSource(withinLimits(this, args[0].system ?? {}, { isNew: true }));
    setUpToken(this, args[0].prototypeToken, PasseDArmesActor.getDefaultArtwork(args[0]).img);
    return true;
  }

  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>): Promise<boolean> {
    const [changes, options] = args;
    const system = changes.system as object | undefined;
    if ((system && !acceptsData(this.type, system)) || !this.#acceptsItems(changes.items)) return false;
    // The referee's values are the rules' own, or those that a correction puts back.
    if (system && !isByReferee(options)) foundry.utils.mergeObject(changes, withinLimits(this, system));
    const prototypeToken = this.isToken ? {} : tokenChanges(this, changes as object);
    if (Object.keys(prototypeToken).length > 0) Object.assign(changes, { prototypeToken });
    return (await super._preUpdate(...args)) !== false;
  }

  /** An update may carry whole items, as when an actor is imported from a file. */
  #acceptsItems(items: unknown): boolean {
    const sent: Partial<ItemSource>[] = Array.isArray(items) ? items : [];
    return sent.every(({ _id, type, system }) => acceptsData(type ?? this.items.get(_id ?? "")?.type ?? "", system));
  }

  /** Unlike `_onUpdate`, this runs in the one tab that made the change, so no icon is added twice. */
  override async update(...[changes, options = {}]: Parameters<Actor["update"]>): Promise<this | undefined> {
    const tokenName = (): string => this.prototypeToken.name || this.name;
    const former = tokenName();
    const updated = await keepingCrossedEdits(this, options, (tagged) => super.update(changes, tagged));
    // The referee sets the icons itself, once it has written the fight too.
    if (updated && !isByReferee(options)) await mirrorStatuses(this);
    if (updated && !this.isToken && tokenName() !== former) await renameTokens(this, former, tokenName());
    return updated;
  }
}
