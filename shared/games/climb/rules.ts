import { fail, type Result } from "../../api/failure.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Language } from "../../words/alphabets.ts";
import type { Accents } from "../in-and-out/accents.ts";
import { type InAndOutTypes, inAndOut } from "../in-and-out/rules.ts";
import { type JumbleTypes, jumble } from "../jumble/rules.ts";
import { CLIMB, COMMONEST_FIRST } from "./config.ts";

type StepTypes = InAndOutTypes | JumbleTypes;
export type StepPuzzle = StepTypes["puzzle"];
export type StepGame = StepPuzzle["game"];

/** A step's puzzle, less what the climb says for all its steps. */
export type Step =
  Omit<InAndOutTypes["puzzle"], "language" | "accents"> | Omit<JumbleTypes["puzzle"], "language">;

export interface ClimbPuzzle extends Accents {
  game: "climb";
  language: Language;
  steps: Step[];
}

/** A step that was solved: how many moves of the log it took, and the lives that were left after its reward. */
export interface Climbed {
  game: StepGame;
  word: string;
  written?: string;
  moves: number;
  lives: number;
}

interface ClimbPosition {
  step: number;
  lives: number;
  clues: number;
  climbed: Climbed[];
  current: StepTypes["position"];
  /** What the current step has taken so far. */
  taken: { moves: number; clue: number; reveal: number };
}

export interface ClimbView {
  step: number;
  steps: number;
  lives: number;
  /** Empty unless the current step is in OUT. */
  gold: string[];
  /** How many clues are left. */
  clues: number;
  /** How many reveals the current step has had. */
  reveals: number;
  climbed: Climbed[];
  currentGame: StepGame;
  current: StepTypes["view"];
}

export interface ClimbTypes {
  puzzle: ClimbPuzzle;
  move: StepTypes["move"];
  target: object;
  result: StepTypes["result"];
  position: ClimbPosition;
  view: ClimbView;
}

const NOTHING_TAKEN = { moves: 0, clue: 0, reveal: 0 };

/** The caller pairs the rules with a step of that game, which the compiler cannot check. */
function rulesOfStep(game: StepGame): Omit<Rules<StepTypes>, "results"> {
  return game === "jumble" ? jumble : inAndOut;
}

export function stepPuzzle({ steps, language, accents }: ClimbPuzzle, index: number): StepPuzzle {
  const step = steps[index] as Step;
  return step.game === "jumble" ? { ...step, language } : { ...step, language, ...(accents && { accents }) };
}

function startStep(puzzle: ClimbPuzzle, index: number): StepTypes["position"] {
  const step = stepPuzzle(puzzle, index);
  return rulesOfStep(step.game).start(step);
}

/** In And Out plays on the climb's lives, in place of guesses of its own. */
function currentOf({ current, lives }: ClimbPosition): StepTypes["position"] {
  return "mode" in current ? { ...current, guessesLeft: lives } : current;
}

/**
 * Returns the commonest letters that have not been played in the word. Ruling out one of these gold letters in OUT
 * wins a life.
 */
export function goldLetters(played: string[], language: Language): string[] {
  return [...COMMONEST_FIRST[language]]
    .filter((letter) => !played.includes(letter))
    .slice(0, CLIMB.goldLetters);
}

function goldOf({ current, lives }: ClimbPosition, language: Language): string[] {
  if (!("mode" in current) || current.mode === "in" || lives === 0) return [];
  return goldLetters([...current.usedIn, ...current.usedOut], language);
}

/** Takes a move of the current step into account, and goes up a step if it has solved the word. */
function advance(before: ClimbPosition, change: Partial<ClimbPosition>, puzzle: ClimbPuzzle): ClimbPosition {
  const position = { ...before, ...change };
  const moves = before.taken.moves + 1;
  const step = stepPuzzle(puzzle, position.step);
  if (position.lives === 0 || rulesOfStep(step.game).status(currentOf(position), step) !== "won")
    return { ...position, taken: { ...position.taken, moves } };
  const lives = Math.min(position.lives + CLIMB.livesForWord, CLIMB.maxLives);
  const { game, word, written } = step;
  const climbed = [...position.climbed, { game, word, ...(written && { written }), moves, lives }];
  const next = climbed.length;
  return next === puzzle.steps.length
    ? { ...position, lives, climbed }
    : { ...position, lives, climbed, step: next, current: startStep(puzzle, next), taken: NOTHING_TAKEN };
}

const RESULTS = { ...inAndOut.results, ...jumble.results };

function play(
  position: ClimbPosition,
  move: StepTypes["move"],
  puzzle: ClimbPuzzle,
): Result<{ position: ClimbPosition; result: StepTypes["result"] }> {
  const step = stepPuzzle(puzzle, position.step);
  if ("letter" in move !== (step.game === "in-and-out"))
    return fail("move-refused", { code: "move-of-other-game", game: step.game });
  const played = rulesOfStep(step.game).play(currentOf(position), move, step);
  if (!played.ok) return played;
  const { result } = played;
  // Ruling a letter out ends the visit to OUT, so a visit wins one life at most.
  const isGold =
    result === "clear" && "letter" in move && goldOf(position, puzzle.language).includes(move.letter);
  const lives = position.lives + (isGold ? 1 : 0) - (RESULTS[result] === "mistake" ? 1 : 0);
  return { ok: true, result, position: advance(position, { current: played.position, lives }, puzzle) };
}

export const climb: Rules<ClimbTypes> = {
  start: (puzzle) => ({
    step: 0,
    lives: CLIMB.lives,
    clues: puzzle.steps.some(({ clue }) => clue) ? puzzle.steps.length : CLIMB.clues,
    climbed: [],
    current: startStep(puzzle, 0),
    taken: NOTHING_TAKEN,
  }),

  play,

  view(position, puzzle, clueOf) {
    const { step, lives, clues, climbed, taken } = position;
    const current = stepPuzzle(puzzle, step);
    return {
      step,
      steps: puzzle.steps.length,
      lives,
      gold: goldOf(position, puzzle.language),
      clues,
      reveals: taken.reveal,
      climbed,
      currentGame: current.game,
      current: rulesOfStep(current.game).view(currentOf(position), current, taken.clue ? clueOf : () => ({})),
    };
  },

  status({ lives, climbed }, { steps }) {
    if (lives === 0) return "lost";
    return climbed.length === steps.length ? "won" : "playing";
  },

  hintedWord: ({ currentGame, current }, target) => rulesOfStep(currentGame).hintedWord(current, target),

  reveal(position, target, puzzle) {
    const { lives, taken } = position;
    const step = stepPuzzle(puzzle, position.step);
    const current = rulesOfStep(step.game).reveal(position.current, target, step);
    return advance(
      position,
      { current, lives: lives - 1, taken: { ...taken, reveal: taken.reveal + 1 } },
      puzzle,
    );
  },

  ownHints: {
    timesAsked: ({ reveals, current }, action) => (action === "reveal" ? reveals : +("clue" in current)),
    refuse({ lives, clues }, action) {
      if (action === "reveal") return lives === 1 ? { code: "last-life" } : undefined;
      return clues === 0 ? { code: "no-clues-left" } : undefined;
    },
    noteClue: (position, puzzle) =>
      advance(position, { clues: position.clues - 1, taken: { ...position.taken, clue: 1 } }, puzzle),
  },

  solution: ({ steps }) => steps.map(({ word }) => word).join(", "),
  filledSlots: ({ currentGame, current }) => rulesOfStep(currentGame).filledSlots(current),

  results: RESULTS,
};
