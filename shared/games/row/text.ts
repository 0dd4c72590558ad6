import { isSeparator } from "../../words/phrase.ts";
import type { Question } from "../game-text.ts";
import { type Placement, type RowView, refuseSlot, refuseTrayPosition, type Slot } from "./rules.ts";

export function slotText({ letter, vowel }: Slot): string {
  return letter ?? (vowel ? "?" : "_");
}

/** The tray and the slots under their numbers, in columns that widen past position 9. A separator has none. */
export function rowText({ tray, slots }: RowView): { tray: string; slots: string } {
  const width = slots.length > 10 ? 2 : 1;
  const line = (cells: string[]): string =>
    `   ${cells.map((cell) => cell.padStart(width)).join(" ")}`.trimEnd();
  const numbers = (cells: (string | null)[]): string =>
    line(cells.map((cell, index) => (isSeparator(cell) ? "" : `${index}`)));
  return {
    tray: `${numbers(tray)}\n${line(tray)}`,
    slots: `${line(slots.map(slotText))}\n${numbers(slots.map(({ letter }) => letter))}`,
  };
}

export function placementQuestions<View, Move extends Placement>(
  rowOf: (view: View, move: Move) => RowView,
): Question<View, Move>[] {
  return [
    {
      field: "from",
      prompt: "Please type the number of the letter you wish to move: ",
      refuse: (view, move) => refuseTrayPosition(rowOf(view, move), move.from),
    },
    {
      field: "to",
      prompt: "Please type the number of the letter's destination: ",
      refuse: (view, move) =>
        refuseSlot(
          rowOf(view, move).slots.map(({ letter }) => letter),
          move.to,
        ),
    },
  ];
}
