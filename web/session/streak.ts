import { computed, type ReadonlySignal } from "@preact/signals";
import { addDays } from "../../shared/dates.ts";
import type { Game } from "../../shared/engine/game.ts";
import { DEALT_GAMES, dealtLanguage } from "../../shared/games/dealers.ts";
import type { GameName } from "../../shared/games/registry.ts";
import type { Language } from "../../shared/words/alphabets.ts";
import { today } from "../browser/clock.ts";
import { dailyGames, dayOf } from "../storage/day.ts";
import { gameOf } from "../storage/games.ts";
import { live } from "../storage/queries.ts";
import { firstFinished, type GameRecord, isOnTime } from "../storage/records.ts";
import { statsKey } from "../storage/schema.ts";
import { readRecent, streaksOf } from "../storage/stats.ts";
import type { Transaction } from "../storage/transaction.ts";

let shownDaily: GameRecord["puzzle"] | undefined;

const recent = live<{ key: string; dailies: GameRecord[] } | undefined>(async (transaction) => {
  const puzzle = shownDaily;
  return puzzle && { key: statsKey(puzzle), dailies: await readRecent(transaction, puzzle, today.peek()) };
}, undefined);

/** Keeps the latest dailies at hand while one is on screen, so that its ending shows the streak at once. */
export function followDailies(shown: ReadonlySignal<GameRecord | undefined>): void {
  computed(() => shown.value?.date && `${statsKey(shown.value.puzzle)} ${today.value}`).subscribe((key) => {
    shownDaily = key ? shown.peek()?.puzzle : undefined;
    recent.refresh();
  });
}

/**
 * The streak that a finished daily has left, once it is known. One from before yesterday has none to show, since
 * other days have followed it. A component that asks follows it.
 */
export function streakWith(record: GameRecord): number | "uncounted" | "unreadable" | undefined {
  if (!isOnTime(record)) return "uncounted";
  if (`${record.date}` < addDays(today.value, -1)) return undefined;
  const { key, dailies = [] } = recent.value ?? {};
  if (recent.isUnreadable.value) return "unreadable";
  if (key !== statsKey(record.puzzle)) return undefined;
  const all = [...dailies.filter(({ id }) => id !== record.id), record];
  if (firstFinished(all.filter(({ date }) => date === record.date)) !== record) return "uncounted";
  return streaksOf(all, record.puzzle.game, today.value).currentStreak;
}

/** How one of a date's dailies stands. */
export interface DailyResult {
  name: GameName;
  /** Once it has a move. */
  game: Game | undefined;
  seconds: number | undefined;
  streak: number;
}

/** In the tabs' order. A game that the language lacks is among them once it has been played in English. */
export async function readDayResults(
  transaction: Transaction,
  date: string,
  language: Language,
): Promise<DailyResult[]> {
  const results = await Promise.all(
    DEALT_GAMES.map(async (name) => {
      const dailies = await readRecent(
        transaction,
        { game: name, language: dealtLanguage(name, language) },
        date,
      );
      const record = dayOf(dailies, date, language)[name];
      const game = record?.moves.length ? gameOf(record) : undefined;
      return { name, game, seconds: record?.seconds, streak: streaksOf(dailies, name, date).currentStreak };
    }),
  );
  return results.filter(({ name, game }) => game || dailyGames(language, date).includes(name));
}
