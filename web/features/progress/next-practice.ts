import { puzzleOf } from "../../../shared/lists/puzzle.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import type { WordToPractise } from "../../../shared/words/practice.ts";
import { today } from "../../browser/clock.ts";
import { createGame } from "../../session/new-game.ts";
import { database } from "../../storage/device.ts";
import { latestGames } from "../../storage/find-games.ts";
import type { GameRecord } from "../../storage/records.ts";
import { type PlayedAttempt, practiceOf, readRecentGames } from "./recent.ts";

/** Words come in rounds of this size, so that a long absence does not lead to a long session. */
const ROUND = 10;
/** This many unfinished games are searched for a word that was left half played. */
const BEGUN_GAMES = 20;

export interface Practice {
  word: WordToPractise<PlayedAttempt>;
  record: GameRecord;
  /** How many words of this round are still to play, with this one. */
  left: number;
}

/** A practice game is the only kind that is dealt with no level. */
function isPractice({ source, level }: GameRecord): boolean {
  return source === "dealt" && !level;
}

/** The word that has been due longest. Throws `Unreadable`. */
export async function nextPractice(language: Language): Promise<Practice | undefined> {
  const [recent, begun] = await database.read((transaction) =>
    Promise.all([readRecentGames(transaction), latestGames(transaction, "others", "begun", BEGUN_GAMES)]),
  );
  const date = today.peek();
  const ready = practiceOf(recent, language).filter(({ due }) => due <= date);
  const [word] = ready;
  if (!word) return undefined;
  const { missed } = word;
  const halfPlayed = begun
    .filter(isPractice)
    .find(({ puzzle }) => puzzle.language === language && "word" in puzzle && puzzle.word === missed.word);
  const record =
    halfPlayed ??
    createGame(puzzleOf({ game: missed.game, language }, missed, Math.random), {
      source: "dealt",
    });
  const played = recent.filter((each) => isPractice(each) && each.finished?.date === date).length;
  return { word, record, left: Math.min(ready.length, ROUND - (played % ROUND)) };
}
