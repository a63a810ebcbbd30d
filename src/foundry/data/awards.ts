// What a GM hands to several heroes at once. Its card holds it until each of them holds the receipt.
import * as v from "valibot";
import { MAX_COINS } from "../../engine/fight/common-fields.ts";
import { EXPERIENCE_LIMITS, reasonSchema } from "../../engine/party/experience.ts";
import { integer } from "../../engine/schema.ts";
import { parseStored } from "./json-text.ts";

const purses = v.array(v.object({ uuid: v.string(), coins: integer(0, MAX_COINS) }));

const awardSchema = v.object({
  reason: reasonSchema,
  /** For each hero. */
  experience: integer(0, EXPERIENCE_LIMITS.points),
  to: purses,
  /** Whose coins they were, if they are loot. */
  from: purses,
});

export type Award = v.InferOutput<typeof awardSchema>;

export function parseAward(text: string): Award | undefined {
  return parseStored<Award>(text, awardSchema);
}
