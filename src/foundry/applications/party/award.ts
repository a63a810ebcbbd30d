// Each payment goes with its receipt, so that an award that was cut short can be finished.
import { MAX_COINS } from "../../../engine/fight/common-fields.ts";
import type { FightEvent } from "../../../engine/fight/events.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { orRefusal } from "../../../engine/moves/judge.ts";
import { judgeExperience } from "../../../engine/party/experience.ts";
import { shareOut } from "../../../engine/party/shares.ts";
import { phrase, refusal, Refusal, refuse } from "../../../engine/phrase.ts";
import { aliasOf } from "../../data/aliases.ts";
import { parseAward, type Award } from "../../data/awards.ts";
import { gmIds } from "../../data/card.ts";
import { actorAt, castMemberOf } from "../../data/characters.ts";
import { experienceOf, experienceUpdate } from "../../data/experience.ts";
import { hasReceipt, receiptUpdate } from "../../data/parcels.ts";
import { BY_REFEREE, write, writeToEach } from "../../data/write.ts";
import { isFromNewerRelease } from "../../migrations.ts";
import { decline, warn } from "../../words.ts";
import { postCard } from "../cards/post.ts";
import { coinsName, purseOf, withinPurse } from "../giving/coins.ts";
import { inCouriersTurn, isOnItsWay } from "../giving/courier.ts";
import { keepPromises, promiseFlags } from "./promises.ts";

export interface Reward {
  ruleSet: RuleSet;
  heroes: Actor[];
  /** For each hero. */
  experience?: number;
  coins?: number;
  /** The coins are shared among the heroes, and not for each. */
  shared?: boolean;
  /** Those whose purses are emptied and shared, in place of `coins`. */
  looted?: Actor[];
  reason?: string;
}

/** Moves each purse by its coins, in the write that holds its receipt and whatever else is due. */
function pay(id: string, purses: Award["to"], sign: 1 | -1, more: object = {}): Promise<void> {
  const due = new Map(
    purses.flatMap(({ uuid, coins }) => {
      const actor = actorAt(uuid);
      return actor && !hasReceipt(actor, id) ? [[actor, sign * coins] as const] : [];
    }),
  );
  return writeToEach(due.keys(), async (actor) => {
    const purse = Math.min(Math.max(purseOf(actor) + (due.get(actor) ?? 0), 0), MAX_COINS);
    const changes = {
      ...(due.get(actor) && { "system.purse": purse }),
      ...more,
      ...receiptUpdate(actor, id, isOnItsWay),
    };
    await write(actor, changes, BY_REFEREE);
  });
}

/** As when two GMs share one loot at once: its coins have gone elsewhere, and nobody has been paid. */
function isSpent(id: string, { from, to }: Award): boolean {
  const isBegun = [...from, ...to].flatMap(({ uuid }) => actorAt(uuid) ?? []).some((actor) => hasReceipt(actor, id));
  const lacks = ({ uuid, coins }: Award["from"][number]): boolean => {
    const actor = actorAt(uuid);
    return !!actor && purseOf(actor) < coins;
  };
  return !isBegun && from.some(lacks);
}

export async function payAward(promised: string, message: ChatMessage): Promise<void> {
  const [id, due] = [message.id ?? "", parseAward(promised)];
  if (!due) return;
  if (isSpent(id, due)) {
    warn(refusal("lootSpent"));
    // A mission keeps a deleted card, but tells the players no private one.
    await write(message, { whisper: gmIds() });
    return void (await message.delete());
  }
  const { from, to, experience: points, reason } = due;
  const line = { points, reason, at: message.timestamp ?? 0, user: message.author?.id ?? "" };
  await pay(id, from, -1);
  await pay(id, to, 1, points > 0 ? experienceUpdate(id, line) : {});
}

/** Throws a `Refusal`. */
function awardOf({ heroes, experience = 0, coins = 0, shared, looted, reason = "" }: Reward): Award {
  if (!game.user.isGM) refuse("gmAwards");
  if (isFromNewerRelease()) refuse("newerFormat");
  if (heroes.length === 0) refuse("noHeroTicked");
  const from = (looted ?? []).map((actor) => ({ uuid: actor.uuid ?? "", coins: purseOf(actor) }));
  const total = looted ? from.reduce((sum, one) => sum + one.coins, 0) : coins;
  if (total + experience === 0) refuse(looted ? "emptyPurse" : "emptyAward");
  const shares = shared || looted ? shareOut(total, heroes.length) : [];
  const to = heroes.map((hero, rank) => {
    const share = shares[rank] ?? total;
    if (!withinPurse(hero, share)) refuse("purseFull", { name: aliasOf(hero) });
    if (experience > 0) judgeExperience(experienceOf(hero), experience, aliasOf(hero));
    return { uuid: hero.uuid ?? "", coins: share };
  });
  return { reason, experience, to, from: from.filter((one) => one.coins > 0) };
}

/** Each hero is known by its rank. */
function eventsOf({ reason, experience: points, to, from }: Award): FightEvent[] {
  const total = to.reduce((sum, { coins }) => sum + coins, 0);
  const lead: FightEvent =
    from.length > 0
      ? { type: "purseShared", data: { coins: coinsName(total) } }
      : { type: reason ? "awarded" : "awardedPlain", data: { reason } };
  const rows = to.flatMap(({ coins }, rank) => {
    const reward = [
      ...(points > 0 ? [phrase("experience.points", { points })] : []),
      ...(coins > 0 ? [coinsName(coins)] : []),
    ];
    return reward.length > 0 ? { type: "received", listed: true, actor: `hero${rank}`, data: { reward } } : [];
  });
  return [{ ...lead, role: "lead" }, ...rows];
}

/** Resolves to whether it was given; if not, the user has been told why. */
export function award(reward: Reward): Promise<boolean> {
  return inCouriersTurn(async () => {
    // What an interrupted award has still to take is not there to be shared again.
    await keepPromises();
    // The share of one who was deleted while the GM was being asked would be lost.
    const heroes = reward.heroes.filter(({ uuid }) => actorAt(uuid ?? ""));
    const due = orRefusal(() => awardOf({ ...reward, heroes }));
    if (due instanceof Refusal) return decline(due.reason);
    const cast = Object.fromEntries(
      heroes.map((hero, rank) => [`hero${rank}`, { ...castMemberOf(hero), uuid: hero.uuid }]),
    );
    const card = { exchange: foundry.utils.randomID(), events: eventsOf(due), flags: promiseFlags("award", due) };
    await postCard({ ruleSet: reward.ruleSet, cast }, card, []);
    await keepPromises();
    return true;
  });
}
