import type { Status } from "../../shared/engine/rules.ts";
import { catalogue } from "./catalogue.ts";
import { count } from "./format.ts";
import { list } from "./list.ts";

const moves = (number: number) => count(number, "move", "moves");

const toCollect = (letters: number) =>
  `${count(letters, "circled letter", "circled letters")} still to collect`;

function effort(played: number, mistakes: number, hints: number): string {
  const extras = [
    ...(mistakes > 0 ? [count(mistakes, "mistake", "mistakes")] : []),
    ...(hints > 0 ? [count(hints, "hint", "hints")] : []),
  ];
  return `${moves(played)}${extras.length > 0 ? `, with ${list(extras)}` : ""}`;
}

/** A finished game, move by move. Moves, slots and words are numbered from 1. */
export const text = catalogue("review", {
  notEnded: "A game has a review once it has ended.",
  needsNetwork: "The review needs the network once. After that it works offline.",

  coachNeedsNetwork: "The coach needs the network once. After that it works offline.",
  coachAtWork: "The coach is going through your game…",
  results: {
    hit: "a hit",
    miss: "a miss",
    clear: "clear",
    caught: "caught",
    repeat: "a repeat",
    clue: "You took the clue",
    revealed: "You had a letter revealed",
    "gave-up": "You gave up",
  },
  letterWhile: (letter: string, mode: string, result: string) => `${letter} while ${mode}: ${result}`,
  step: (move: number, what: string, isTurningPoint: boolean) =>
    `${move}. ${what}${isTurningPoint ? " · the turning point" : ""}`,
  toTurningPoint: "Go to the turning point",
  facts: {
    words: "Words possible",
    chance: "Chance to win",
    advice: "Coach's letter",
  },
  change: (before: string, after: string) => `${before} → ${after}`,
  couldHaveBeen: (words: string[]) => `It could have been ${list(words, "disjunction")}.`,
  chances: (percentages: string[]) => `Chance to win, move by move: ${percentages.join(", ")}`,
  coachsGame: (status: Status, mistakes: number) =>
    `The coach ${status} this word, with ${count(mistakes, "mistake", "mistakes")}`,
  coachsKey:
    "Round letters were played while OUT, and struck ones cost a guess. A chance to win is the coach's, if it took over there. Dots on the line are wasted guesses.",

  gaveUp: (filled: number, slots: number, ...yours: Parameters<typeof effort>) =>
    yours[0] === 0
      ? "You gave up before your first move."
      : `You gave up after ${effort(...yours)}. You had filled ${filled} of ${slots} slots.`,
  perfect: (played: number) => `A perfect game: ${moves(played)}, with no mistakes and no hints.`,
  imperfect: (...yours: Parameters<typeof effort>) =>
    `You took ${effort(...yours)}. A perfect game has no mistakes and no hints.`,
  early: (letters: number, rest: string) => `You saw the answer with ${toCollect(letters)}. ${rest}`,
  actions: { clue: "You took the clue.", reveal: "You had a letter revealed.", "give-up": "You gave up." },
  placement: (letter: string, fitted: boolean, slot: number, word?: number | "answer") =>
    `The ${letter} ${fitted ? "fitted" : "bounced off"} slot ${slot}${word === "answer" ? " of the answer" : word ? ` of word ${word}` : ""}.`,
  guess: (guess: string, isRight: boolean, word?: number | "answer") =>
    `You guessed ${guess}${word === "answer" ? " for the answer" : word ? ` for word ${word}` : ""}, ${isRight ? "and it was right" : "but it was wrong"}.`,
  earlyGuess: (guess: string, letters: number) =>
    `An early solve: you guessed ${guess} with ${toCollect(letters)}.`,
  moveOf: (move: number, played: number) => `Move ${move} of ${played}`,
  nextMistake: "Next mistake",
});
