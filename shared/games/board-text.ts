import { printable } from "../api/quote.ts";
import type { View } from "../engine/model.ts";
import { isObject } from "../engine/shape.ts";
import type { GameName } from "./names.ts";
import { textOf } from "./texts.ts";

/** A puzzle's or a view's `rows`, where a game of several words keeps them. Other games have none. */
export function wordRows(whole: object): Record<string, unknown>[] {
  return "rows" in whole && Array.isArray(whole.rows) ? whole.rows.filter(isObject) : [];
}

function clueLine(title: string, word: object): string[] {
  return "clue" in word ? [`${title}: ${word.clue ?? "there is none for this word"}`] : [];
}

/** The board and its clues, for the terminal and `text/plain`. */
export function boardWithClues(game: GameName, view: View): string {
  return [
    ...textOf(game).board(view).split("\n"),
    ...clueLine("Clue", view),
    ...wordRows(view).flatMap((row, index) => clueLine(`Clue for row ${index}`, row)),
  ]
    .map(printable)
    .join("\n");
}
