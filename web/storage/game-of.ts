import { describeGame, type Game } from "../../shared/engine/game.ts";
import { restore } from "../../shared/engine/referee.ts";
import type { GameRecord } from "./record.ts";

export function gameOf({ id, puzzle, moves }: GameRecord): Game {
  return describeGame(id, false, restore(puzzle, moves));
}
