import { type Game, isMistake, isWonGamble, lettersEarly } from "../engine/game.ts";
import { isHint } from "../engine/hints.ts";
import { isClimb } from "../games/climb/steps.ts";
import { dailyPath } from "../links/daily-path.ts";
import { challengePath } from "../links/fragment.ts";
import { climbPicture } from "./climb-picture.ts";

const MAX_MARKS = 40;
/** A chat's bubble fits this many marks in one line. */
export const ROW = 10;

/** A mark for each move, up to `most`. */
function marksOf(game: Game, most: number): string[] {
  const marks = game.moves.map((move, index) => {
    if (move.result === "gave-up") return "🏳️";
    if (isHint(move)) return "💡";
    if (isWonGamble(game.moves, index)) return "🎲";
    if ("word" in move && move.result === "correct")
      return index === game.moves.length - 1 && lettersEarly(game) > 0 ? "⚡" : "🎯";
    return isMistake(game.game, move) ? "🔸" : "🟦";
  });
  // The last mark tells how it ended, so a long game loses its middle.
  return marks.length > most ? [...marks.slice(0, most - 2), "…", ...marks.slice(-1)] : marks;
}

export function pictureOf(game: Game, mostMarks: number): string {
  if (isClimb(game)) return climbPicture(game);
  const marks = marksOf(game, mostMarks);
  return [0, 1, 2, 3]
    .map((row) => marks.slice(row * ROW, (row + 1) * ROW).join(""))
    .filter(Boolean)
    .join("\n");
}

/** A finished game in a few lines that hold no letter of it, and a link to play the same puzzle. */
export function shareText(game: Game, heading: string, resultLine: string, origin: string): string {
  const { date, puzzle } = game;
  const path = date ? dailyPath(game.game, game.language, date) : puzzle && challengePath(puzzle);
  return [heading, resultLine, pictureOf(game, MAX_MARKS), origin + (path ?? "")].join("\n");
}
