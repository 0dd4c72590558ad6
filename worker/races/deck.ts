import type { Puzzle } from "../../shared/engine/model.ts";
import { rulesOf } from "../../shared/games/registry.ts";
import { puzzleOf } from "../../shared/lists/puzzle.ts";
import { shuffled } from "../../shared/random.ts";
import { dealPuzzle } from "../games/deal.ts";
import { secureRandom } from "../random.ts";
import type { RacePlan } from "./record.ts";

/** A puzzle for each round of a game. */
export type Deck = [Puzzle, ...Puzzle[]];

export function wordOf(puzzle: Puzzle): string {
  return rulesOf(puzzle.game).solution(puzzle);
}

/** Deals a game's puzzles. No word comes twice, and a word in `had` comes again only when a list has no other left. */
export async function dealDeck({ settings, list }: RacePlan, had: string[] = []): Promise<Deck> {
  const { game, level, language, rounds } = settings;
  const deck: Puzzle[] = [];
  if (list) {
    const entries = shuffled(list.entries, secureRandom)
      .sort((one, other) => had.lastIndexOf(one.word) - had.lastIndexOf(other.word))
      .slice(0, rounds);
    deck.push(...shuffled(entries, secureRandom).map((entry) => puzzleOf(list, entry, secureRandom)));
  }
  while (deck.length < rounds)
    deck.push(await dealPuzzle({ game, level, language }, new Set([...had, ...deck.map(wordOf)])));
  return deck as Deck;
}
