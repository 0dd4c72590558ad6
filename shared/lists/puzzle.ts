import { trusted } from "../api/failure.ts";
import type { Puzzle } from "../engine/model.ts";
import { makePuzzle } from "../engine/parse.ts";
import { usualAccents } from "../games/in-and-out/accents.ts";
import type { Random } from "../random.ts";
import type { Entry, ListKind } from "./list.ts";
import { cleanScramble } from "./scramble.ts";

/** The puzzle of an entry that has been checked. */
export function puzzleOf(
  { game, language }: ListKind,
  { word, written, clue }: Entry,
  random: Random,
): Puzzle {
  const mixed = game === "jumble" && { scramble: cleanScramble(word, language, random) };
  return trusted(
    makePuzzle({ game, language, word, written, clue, ...mixed, ...usualAccents(game, language) }),
  ).puzzle;
}
