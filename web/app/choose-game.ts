import { daily } from "../../shared/daily.ts";
import { localDate } from "../../shared/dates.ts";
import type { Result } from "../../shared/failure.ts";
import type { GameName } from "../../shared/registry.ts";
import { isFirstVisit, preferences } from "../storage/preferences.ts";
import { firstFinished, type GameRecord } from "../storage/record.ts";
import { library } from "./device.ts";
import { createGame, dealGame } from "./new-game.ts";

/** The game in progress, else today's daily if it is unplayed, else a new one. */
export async function chooseGame(game: GameName): Promise<GameRecord> {
  const today = localDate(new Date());
  const currentId = preferences.peek().current[game];
  const current = currentId && (await library.get(currentId));
  if (current && isInProgress(current)) return current;
  // It is refused on a device whose clock is set before the first daily.
  const found = await openDaily(game, today);
  return found.ok && !found.record.finished ? found.record : dealGame(game);
}

/** A board that was only looked at does not hold up the next day's daily, and a past daily not even today's. */
export function isInProgress({ finished, moves, started, date }: GameRecord): boolean {
  return !finished && (moves.length > 0 || (date ?? started.date) === localDate(new Date()));
}

/** The game of that daily that counts, else the furthest played, else a new one. */
export async function openDaily(game: GameName, date: string): Promise<Result<{ record: GameRecord }>> {
  // Creating the database is slow, and on a first visit it has nothing to tell.
  const stored = isFirstVisit() ? [] : library.find({ game, date });
  const [found, records] = await Promise.all([daily(game, date, Date.now()), stored]);
  const [furthest] = records.sort((one, other) => other.moves.length - one.moves.length);
  const record = firstFinished(records) ?? furthest;
  if (record) return { ok: true, record };
  return found.ok ? { ok: true, record: createGame(found.puzzle, { source: "daily", date }) } : found;
}
