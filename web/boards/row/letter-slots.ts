// The rules number every slot of a phrase. The player, the cursor and typing count only those that take a letter.
import type { RowView } from "../../../shared/games/row/rules.ts";
import { isSeparator } from "../../../shared/words/phrase.ts";

/** The rules' number for each slot that takes a letter. */
export function letterSlots({ slots }: RowView): number[] {
  return slots.flatMap(({ letter }, slot) => (isSeparator(letter) ? [] : slot));
}

export function withoutSeparators(row: RowView): RowView {
  return { ...row, slots: row.slots.filter(({ letter }) => !isSeparator(letter)) };
}
