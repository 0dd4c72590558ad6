// What the replay of a Jumble or a riddle says.

import { type Game, isPerfect, lettersEarly } from "../../../shared/engine/game.ts";
import { rulesOf } from "../../../shared/games/registry.ts";
import type { RowView } from "../../../shared/games/row/rules.ts";
import { capitals } from "../../../shared/words/alphabets.ts";
import { review as text } from "../../text/messages.ts";
import { letterSlots } from "./letter-slots.ts";
import { spellGuess } from "./narration.ts";

export function retellGame(game: Game): string {
  const { moves, mistakes, hints } = game;
  if (game.status === "lost") {
    const slots = rulesOf(game.game).filledSlots(game.view);
    // Giving up is the only way to lose, and is not counted as a move.
    return text.gaveUp(slots.filter(Boolean).length, slots.length, moves.length - 1, mistakes, hints);
  }
  const whole = isPerfect(game) ? text.perfect(moves.length) : text.imperfect(moves.length, mistakes, hints);
  const early = lettersEarly(game);
  return early > 0 ? text.early(early, whole) : whole;
}

/** `rows` are as they stood before the move. */
export function retellMove(game: Game, index: number, rows: RowView[]): string {
  const move = game.moves[index];
  if (!move || "letter" in move) return "";
  if ("action" in move) return text.actions[move.action];
  const row = "row" in move ? move.row : 0;
  const where = rows.length === 1 ? undefined : row === rows.length - 1 ? "answer" : row + 1;
  const isRight = move.result === "correct";
  if (!("word" in move)) {
    const played = rows[row] ?? { tray: [], slots: [] };
    const letter = capitals(played.tray[move.from] ?? "", game.language);
    return text.placement(letter, isRight, letterSlots(played).indexOf(move.to) + 1, where);
  }
  const word = spellGuess(game, move);
  const early = index === game.moves.length - 1 ? lettersEarly(game) : 0;
  return early > 0 ? text.earlyGuess(word, early) : text.guess(word, isRight, where);
}
