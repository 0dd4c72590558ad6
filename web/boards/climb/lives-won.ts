// Which moves won a life. The view has only the total.
import { countMistakes, type Game } from "../../../shared/engine/game.ts";
import type { JudgedMove } from "../../../shared/engine/model.ts";
import { CLIMB } from "../../../shared/games/climb/config.ts";
import { goldLetters } from "../../../shared/games/climb/rules.ts";
import { movesByStep } from "../../../shared/games/climb/steps.ts";
import type { Language } from "../../../shared/words/alphabets.ts";

/** Whether the last of a step's moves ruled out a letter that was gold. */
export function wonGold({ moves, language }: { moves: JudgedMove[]; language: Language }): boolean {
  const played = moves.flatMap((move) => ("letter" in move ? move.letter : []));
  const last = played.pop() ?? "";
  return moves.at(-1)?.result === "clear" && goldLetters(played, language).includes(last);
}

/** Whether the word before the current step won a life, which it does unless the lives were full. */
export function wonReward(game: Game<"climb">): boolean {
  const { view, language } = game;
  const moves = movesByStep(game).at(-2) ?? [];
  const lost = countMistakes("climb", moves) + moves.filter(({ result }) => result === "revealed").length;
  const won = moves.filter((_, index) => wonGold({ moves: moves.slice(0, index + 1), language })).length;
  return (view.climbed.at(-2)?.lives ?? CLIMB.lives) - lost + won < CLIMB.maxLives;
}
