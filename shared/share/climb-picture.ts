import { type Game, isMistake } from "../engine/game.ts";
import { movesByStep } from "../games/climb/steps.ts";

const SKY = "🟦";

/** A mark for each word: solved cleanly, solved with mistakes, the one that ended the climb, or never reached. */
function marksOf(game: Game<"climb">): string[] {
  const { steps, climbed } = game.view;
  const played = movesByStep(game).map((moves, step) => {
    if (step === climbed.length) return "❌";
    return moves.some((move) => isMistake("climb", move)) ? "🟨" : "🟩";
  });
  return Array.from({ length: steps }, (_, step) => played[step] ?? "⬜");
}

/** A climb as a mountain of squares, which its words wind up from the bottom left. Sixteen make rows of 7, 5, 3 and 1. */
export function climbPicture(game: Game<"climb">): string {
  const marks = marksOf(game);
  const width = 2 * Math.ceil(Math.sqrt(marks.length)) - 1;
  const rows: string[] = [];
  for (let level = 0; marks.length > 0; level++) {
    const taken = marks.splice(0, width - 2 * level);
    const row = Array.from({ length: width }, (_, index) => taken[index - level] ?? SKY);
    rows.unshift((level % 2 ? row.reverse() : row).join(""));
  }
  return rows.join("\n");
}
