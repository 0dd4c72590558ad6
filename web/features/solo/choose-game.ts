import type { Result } from "../../../shared/api/failure.ts";
import { localDate } from "../../../shared/dates.ts";
import type { GameName } from "../../../shared/games/registry.ts";
import { daily } from "../../../shared/words/daily.ts";
import { createGame } from "../../session/new-game.ts";
import { database } from "../../storage/device.ts";
import { findDailies, findGame } from "../../storage/find-games.ts";
import { languageFor, readPreferences } from "../../storage/preferences.ts";
import { type GameRecord, isBegun, standingDaily } from "../../storage/records.ts";

/**
 * Returns the player's current game, or else today's daily. Returns undefined if the device's clock is set
 * before the first daily. Throws `Unreadable`.
 */
export async function chooseGame(game: GameName): Promise<GameRecord | undefined> {
  const currentId = readPreferences().current[game];
  const current = currentId && (await database.read((transaction) => findGame(transaction, currentId)));
  // A daily or a dealt game is not resumed once the player has switched to another language.
  const isLeft = current && (current.date || current.level) && current.puzzle.language !== languageFor(game);
  if (current && !isLeft && isCurrent(current)) return current;
  const found = await openDaily(game, localDate(new Date()));
  return found.ok ? found.record : undefined;
}

/**
 * Whether the app should reopen this game. A game in progress always qualifies. A finished game qualifies on
 * the day it ended, and an untouched one only if it is today's.
 */
export function isCurrent(record: GameRecord): boolean {
  const { finished, started, date } = record;
  return (!finished && isBegun(record)) || (finished?.date ?? date ?? started.date) === localDate(new Date());
}

/** Returns that daily's game that counts, or else the one played furthest, or else a new one. Throws `Unreadable`. */
export async function openDaily(
  game: GameName,
  date: string,
  language = languageFor(game),
): Promise<Result<{ record: GameRecord }>> {
  // Creating the database is slow, and a first visit does not wait for it: its session looks there afterwards.
  const isFirstVisit = Object.keys(readPreferences().current).length === 0;
  const stored = isFirstVisit
    ? []
    : database.read((transaction) => findDailies(transaction, { game, language, from: date }));
  const [found, records] = await Promise.all([daily(game, date, Date.now(), language), stored]);
  const record = standingDaily(records);
  if (record) return { ok: true, record };
  return found.ok ? { ok: true, record: createGame(found.puzzle, { source: "daily", date }) } : found;
}
