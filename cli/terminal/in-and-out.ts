import { describe } from "../../shared/api/english.ts";
import { Coach } from "../../shared/coach/coach.ts";
import { coachsPack } from "../../shared/coach/pack.ts";
import { withoutResult } from "../../shared/engine/game.ts";
import { isHint } from "../../shared/engine/hints.ts";
import type { Move, Puzzle, State } from "../../shared/engine/model.ts";
import { makePuzzle, play } from "../../shared/engine/parse.ts";
import { start, view } from "../../shared/engine/referee.ts";
import { LOOSE_LANGUAGES } from "../../shared/games/in-and-out/accents.ts";
import type { InAndOutPuzzle, InAndOutView } from "../../shared/games/in-and-out/rules.ts";
import { parseArguments, usageError } from "../arguments.ts";
import { ownPuzzle, parseLetters } from "./letters.ts";
import { playRun } from "./list.ts";
import { type Played, playAsked } from "./moves.ts";
import { boardText, printAfterword, solutionLine } from "./play.ts";
import { ON_TERMINAL, type Prompter, withPrompter } from "./prompter.ts";
import { asksForDeal, dealPuzzle, orUsageError, PUZZLE_OPTIONS } from "./puzzle.ts";

function modeName(state: State): string {
  return (view(state) as InAndOutView).mode.toUpperCase();
}

async function printMove(before: State, { state, move, result }: Played): Promise<void> {
  if (isHint(move))
    console.log(`Hint: ${move.action}. You are in ${modeName(state)} mode\n${await boardText(state)}\n`);
  if (!("letter" in move)) return;
  const [from, to] = [modeName(before), modeName(state)];
  const repeat = result === "repeat" ? `is used in ${from} mode. ` : "";
  const mode = from === to ? `You are in ${to} mode` : `The game turned into ${to} mode`;
  console.log(`Guessed word: ${move.letter} ${repeat}${mode}\n${await boardText(state)}\n`);
}

function printOutcome({ status }: State): void {
  console.log(status === "won" ? "You won the game" : "You lost the game");
}

function withLooseAccents(puzzle: Puzzle): Puzzle {
  if (!LOOSE_LANGUAGES.includes(puzzle.language))
    throw usageError(`--accents needs --language ${LOOSE_LANGUAGES.join(" or ")}`);
  return orUsageError(makePuzzle({ ...puzzle, accents: "loose" })).puzzle;
}

async function playLetters(puzzle: Puzzle, moves: Move[]): Promise<void> {
  let state = start(puzzle);
  console.log(`${await boardText(state)}\n`);
  let unplayed = moves.length;
  for (const move of moves) {
    if (state.status !== "playing") break;
    if ("letter" in move || isHint(move)) unplayed -= 1;
    const played = play(state, move);
    if (played.ok) {
      await printMove(state, played);
      state = played.state;
    } else console.log(`${describe(played.reason)}\n`);
  }
  if (unplayed === 0 && state.status !== "won") console.log("You finished all letters");
  printOutcome(state);
  await printAfterword(state);
}

export async function playByAsking(puzzle: Puzzle, prompter: Prompter): Promise<State> {
  let state = start(puzzle);
  console.log(`${await boardText(state)}\n`);
  while (state.status === "playing") {
    const played = await playAsked(state, prompter);
    await printMove(state, played);
    state = played.state;
  }
  printOutcome(state);
  if (state.status === "lost" && ON_TERMINAL) console.log(solutionLine(state));
  await printAfterword(state);
  return state;
}

async function playAsCoach(puzzle: Puzzle): Promise<void> {
  const { moves } = new Coach(await coachsPack(puzzle.language)).play(puzzle as InAndOutPuzzle);
  await playLetters(puzzle, moves.map(withoutResult));
}

export function playInAndOut(args: string[]): Promise<void> {
  const { options, positionals } = parseArguments(args, {
    ...PUZZLE_OPTIONS,
    coach: "flag",
    accents: ["loose"] as const,
  });
  const [word, ...list] = positionals;
  if (options.coach && list.length > 0) {
    throw usageError("--coach chooses its own letters, so it cannot go with a list");
  }
  return withPrompter(async (prompter) => {
    const ask = (puzzle: Puzzle): Promise<State> => playByAsking(puzzle, prompter);
    if (options.list) return playRun("in-and-out", { ...options, list: options.list }, positionals, ask);
    const asAsked = (puzzle: Puzzle): Puzzle => (options.accents ? withLooseAccents(puzzle) : puzzle);
    const playPuzzle = async (puzzle: Puzzle): Promise<void> => {
      await (options.coach ? playAsCoach : ask)(asAsked(puzzle));
    };
    if (asksForDeal(options, word) || word === undefined) {
      return playPuzzle(await dealPuzzle("in-and-out", options));
    }
    if (list.length === 0) return playPuzzle(ownPuzzle(word, options.language));
    const { puzzle, moves } = parseLetters(word, list.join(" "), options.language);
    await playLetters(asAsked(puzzle), moves);
  });
}
