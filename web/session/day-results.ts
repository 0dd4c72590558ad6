import type { Game } from "../../shared/engine/game.ts";
import type { GameName } from "../../shared/games/registry.ts";
import type { Language } from "../../shared/words/alphabets.ts";
import { dailyGames, dayOf } from "../storage/day.ts";
import { gameOf } from "../storage/game-of.ts";
import { library } from "./device.ts";
import { readStreak } from "./streak.ts";

/** How one of a date's dailies stands. */
export interface DailyResult {
  name: GameName;
  /** Once it has a move. */
  game: Game | undefined;
  seconds: number | undefined;
  streak: number;
}

/** In the tabs' order. Throws `Unreadable`. */
export function readDayResults(date: string, language: Language): Promise<DailyResult[]> {
  return Promise.all(
    dailyGames(language).map(async (name) => {
      const record = dayOf(await library.find({ game: name, from: date, to: date }), date, language)[name];
      const game = record?.moves.length ? gameOf(record) : undefined;
      return { name, game, seconds: record?.seconds, streak: await readStreak(name, language, date) };
    }),
  );
}
