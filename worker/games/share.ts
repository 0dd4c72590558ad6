import type { Game } from "../../shared/engine/game.ts";
import { GAME_TITLES } from "../../shared/games/registry.ts";
import { describeResult } from "../../shared/share/result-line.ts";
import { shareText } from "../../shared/share/share-text.ts";
import type { Wording } from "../../shared/share/wording.ts";
import { count, resultWords, shareHeading } from "../../shared/text/en/results.ts";
import { ALPHABETS } from "../../shared/words/alphabets.ts";

const ENGLISH: Wording = {
  results: resultWords,
  // The app has these two with Climb's board, which must not wait for the words of an ending.
  climb: {
    height: (words, all) => `${words} of ${count(all, "word", "words")}`,
    livesLeft: (left) => `${count(left, "life", "lives")} left`,
  },
};

/** What the app in English shares of a finished game. It has no time, which only a device measures. */
export function shareOf(game: Game, origin: string): string {
  const heading = shareHeading(GAME_TITLES[game.game], game.date);
  const language = game.language === "en" ? "" : ` · ${ALPHABETS[game.language].name}`;
  return shareText(game, heading + language, describeResult(game, ENGLISH), origin);
}
