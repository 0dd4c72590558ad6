import { printable, quote } from "../../shared/api/quote.ts";
import { lettersEarly } from "../../shared/engine/game.ts";
import type { Puzzle, ResultCode, State } from "../../shared/engine/model.ts";
import { start, view } from "../../shared/engine/referee.ts";
import { writtenAnswer } from "../../shared/games/answer.ts";
import type { GameName } from "../../shared/games/registry.ts";
import { boardWithClues, wordRows } from "../../shared/games/texts.ts";
import { LANGUAGES } from "../../shared/words/alphabets.ts";
import { loadMeanings } from "../../shared/words/meanings.ts";
import { type Arguments, parseArguments, usageError } from "../arguments.ts";
import { playAsked } from "./moves.ts";
import { ON_TERMINAL, type Prompter, withPrompter } from "./prompter.ts";
import { DEAL_OPTIONS, dealPuzzle } from "./puzzle.ts";

export async function boardText(state: State): Promise<string> {
  const hasClue = state.hints.some(({ action }) => action === "clue");
  return boardWithClues(
    state.puzzle.game,
    view(state, hasClue ? await loadMeanings(state.puzzle.language) : undefined),
  );
}

export function solutionLine({ puzzle }: State): string {
  return `The ${"word" in puzzle ? "word" : "answer"} was: ${printable(writtenAnswer(puzzle))}`;
}

/** What follows every game's outcome: the count of hints and, for a person at a terminal, what the words mean. */
export async function printAfterword({ puzzle, hints }: State): Promise<void> {
  if (hints.length > 0) console.log(`You used ${hints.length} ${hints.length === 1 ? "hint" : "hints"}`);
  if (!ON_TERMINAL) return;
  const meaningOf = await loadMeanings(puzzle.language);
  const words = [puzzle, ...wordRows(puzzle)].flatMap((each) => ("word" in each ? String(each.word) : []));
  for (const word of words) {
    const meaning = meaningOf(word);
    if (meaning) console.log(`Meaning of ${word}: ${meaning}`);
  }
}

export function resultWord(result: ResultCode): string {
  return `${result.charAt(0).toUpperCase()}${result.slice(1)}!`;
}

async function closingText(state: State): Promise<string> {
  if (state.status === "lost") return `You lost the game\n${solutionLine(state)}`;
  const guesses = state.moveCount - state.hints.length;
  const early = lettersEarly({ status: state.status, view: view(state) });
  const feat = early > 0 ? `\nYou solved it early, with ${early} of its letters still to collect` : "";
  // Programs read this line, so it says "guesses" even of one.
  return `Congratulations!  You completed the puzzle in ${guesses} guesses!${feat}\n\n${await boardText(state)}`;
}

/** Plays any game in Jumble's manner, from its board as text and its questions. */
export async function playToEnd(puzzle: Puzzle, prompter: Prompter): Promise<State> {
  let state = start(puzzle);
  while (state.status === "playing") {
    console.log(`\n${await boardText(state)}\n`);
    const { move, result, state: next } = await playAsked(state, prompter);
    if (!("action" in move)) console.log(resultWord(result));
    state = next;
  }
  console.log(`\n${await closingText(state)}`);
  await printAfterword(state);
  return state;
}

export async function playPuzzle(puzzle: Puzzle, prompter: Prompter): Promise<void> {
  await playToEnd(puzzle, prompter);
  console.log();
  await prompter.askOrEnd("Press the Enter key to finish.");
}

export const DEALT_OPTIONS = { ...DEAL_OPTIONS, language: LANGUAGES };

/** Deals the puzzle of a command that takes no word of the player's own. */
export function dealFromArguments(
  game: GameName,
  { options, positionals: [extra] }: Arguments<typeof DEALT_OPTIONS>,
): Promise<Puzzle> {
  if (extra !== undefined) {
    throw usageError(`${game} deals its puzzle, so it cannot take ${quote(extra)}: see pocketword --help`);
  }
  return dealPuzzle(game, options);
}

/** The command of every game that has none of its own. */
export async function playDealt(game: GameName, args: string[]): Promise<void> {
  const puzzle = await dealFromArguments(game, parseArguments(args, DEALT_OPTIONS));
  await withPrompter((prompter) => playPuzzle(puzzle, prompter));
}
