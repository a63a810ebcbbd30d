import type { FieldView } from "../field-view.ts";

export type Rating = Pick<FieldView, "id" | "name" | "label" | "value">;

/** `pda-dots`. Clicking one sets the rating to it, and clicking the last filled one empties it. */
export function dotsView({ id, name, label, value }: Rating, usual: number, most = usual): object {
  const rating = Number(value);
  const dots = Array.from({ length: most }, (_, index) => {
    const rank = index + 1;
    return {
      rank,
      sets: rank === rating ? index : rank,
      filled: rank <= rating,
      spare: rank > Math.max(usual, rating),
      // Two tab stops a row: one less, one more.
      skipped: rank !== rating && index !== rating,
    };
  });
  return { id, name, label, rating, dots };
}
