import type { View } from "./engine.ts";
import { type GameName, rulesOf } from "./registry.ts";

function clueLine(title: string, clue: string | null | undefined): string[] {
  return clue === undefined ? [] : [`${title}: ${clue ?? "there is none for this word"}`];
}

/** The board and its clues, for the terminal and `text/plain`. It is apart from the rules, which the app loads. */
export function boardWithClues(game: GameName, view: View): string {
  const clues =
    "rows" in view
      ? view.rows.flatMap(({ clue }, row) => clueLine(`Clue for row ${row}`, clue))
      : clueLine("Clue", view.clue);
  return [rulesOf(game).text(view), ...clues].join("\n");
}
