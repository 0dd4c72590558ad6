import { LEVELS } from "../shared/engine/rules.ts";
import { DEALT_GAMES } from "../shared/games/dealers.ts";
import { GAME_TITLES, type GameName } from "../shared/games/registry.ts";
import { LAYOUTS } from "../shared/lists/list.ts";
import { LANGUAGES } from "../shared/words/alphabets.ts";
import { DEFAULT_HOST, DEFAULT_PORT } from "./serve/command.ts";

/** A game that is not described here gets a plain line. */
const USAGE: Partial<Record<GameName, string>> = {
  "in-and-out": `  pocketword in-and-out [WORD [LETTERS]]   Hangman with two modes. Deals a word when none is given,
                                           and asks for letters when there is no list (c,e,y)`,
  jumble: `  pocketword jumble [WORD]                 Move scrambled letters to their slots. Asks for the word
                                           when none is given`,
  riddle: `  pocketword riddle [QUESTION ANSWER]      Solve jumbles whose circled letters answer a question.
                                           Deals a riddle when none is given`,
  climb: "  pocketword climb                         Climb a ladder of words on one pool of lives",
};

function usageOf(game: GameName): string {
  return USAGE[game] ?? `  pocketword ${game.padEnd(29)} Play ${GAME_TITLES[game]}`;
}

export const HELP = `Usage:
${DEALT_GAMES.map(usageOf).join("\n")}
  pocketword spell WORD                    A spelling test: the word is shown, covered and then typed
  pocketword list FILE                     Print a CSV, text or .xlsx file of words and clues as it is read
  pocketword serve                         Serve the app and the API

Games:
  --daily [DATE]       Today's puzzle, or that of a date such as 2026-03-09
  --language CODE      The word's language: ${LANGUAGES.join(", ")} (default: en for a dealt word,
                       and for your own the first that fits). Dealt riddles are in English
  --list FILE          Play a file's words in In And Out, Jumble or Spell, or as a Climb
  --layout LAYOUT      How a list's file is read: ${LAYOUTS.join(", ")}
  --header yes|no      Whether that file's first row names its columns
  --json               With list, print an array of lists
  --random             Deal a puzzle
  --level LEVEL        Deal one of this level: ${LEVELS.join(", ")} (default: normal)
  --accents loose      In a Spanish or French In And Out of your own, o also finds ó
  --coach              Print the coach's game of In And Out, in place of playing
  --scramble LETTERS   Jumble's tray, in this order
  A WORD may be a phrase, in quotes: "ice cream"
  In place of a move, type /clue for a clue, /reveal for a letter, or /give-up to end the game.
  In a riddle a hint is for one row: /clue 2
  Guess a whole word in Jumble with /word chemical, and in a riddle with /word 4 spare time

Serve:
  --port PORT          Default: ${DEFAULT_PORT}. 0 picks a free one
  --host HOST          Default: ${DEFAULT_HOST}. 0.0.0.0 lets a phone on your network in
  --data DIR           Where games are kept (default on Linux: ~/.local/share/pocketword)
  --trust-proxy        Take the player's address, and https, from the proxy in front
  --no-rate-limit      Let one address start any number of games, for load tests

  --help, --version`;
