import type { GameText } from "../game-text.ts";
import { placementQuestions, rowText, slotText } from "../row/text.ts";
import { chooseRow, type RiddleMove, type RiddleRowView, type RiddleView } from "./rules.ts";

/** As many whole words as fit a terminal of 80 columns. */
const LINE = /\S.{0,78}(?= |$)|\S+/gu;

/** One line a word, tray beside slots, so that six words and the answer fit 24 lines. */
function wordLines(rows: RiddleRowView[]): string[] {
  const width = Math.max(...rows.map(({ slots }) => slots.length));
  const numbers = Array.from({ length: width }, (_, position) => `${position}`);
  const line = (title: string, tray: string[], slots: string[]): string =>
    `${title.padEnd(8)}${tray.join(" ").padEnd(2 * width + 3)}${slots.join("")}`.trimEnd();
  return [
    line(
      "",
      numbers,
      numbers.map((number) => ` ${number} `),
    ),
    ...rows.map(({ tray, slots }, index) =>
      line(
        `Row ${index}:`,
        tray,
        slots.map((slot) => (slot.circled ? `(${slotText(slot)})` : ` ${slotText(slot)} `)),
      ),
    ),
  ];
}

function answerLines(row: RiddleRowView, index: number, pattern: string): string[] {
  const shown = row.slots.map(slotText);
  const title = `Row ${index}, the answer: ${pattern.replace(/_/g, () => shown.shift() ?? "")}`;
  if (row.slots.every(({ letter }) => letter)) return [title];
  const { tray, slots } = rowText(row);
  return [title, row.tray.length > 0 ? tray : "   Circled letters come here when they are placed", "", slots];
}

function board({ guesses, question, pattern, rows }: RiddleView): string {
  const words = rows.slice(0, -1);
  return [
    ...(question.match(LINE) ?? []),
    `   guesses = ${guesses}`,
    "",
    ...wordLines(words),
    "",
    ...rows.slice(-1).flatMap((answer) => answerLines(answer, words.length, pattern)),
  ].join("\n");
}

export const riddleText: GameText<RiddleView, RiddleMove> = {
  about: "Unscramble the words, and their circled letters spell the answer.",
  board,
  questions: [
    {
      field: "row",
      prompt: "Please type the number of the row: ",
      refuse({ rows }, { row }) {
        const chosen = chooseRow(rows, row);
        return chosen.ok ? undefined : chosen.reason;
      },
    },
    ...placementQuestions<RiddleView, RiddleMove>(
      ({ rows }, { row }) => rows[row] ?? { tray: [], slots: [] },
    ),
  ],
};
