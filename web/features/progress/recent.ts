// The latest games give the charts of the last weeks and the words to practise.
import { addDays } from "../../../shared/dates.ts";
import { countWonGambles, type Game } from "../../../shared/engine/game.ts";
import type { JudgedMove } from "../../../shared/engine/model.ts";
import { dealtLanguage } from "../../../shared/games/dealers.ts";
import type { Entry, ListGame } from "../../../shared/lists/list.ts";
import { mondayOf } from "../../../shared/people/group.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import { type Attempt, type WordToPractise, wordsToPractise } from "../../../shared/words/practice.ts";
import { latestGames } from "../../storage/find-games.ts";
import { gameOf } from "../../storage/games.ts";
import { firstFinished, type GameRecord } from "../../storage/records.ts";
import { type Category, categoryOf } from "../../storage/schema.ts";
import { familiesOf } from "../../storage/stats.ts";
import type { Transaction } from "../../storage/transaction.ts";
import { playedWords, wentWell } from "./played-words.ts";

/** How many games of each category are read, however long the history is. */
export const RECENT_GAMES = 500;
const WEEKS = 6;
/** This many bars fit side by side on a small phone. */
const MAX_CLIMBS = 12;

/** Returns the latest finished games, with the earliest first. */
export async function readRecentGames(transaction: Transaction): Promise<GameRecord[]> {
  const pages = await Promise.all([
    latestGames(transaction, "dailies", "finished", RECENT_GAMES),
    latestGames(transaction, "others", "finished", RECENT_GAMES),
  ]);
  // The id breaks a tie, so that every device has the same order.
  const order = ({ finished, id }: GameRecord): string => `${finished?.at} ${id}`;
  return pages.flat().sort((one, other) => (order(one) < order(other) ? -1 : 1));
}

export type PlayedAttempt = Attempt & Entry & { game: ListGame };

export function attemptsIn(record: GameRecord): PlayedAttempt[] {
  const { finished } = record;
  if (!finished) return [];
  return playedWords(gameOf(record)).map((played) => ({
    game: played.game,
    word: played.word,
    ...(played.written && { written: played.written }),
    ...(played.clue && { clue: played.clue }),
    date: finished.date,
    wentWell: wentWell(played),
  }));
}

/**
 * Words from lists and challenges are left out, since they may be names. Spell's words are there to be
 * learnt, so they stay.
 */
function isWorthPractising({ source, puzzle }: GameRecord): boolean {
  return source === "daily" || source === "dealt" || puzzle.game === "spell";
}

export function practiceOf(recent: GameRecord[], language: Language): WordToPractise<PlayedAttempt>[] {
  return wordsToPractise(
    // Older games may have been read for only one category, so a later success with a word could be missing.
    recent
      .slice(-RECENT_GAMES)
      .filter((record) => isWorthPractising(record) && record.puzzle.language === language)
      .flatMap(attemptsIn),
  );
}

export interface Week {
  monday: string;
  /** The games whose mistakes can be compared: no climb, and none that was given up. */
  games: number;
  mistakes: number;
  gambles: number;
  gamblesWon: number;
}

export interface Climb {
  date: string;
  words: number;
  steps: number;
}

export interface LastWeeks {
  weeks: Week[];
  climbs: Climb[];
}

/** A gamble is a letter that was new to the word, played in OUT. */
function countGambles(moves: JudgedMove[]): number {
  const letters = moves.map((move) => "letter" in move && move.letter);
  return moves.filter(
    ({ result }, index) =>
      (result === "clear" || result === "caught") && letters.indexOf(letters[index] ?? false) === index,
  ).length;
}

function sum<Item>(items: Item[], amountOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

function weekOf(monday: string, games: Game[]): Week {
  const comparable = games.filter(
    ({ game, moves }) => game !== "climb" && moves.at(-1)?.result !== "gave-up",
  );
  const words = games.flatMap(playedWords);
  return {
    monday,
    games: comparable.length,
    mistakes: sum(comparable, ({ mistakes }) => mistakes),
    gambles: sum(words, ({ moves }) => countGambles(moves)),
    gamblesWon: sum(words, ({ moves }) => countWonGambles(moves)),
  };
}

export function lastWeeksOf(
  recent: GameRecord[],
  category: Category,
  language: Language,
  today: string,
): LastWeeks {
  const first = addDays(mondayOf(today), -7 * (WEEKS - 1));
  const mondays = Array.from({ length: WEEKS }, (_, week) => addDays(first, 7 * week));
  const shown = recent.filter(
    (record) =>
      categoryOf(record) === category &&
      record.puzzle.language === dealtLanguage(record.puzzle.game, language),
  );
  const played = familiesOf(shown).flatMap((family) => {
    const record = firstFinished(family);
    const date = record?.finished?.date;
    return date && date >= first ? { date, game: gameOf(record) } : [];
  });
  return {
    weeks: mondays.map((monday) =>
      weekOf(
        monday,
        played.flatMap(({ date, game }) => (mondayOf(date) === monday ? game : [])),
      ),
    ),
    climbs: played
      .flatMap(({ date, game: { view } }) =>
        "climbed" in view ? { date, words: view.climbed.length, steps: view.steps } : [],
      )
      .slice(-MAX_CLIMBS),
  };
}
