import { localDate } from "../../shared/dates.ts";
import type { Puzzle } from "../../shared/engine/model.ts";
import type { Level } from "../../shared/engine/rules.ts";
import { deal } from "../../shared/games/dealers.ts";
import type { GameName } from "../../shared/games/registry.ts";
import { database } from "../storage/device.ts";
import { solutionsOf } from "../storage/games.ts";
import { languageFor, preferences } from "../storage/preferences.ts";
import type { GameRecord } from "../storage/records.ts";
import { Note, type Transaction, Unreadable } from "../storage/transaction.ts";
import { solo as text } from "../text/messages.ts";
import { createGame } from "./new-game.ts";
import { noticeOnNextScreen } from "./notices.ts";

type DealtAhead = { level: Level; puzzle: Puzzle };

/** For each game, the puzzle that comes next. */
const DEALT_AHEAD = new Note<Partial<Record<GameName, DealtAhead>>>("dealt ahead", {});

/** The solution of every puzzle that the device has had. Throws `Unreadable`. */
export async function readSolutions(): Promise<Set<string>> {
  return new Set(await database.read((transaction) => transaction.keys("solutions")));
}

/** The puzzle that was dealt ahead, unless it has turned up since: from the calendar, a friend or an import. */
async function readAhead(
  transaction: Transaction,
  game: GameName,
  level: Level,
): Promise<Puzzle | undefined> {
  const ready = (await DEALT_AHEAD.read(transaction))[game];
  if (ready?.level !== level || ready.puzzle.language !== languageFor(game)) return undefined;
  const had = await transaction.getMany("solutions", solutionsOf(ready.puzzle));
  return had.length > 0 ? undefined : ready.puzzle;
}

function dealFresh(game: GameName, level: Level, had: Set<string>): Promise<Puzzle> {
  return deal(game, {
    level,
    language: languageFor(game),
    today: localDate(new Date()),
    random: Math.random,
    had,
  });
}

/** Throws `Unreadable`. */
async function nextPuzzle(game: GameName, level: Level): Promise<Puzzle> {
  const ready = await database.read((transaction) => readAhead(transaction, game, level));
  return ready ?? dealFresh(game, level, await readSolutions());
}

/** Deals and stores the next puzzle, so that its board does not wait for the pack. */
export async function dealAhead(game: GameName): Promise<void> {
  const { level } = preferences.peek();
  const dealt = { level, puzzle: await nextPuzzle(game, level) };
  await database.write((transaction) =>
    DEALT_AHEAD.change(transaction, (games) => ({ ...games, [game]: dealt })),
  );
}

/** Once it is stored, the puzzle has been had, and so is not dealt again. */
export async function dealGame(game: GameName): Promise<GameRecord> {
  const { level } = preferences.peek();
  const puzzle = await nextPuzzle(game, level).catch((error) => {
    if (!(error instanceof Unreadable)) throw error;
    // Without the history a word may come twice, and the player is told so.
    noticeOnNextScreen(text.mayRepeat);
    return dealFresh(game, level, new Set());
  });
  return createGame(puzzle, { source: "dealt", level });
}
