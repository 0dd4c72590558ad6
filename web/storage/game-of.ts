import { restore } from "../../shared/engine/engine.ts";
import { describeGame, type Game } from "../../shared/engine/game.ts";
import { rulesOf } from "../../shared/games/registry.ts";
import type { GameRecord } from "./record.ts";

export function gameOf({ id, puzzle, moves }: GameRecord): Game {
  return describeGame(rulesOf(puzzle.game), id, false, restore(puzzle, moves));
}
