import { DAMAGE_TYPES, type Health } from "../../../rules/vampire/character.ts";
import { namedLevel, penaltiesOf, trackLength } from "../../../rules/vampire/track.ts";
import type { Narrator } from "../../../words/narrator.ts";

interface Box {
  rank: number;
  mark?: string;
  label: string;
  state: string;
  penalty: string;
  sets: string;
}

/** Clicking an empty box fills the track up to it; clicking a mark worsens it, then clears it. */
function boxesOf(narrator: Narrator, health: Health): Box[] {
  const length = trackLength(health);
  const marks = DAMAGE_TYPES.toReversed().flatMap((type) => Array.from({ length: health[type] }, () => type));
  return Array.from({ length }, (_, index) => {
    const mark = marks[index];
    const worse = mark && DAMAGE_TYPES[DAMAGE_TYPES.indexOf(mark) + 1];
    const sets = mark
      ? { [mark]: health[mark] - 1, ...(worse && { [worse]: Math.min(health[worse] + 1, length) }) }
      : { bashing: health.bashing + index + 1 - marks.length };
    const penalty = penaltiesOf(health)[index];
    return {
      rank: index + 1,
      mark,
      label: narrator.text(`healthLevels.${namedLevel(health, index + 1)}`),
      state: narrator.text(mark ? `fields.health.${mark}` : "sheet.unmarked"),
      penalty: penalty ? narrator.say(-penalty) : "",
      sets: JSON.stringify(sets),
    };
  });
}

/** A row for each level. On a long track, those that follow one another with one name and one penalty share a row. */
export function healthView(narrator: Narrator, health: Health): object[] {
  const rows: { boxes: Box[]; last: Box }[] = [];
  for (const box of boxesOf(narrator, health)) {
    const row = rows.at(-1);
    if (row?.last.label !== box.label || row.last.penalty !== box.penalty) rows.push({ boxes: [], last: box });
    else Object.assign(row, { boxes: [...row.boxes, row.last], last: box });
  }
  return rows;
}
