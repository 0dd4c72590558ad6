import { trusted } from "../api/failure.ts";
import type { JudgedMove, Move, Replay } from "../engine/model.ts";
import { extend, failureAt, start } from "../engine/referee.ts";
import type { InAndOutPuzzle } from "../games/in-and-out/rules.ts";
import { Coach } from "./coach.ts";
import { candidates, knowledgeOf } from "./knowledge.ts";
import { rate, rateByBoard } from "./rating.ts";
import type { ReviewStep } from "./step.ts";
import { type Verdict, verdictOn } from "./verdict.ts";
import { explain } from "./why.ts";

const EXAMPLES = 5;

export interface ReviewSummary {
  verdict: Verdict;
  /** The coach's game on the same word. */
  coach: Replay;
}

/** Spread over the list, so that they do not all start alike. */
function examplesOf(words: string[]): string[] {
  const count = Math.min(EXAMPLES, words.length);
  return Array.from({ length: count }, (_, index) => words[Math.floor((index * words.length) / count)] ?? "");
}

/** One step for each move, in order. `pack` is the words of the puzzle's language. Throws on a move that the rules refuse. */
export function* reviewGame(
  puzzle: InAndOutPuzzle,
  moves: Move[],
  pack: string[],
): Generator<ReviewStep, ReviewSummary> {
  const coach = new Coach(pack);
  const inPack = pack.includes(puzzle.word);
  const steps: ReviewStep[] = [];
  let game: Replay = { state: start(puzzle), moves: [] };
  for (const move of moves) {
    const known = knowledgeOf(game);
    const outlook = coach.assess(known);
    const extended = extend(game, move);
    game = trusted(extended.ok ? extended : failureAt(steps.length, extended)).log;
    const { status } = game.state;
    const played = game.moves.at(-1) as JudgedMove;
    const chanceAfter =
      status === "playing" ? coach.assess(knowledgeOf(game)).chance : Number(status === "won");
    const letter = "letter" in played ? played.letter : undefined;
    const figures = {
      possible: outlook.words.length,
      possibleAfter: candidates(knowledgeOf(game), outlook.words).length,
      examples: examplesOf(outlook.words),
      chanceBefore: outlook.chance,
      chanceAfter,
      expected: letter ? outlook.chanceWith(letter) : chanceAfter,
      advice: outlook.advice,
    };
    const step = {
      ...figures,
      rating: letter
        ? inPack
          ? rate(letter, known, outlook, figures)
          : rateByBoard(letter, known)
        : undefined,
      why: explain(game.moves, known, outlook, figures, inPack),
    };
    steps.push(step);
    yield step;
  }
  return { verdict: verdictOn(game, steps, inPack), coach: coach.play(puzzle) };
}
