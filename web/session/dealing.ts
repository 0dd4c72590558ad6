import { localDate } from "../../shared/dates.ts";
import type { Puzzle } from "../../shared/engine/model.ts";
import type { Level } from "../../shared/engine/rules.ts";
import { deal } from "../../shared/games/dealers.ts";
import type { GameName } from "../../shared/games/registry.ts";
import { rulesOf } from "../../shared/games/registry.ts";
import { languageFor, preferences } from "../storage/preferences.ts";
import type { GameRecord } from "../storage/record.ts";
import { Unreadable } from "../storage/unreadable.ts";
import { keepUpcoming, upcoming } from "../storage/upcoming.ts";
import { solo as text } from "../text/messages.ts";
import { createGame } from "./new-game.ts";
import { noticeOnNextScreen } from "./notices.ts";
import { summary } from "./summary.ts";

/** The puzzle that was dealt ahead, unless it has turned up since: from the calendar, a friend or an import. */
async function nextPuzzle(game: GameName, level: Level, had: Set<string>): Promise<Puzzle> {
  const ready = upcoming.peek().games[game];
  const language = languageFor(game);
  if (
    ready?.level === level &&
    ready.puzzle.language === language &&
    !had.has(rulesOf(game).solution(ready.puzzle))
  )
    return ready.puzzle;
  return deal(game, { level, language, today: localDate(new Date()), random: Math.random, had });
}

/** So that the next board does not wait for the pack. */
export async function dealAhead(game: GameName): Promise<void> {
  const { level } = preferences.peek();
  keepUpcoming(game, { level, puzzle: await nextPuzzle(game, level, await summary.had()) });
}

export async function dealGame(game: GameName): Promise<GameRecord> {
  const { level } = preferences.peek();
  const had = await summary
    .had()
    .catch((error) => (error instanceof Unreadable ? undefined : Promise.reject(error)));
  const puzzle = await nextPuzzle(game, level, had ?? new Set());
  keepUpcoming(game, undefined);
  // Play goes on without the history, with a word.
  if (!had) noticeOnNextScreen(text.mayRepeat);
  return createGame(puzzle, { source: "dealt", level });
}
