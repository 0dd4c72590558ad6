import type { Deal } from "../../shared/api/operations.ts";
import type { Puzzle } from "../../shared/engine/model.ts";
import { deal } from "../../shared/games/dealers.ts";
import { oldestCurrentDate } from "../../shared/words/daily.ts";
import { secureRandom } from "../random.ts";

export function dealPuzzle(
  { game, level = "normal", language }: Deal,
  had = new Set<string>(),
): Promise<Puzzle> {
  // The client's zone is unknown, so a daily counts as past only once it is past everywhere.
  return deal(game, { level, language, today: oldestCurrentDate(Date.now()), random: secureRandom, had });
}
