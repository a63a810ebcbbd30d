import { text } from "../../words.ts";
import type { SheetKit } from "./sheet-kit.ts";

/** Only an NPC has one, and only the GM reads it. */
export function temperamentView(kit: SheetKit): object | undefined {
  const { temperament, flees } = kit.fighter.character;
  if (!temperament || !game.user.isGM) return undefined;
  return {
    fields: [
      { ...kit.field("temperament"), note: text(`temperament.targets.${temperament}`) },
      { ...kit.field("flees"), note: text(`temperament.${flees === "never" ? "stays" : "leaves"}`) },
    ],
  };
}
