import { trusted } from "../api/failure.ts";
import type { Puzzle } from "../engine/model.ts";
import { makePuzzle } from "../engine/parse.ts";
import { usualAccents } from "../games/in-and-out/accents.ts";
import { MAX_JUMBLED } from "../games/jumble/parse.ts";
import type { Random } from "../random.ts";
import { lettersOf } from "../words/phrase.ts";
import type { Entry, ListGame, ListKind } from "./list.ts";
import { cleanScramble } from "./scramble.ts";

/** The game that a word is played as. One that is too long for Jumble's tray is an In And Out. */
export function gameFor({ word }: Entry, wanted: ListGame): ListGame {
  return wanted === "jumble" && lettersOf(word).length > MAX_JUMBLED ? "in-and-out" : wanted;
}

/** The puzzle of an entry that has been checked. */
export function puzzleOf({ game: wanted, language }: ListKind, entry: Entry, random: Random): Puzzle {
  const { word, written, clue } = entry;
  const game = gameFor(entry, wanted);
  const mixed = game === "jumble" && { scramble: cleanScramble(word, language, random) };
  const input = { game, language, word, written, clue, ...mixed, ...usualAccents(game, language) };
  return trusted(makePuzzle(input)).puzzle;
}
