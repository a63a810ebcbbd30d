// The experience log of a sheet.
import * as v from "valibot";
import type { FightEvent } from "../../../engine/fight/events.ts";
import { orRefusal } from "../../../engine/moves/judge.ts";
import {
  EXPERIENCE_LIMITS,
  experienceTotals,
  judgeExperience,
  reasonSchema,
  type ExperienceLine,
} from "../../../engine/party/experience.ts";
import { phrase, refusal, Refusal } from "../../../engine/phrase.ts";
import { remembering } from "../../../engine/remembering.ts";
import { integer } from "../../../engine/schema.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import { aliasOf } from "../../data/aliases.ts";
import { loadAlone, SELF } from "../../data/alone.ts";
import { experienceOf, experienceUpdate } from "../../data/experience.ts";
import { write } from "../../data/write.ts";
import { mayWrite } from "../../migrations.ts";
import { decline, signed, text } from "../../words.ts";
import { postCard } from "../cards/post.ts";
import { askUntilValid, confirmMessage } from "../dialogs/confirm.ts";

const dateFormat = remembering((lang: string) => new Intl.DateTimeFormat(lang, { dateStyle: "medium" }));

const mayStrike = (actor: Actor, { user }: ExperienceLine): boolean =>
  game.user.isGM || (actor.isOwner && user === game.user.id);

const reasonOf = ({ reason }: ExperienceLine): string => reason || text("experience.noReason");

/** An NPC's sheet shows none, unless it has some. */
export function experienceView(actor: Actor): object | undefined {
  const log = experienceOf(actor);
  if (actor.system.npc && log.length === 0) return undefined;
  const totals = experienceTotals(log);
  const lines = log.map((line) => ({
    id: line.id,
    // Points that came with an imported sheet have no date.
    date: line.at > 0 ? dateFormat(game.i18n.lang).format(line.at) : "",
    reason: reasonOf(line),
    points: signed(line.points),
    isSpent: line.points < 0,
    mayStrike: mayStrike(actor, line),
  }));
  return { ...totals, lines, hero: actor.uuid, isOwner: actor.isOwner, canSpend: totals.left > 0 };
}

/** Writes a line or strikes it out, then tells the table. */
async function save(actor: Actor, update: object, type: string, data: FightEvent["data"]): Promise<boolean> {
  const ruleSet = ruleSetOfType(actor.type);
  if (!mayWrite()) return false;
  if (!ruleSet || !actor.isOwner) return decline(refusal("notOwner"));
  if (!(await write(actor, update))) return false;
  const events: FightEvent[] = [{ type, role: "lead", actor: SELF, data }];
  await postCard(loadAlone(ruleSet, actor), { exchange: foundry.utils.randomID(), events }, []);
  return true;
}

const answers = v.object({ points: integer(1, EXPERIENCE_LIMITS.points), reason: v.pipe(reasonSchema, v.nonEmpty()) });

export function askExperience(actor: Actor, way: "gain" | "spend"): Promise<boolean> {
  const most = way === "spend" ? experienceTotals(experienceOf(actor)).left : EXPERIENCE_LIMITS.points;
  const context = { game: ruleSetOfType(actor.type)?.id, most, limits: EXPERIENCE_LIMITS, way };
  const title = text(`experience.${way}.title`, { name: actor.name });
  const question = { title, template: "party/experience", context, yes: text(`experience.${way}.yes`) };
  return askUntilValid(question, answers, async ({ points: count, reason }) => {
    const points = way === "spend" ? -count : count;
    const refused = orRefusal(() => judgeExperience(experienceOf(actor), points, aliasOf(actor)));
    if (refused instanceof Refusal) return decline(refused.reason);
    const update = experienceUpdate(foundry.utils.randomID(), { points, reason, at: Date.now(), user: game.user.id });
    const data = { points: phrase("experience.points", { points: count }), reason };
    return save(actor, update, way === "spend" ? "experienceSpent" : "experienceGained", data);
  });
}

export async function strikeExperience(actor: Actor, id: string): Promise<void> {
  const find = (): ExperienceLine | undefined => experienceOf(actor).find((one) => one.id === id);
  const line = find();
  if (!line || !mayStrike(actor, line)) return;
  const data = { points: signed(line.points), reason: reasonOf(line) };
  const context = { message: text("experience.strikeHint", data), game: ruleSetOfType(actor.type)?.id };
  const isSure = await confirmMessage(text("experience.strike"), context, text("experience.strike"));
  if (isSure && find()) await save(actor, experienceUpdate(id, null), "experienceStruck", data);
}
