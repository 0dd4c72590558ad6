import { localDate } from "../../shared/dates.ts";
import { deal } from "../../shared/deal.ts";
import type { Puzzle } from "../../shared/engine.ts";
import type { GameName } from "../../shared/registry.ts";
import type { Level } from "../../shared/rules.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import type { GameRecord } from "../storage/record.ts";
import { library, notice } from "./device.ts";
import { go } from "./navigation.ts";
import { dealGame, solutionsOf } from "./new-game.ts";

export async function dealUnseen(game: GameName, level: Level): Promise<Puzzle> {
  const had = solutionsOf(await library.find());
  return deal(game, { level, today: localDate(new Date()), random: Math.random, had });
}

/** Dealing reads the pack and the whole history, so it is done ahead, and the next board waits for neither. */
export async function dealAhead(game: GameName): Promise<void> {
  const { level, upcoming } = preferences.peek();
  if (upcoming[game]?.level === level) return;
  const puzzle = await dealUnseen(game, level);
  prefer({ upcoming: { ...preferences.peek().upcoming, [game]: { level, puzzle } } });
}

export function showGame({ id, puzzle }: GameRecord, replace = false): void {
  go(`/${puzzle.game}`, { gameId: id, replace });
}

export async function playAnother(game: GameName): Promise<void> {
  try {
    showGame(await dealGame(game), true);
  } catch {
    notice.value = "The words have not been downloaded yet. Reload when you are online.";
  }
}
