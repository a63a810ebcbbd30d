import * as v from "valibot";
import type { Nursing } from "../../engine/care/care.ts";
import { itemTrait } from "../../engine/checks/traits.ts";
import { itemsOf } from "../../engine/fight/fight.ts";
import { movesOf } from "../../engine/fight/rule-set.ts";
import { phrase } from "../../engine/phrase.ts";
import { integer } from "../../engine/schema.ts";
import type { ElhenCharacter } from "./character.ts";
import { SIDES } from "./checks.ts";
import { vitality } from "./health.ts";
import { DAY, elapse, MINUTE, STUN_REST } from "./recovery.ts";
import type { Elhen, ElhenContext, ElhenFighter } from "./types.ts";

const move = movesOf<Elhen>();

/** A trade is free text, in either language. The GM can name any other. */
const HEALING_TRADE = /herbor|herbal|gu[ée]riss|soigneu|m[ée]decin|chirurg|healer|physician|surgeon/i;

export function awaitsCare({ wounds, recovery }: ElhenCharacter): boolean {
  const hurt = wounds.coma || wounds.serious + wounds.light + wounds.scratches > 0;
  return hurt && !wounds.dead && !recovery.treated;
}

/** Starts the care without which wounds do not heal. A coma then lasts 1d10 times `unit`, in seconds. */
export function startCare(context: ElhenContext, patient: ElhenFighter, unit = DAY): void {
  const { wounds, recovery } = patient.character;
  wounds.scratches = 0;
  recovery.treated = wounds.coma || wounds.serious + wounds.light > 0;
  if (!wounds.coma) return;
  recovery.unconscious = context.face(patient, "coma", SIDES) * unit;
  context.record({
    type: "comaLength",
    actor: patient.id,
    data: { days: recovery.unconscious / DAY },
    rules: ["coma"],
  });
}

export const nursing: Nursing<Elhen> = {
  test(healer) {
    // A trade replaces a hobby, even a better one.
    const [best] = itemsOf(healer, "profession")
      .filter(({ name }) => HEALING_TRADE.test(name))
      .sort((a, b) => Number(b.kind === "trade") - Number(a.kind === "trade") || b.level - a.level);
    return { trait: best ? itemTrait(best.name) : "unqualified" };
  },
  helps: awaitsCare,
  succeed(context, patient) {
    if (awaitsCare(patient.character) && !context.postpones(patient, { type: "takeCare" }, phrase("care.begins")))
      startCare(context, patient);
  },
};

/** Takes the care that was given on a card outside a fight. */
export const takeCare = move({
  args: v.strictObject({}),
  aside: true,
  apply(context, patient) {
    context.record({ type: "treated", role: "lead", actor: patient.id, rules: ["healing"] });
    if (awaitsCare(patient.character)) startCare(context, patient);
  },
});

const LONGEST_PAUSE = 60;

/** Between two turns, everyone rests. */
export const pause = move({
  args: v.strictObject({ minutes: v.optional(integer(1, LONGEST_PAUSE)) }),
  phases: ["declare"],
  gmOnly: true,
  form: () => [
    {
      kind: "number",
      name: "minutes",
      min: 1,
      max: LONGEST_PAUSE,
      value: STUN_REST / MINUTE,
      note: phrase("form.pauseNote"),
    },
  ],
  apply(context, _asker, { minutes = STUN_REST / MINUTE }) {
    context.record({ type: "paused", role: "lead", data: { minutes }, rules: ["pause"] });
    for (const { id, character, state } of context.fight.fighters) {
      const { wounds, recovery } = character;
      const [wasOut, wasStunned] = [vitality(character) !== "standing", wounds.stunned || wounds.dazed];
      // The fight has broken any earlier rest.
      recovery.rested = 0;
      elapse(character, minutes * MINUTE);
      if (vitality(character) !== "standing") continue;
      state.reloading = {};
      if (wasOut || (wasStunned && !wounds.stunned)) context.record({ type: wasOut ? "cameTo" : "rested", actor: id });
    }
  },
});
