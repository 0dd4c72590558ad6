import type { Mode } from "../../../shared/games/in-and-out/rules.ts";
import { count } from "../format.ts";

const modes = { in: "IN", out: "OUT" };

const guessesLeft = (guesses: number) => `${count(guesses, "guess", "guesses")} left`;

export const inAndOut = {
  modes,
  youAre: (mode: Mode) => `You are ${modes[mode]}`,
  prompt: (mode: Mode) => (
    <>
      Pick a letter that is <b>{mode === "in" ? "in" : "not in"}</b> the word
    </>
  ),
  ruledOut: (letter: string) => `No ${letter}, and that cost nothing. You are back IN.`,
  word: (spelt: string) => `The word: ${spelt}`,
  guessesLeft,
  summary: (spelt: string, guesses: number, mode: Mode) =>
    `${spelt}. ${guessesLeft(guesses)}. ${modes[mode]} mode.`,

  keyboard: "Keyboard",
  tags: { free: "free", costs: "−1" },
  key: (letter: string, inWord: boolean, usedIn: Mode | undefined, isFree: boolean) =>
    `${letter}, ${inWord ? "" : "not "}in the word, ${usedIn ? `used in ${modes[usedIn]} mode, ` : ""}${isFree ? "free" : "costs a guess"}`,

  said: {
    hit: (letter: string) => `${letter} is in the word.`,
    miss: (letter: string) => `No ${letter}. You are OUT.`,
    clear: (letter: string) => `Right, no ${letter}. You are back IN.`,
    caught: (letter: string) => `Caught! ${letter} is in the word.`,
    repeat: (letter: string) => `${letter} was a repeat, and cost a guess.`,
  },
  firstTip: "It is Hangman, until a miss flips the game.",
  tips: {
    miss: (): string => "A gamble can pay: try one.",
    clear: (): string => "Keys marked −1 would cost a guess.",
    caught: (): string => "Play it once you are back IN.",
    repeat: (): string => "Each mode takes a letter once.",
  },
};

/** The two ways back from OUT mode. */
export const choice = {
  safeWay: (letter: string) => (
    <>
      <b>
        Safe: play <span translate={false}>{letter}</span>
      </b>{" "}
      Back IN, but you learn nothing
    </>
  ),
  noSafeWay: () => (
    <>
      <b>No safe way</b> There is no known miss to play
    </>
  ),
  gamble: () => (
    <>
      <b>Or gamble</b> A new letter is free, unless it is in the word
    </>
  ),
  gambleWon: "Your gamble paid off!",
};
