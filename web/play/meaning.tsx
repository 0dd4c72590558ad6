import type { VNode } from "preact";
import type { Game } from "../../shared/game.ts";
import { rulesOf } from "../../shared/registry.ts";
import { useMeanings } from "./meanings.ts";

/** What the word of a finished game means. A riddle's answer is a pun, which no dictionary explains. */
export function Meaning({ game: { puzzle } }: { game: Pick<Game, "puzzle"> }): VNode | null {
  const isWord = puzzle?.language === "en" && "word" in puzzle;
  const meaningOf = useMeanings(isWord);
  const meaning = isWord && meaningOf?.(rulesOf(puzzle.game).solution(puzzle));
  return meaning ? <p class="meaning">{meaning}</p> : null;
}
