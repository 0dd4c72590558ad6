import type { Language } from "../../../shared/alphabets.ts";
import { countMistakes, type Game } from "../../../shared/game.ts";
import type { Placement, RowView } from "../../../shared/games/row.ts";
import { capitals, count } from "../../ui/wording.ts";
import type { Narration } from "../index.ts";

export function score({ game, moves }: Game, guesses: number): string {
  return `${count(guesses, "guess", "guesses")} · ${count(countMistakes(game, moves), "mistake")}`;
}

export const BOUNCE_TIP: Narration["tip"] = {
  id: "row/incorrect",
  text: "Try again: you cannot lose.",
};

/** `row` is as the move left it. */
export function describePlacement(
  row: RowView,
  move: Placement & { result: string },
  language: Language,
): string {
  return move.result === "correct"
    ? `${capitals(row.slots[move.to]?.letter ?? "", language)} fits.`
    : `${capitals(row.tray[move.from] ?? "", language)} does not go there.`;
}
