import * as v from "valibot";
import { MAX_COINS } from "../../../engine/fight/common-fields.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { EXPERIENCE_LIMITS, reasonSchema } from "../../../engine/party/experience.ts";
import { refusal } from "../../../engine/phrase.ts";
import { integer } from "../../../engine/schema.ts";
import { decline, text } from "../../words.ts";
import { askUntilValid } from "../dialogs/confirm.ts";
import { currencyName } from "../giving/coins.ts";
import { award } from "./award.ts";

/** Beyond so many, the heroes are counted and not named. */
const MOST_NAMES = 8;

const answers = v.object({
  experience: integer(0, EXPERIENCE_LIMITS.points),
  coins: integer(0, MAX_COINS),
  split: v.optional(v.string()),
  reason: reasonSchema,
});

export async function askAward(ruleSet: RuleSet, heroes: Actor[]): Promise<boolean> {
  if (heroes.length === 0) return decline(refusal("noHeroTicked"));
  const names =
    heroes.length > MOST_NAMES ? text("award.heroes", { count: heroes.length }) : heroes.map(({ name }) => name);
  const context = {
    game: ruleSet.id,
    heroes: text("award.for", { names }),
    several: heroes.length > 1,
    currency: currencyName(),
    limits: { ...EXPERIENCE_LIMITS, coins: MAX_COINS },
  };
  const question = { title: text("award.title"), template: "party/award", context, yes: text("award.yes") };
  return askUntilValid(question, answers, ({ split, ...reward }) =>
    award({ ruleSet, heroes, ...reward, shared: split === "shared" }),
  );
}
