import { trusted } from "../api/failure.ts";
import { isMistake } from "../engine/game.ts";
import type { JudgedMove, Move, Replay } from "../engine/model.ts";
import { extend, failureAt, start } from "../engine/referee.ts";
import type { InAndOutPuzzle } from "../games/in-and-out/rules.ts";
import type { Assessment, Coach } from "./coach.ts";
import { candidates, type Knowledge, knowledgeOf } from "./knowledge.ts";
import { causesOfFall, percentsOf } from "./percents.ts";
import { isCriticism, lastWayBack, type Rating, rate, rateByBoard } from "./rating.ts";
import type { ReviewStep } from "./step.ts";
import { type Verdict, verdictOn } from "./verdict.ts";
import { explain, type Scope } from "./why.ts";

const EXAMPLES = 4;
/** With more possible words than this, a few examples would not help. */
const MOST_FOR_EXAMPLES = 12;
/** A letter that gives away this much of the chance is not sound, whatever words the player had in mind. */
const INEXCUSABLE_REGRET = 0.2;

/** `usual` knows the words that the game deals. `wide` knows a dictionary, where the language has one. */
export interface Coaches {
  usual: Coach;
  wide?: Coach | undefined;
}

export interface ReviewSummary {
  verdict: Verdict;
  /** The usual coach's game on the same word. */
  coach: Replay;
}

function scopeOf(word: string, { usual, wide }: Coaches): Scope {
  if (!(wide ?? usual).knows(word)) return "unknown";
  return wide ? "dictionary" : "dealt";
}

/**
 * Only dealt words are named, because a dictionary holds offensive ones. None is named after a clue, which rules out
 * words that the coach cannot.
 */
function examplesOf(words: string[], known: Knowledge, usual: Coach): string[] {
  if ("clue" in known || words.length === 1 || words.length > MOST_FOR_EXAMPLES) return [];
  return words.filter((word) => usual.knows(word)).slice(0, EXAMPLES);
}

/** The search is narrow, so on the last guess it can prefer a gamble that the safe way back would match. */
function assess(coach: Coach, known: Knowledge): Assessment {
  const outlook = coach.assess(known);
  const advice = lastWayBack(known);
  return advice ? { ...outlook, advice, chance: outlook.chanceWith(advice) } : outlook;
}

function rateLetter(
  letter: string,
  costAGuess: boolean,
  known: Knowledge,
  scope: Scope,
  { usual, wide }: Coaches,
): Rating | undefined {
  if (scope === "unknown") return rateByBoard(letter, known);
  const outlook = assess(wide ?? usual, known);
  const rating = rate(letter, known, outlook);
  // Without a dictionary, a letter that no dealt word allows may still suit a real word.
  if (rating === "wasted") return wide ? rating : (rateByBoard(letter, known) ?? "weak");
  if (!isCriticism(rating)) return rating;
  // The player may have read the word from its clue.
  if ("clue" in known && !costAGuess) return "good";
  if (lastWayBack(known)) return rating;
  const everyday = usual.assess(known);
  // The coach's own play is not faulted, unless it lets a sure win go.
  const isOwnPlay = letter === everyday.advice && outlook.chance < 1;
  if (!isOwnPlay && outlook.chance - outlook.chanceWith(letter) >= INEXCUSABLE_REGRET) return rating;
  // It is no fault to expect an everyday word, where the dictionary has plurals and rare ones too.
  return everyday.words.length > 0 && !isCriticism(rate(letter, known, everyday)) ? "good" : rating;
}

/** Yields one step for each move, in order. Throws on a move that the rules refuse. */
export function* reviewGame(
  puzzle: InAndOutPuzzle,
  moves: Move[],
  coaches: Coaches,
): Generator<ReviewStep, ReviewSummary> {
  const judge = coaches.wide ?? coaches.usual;
  const scope = scopeOf(puzzle.word, coaches);
  const steps: ReviewStep[] = [];
  let game: Replay = { state: start(puzzle), moves: [] };
  for (const move of moves) {
    const known = knowledgeOf(game);
    const outlook = assess(judge, known);
    const extended = extend(game, move);
    game = trusted(extended.ok ? extended : failureAt(steps.length, extended)).log;
    const { status } = game.state;
    const played = game.moves.at(-1) as JudgedMove;
    const chanceAfter =
      status === "playing" ? assess(judge, knowledgeOf(game)).chance : Number(status === "won");
    const letter = "letter" in played ? played.letter : undefined;
    const figures = {
      possible: outlook.words.length,
      possibleAfter: candidates(knowledgeOf(game), outlook.words).length,
      examples: scope === "unknown" ? [] : examplesOf(outlook.words, known, coaches.usual),
      chanceBefore: outlook.chance,
      chanceAfter,
      expected: letter ? outlook.chanceWith(letter) : chanceAfter,
      advice: outlook.advice,
    };
    const rating = letter
      ? rateLetter(letter, isMistake("in-and-out", played), known, scope, coaches)
      : undefined;
    const percents = percentsOf(figures, status === "won");
    const isSound = scope !== "unknown" && rating !== undefined && !isCriticism(rating);
    const step = {
      ...figures,
      rating,
      isCriticised: isCriticism(rating),
      percents,
      fellBy: isSound ? causesOfFall(percents) : [],
      why: explain(game.moves, known, outlook, figures, scope),
    };
    steps.push(step);
    yield step;
  }
  return { verdict: verdictOn(game, steps, scope), coach: coaches.usual.play(puzzle) };
}
