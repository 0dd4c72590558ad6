import { count } from "../format.ts";

const kindOf = (vowel: boolean) => (vowel ? "vowel" : "consonant");

/** Jumble and the riddle. Slots and words are numbered from 1. */
export const rows = {
  unscramble: (isPhrase: boolean) => `Unscramble the ${isPhrase ? "phrase" : "word"}`,
  tray: "Tray",
  toPlace: (letters: number) => `${count(letters, "letter", "letters")} to place`,
  shuffle: "Shuffle",
  mistakes: (mistakes: number) => (mistakes > 0 ? count(mistakes, "mistake", "mistakes") : "No mistakes"),
  slot: (slot: number, letter: string | undefined, vowel: boolean, circled: boolean) =>
    `Slot ${slot}, ${letter ?? kindOf(vowel)}${circled ? ", circled" : ""}`,
  slotTakes: (slot: number, vowel: boolean) => `Slot ${slot} takes a ${kindOf(vowel)}.`,
  tileGone: (letter: string) => `That ${letter} had left the tray, so it was not played.`,
  slotTaken: (slot: number) => `Slot ${slot} had been filled, so nothing was played there.`,
  fits: (letter: string) => `${letter} fits.`,
  fitsAndTravels: (letter: string) => `${letter} fits. It joins the answer.`,
  bounces: (letter: string) => `${letter} does not go there.`,
  summary: (spelt: string, score: string, row?: string) => `${row ? `${row}: ` : ""}${spelt}. ${score}.`,

  guessIt: "Guess it",
  typeTheWord: "Type the whole word",
  typeThePhrase: "Type the whole phrase",
  typeTheAnswer: "Type the whole answer",
  keyboard: "Keyboard",
  erase: "Erase a letter",
  stopGuessing: "Back to tiles",
  enter: "Enter",
  enterToPlay: (word: string) => `Press Enter to play ${word}, or type on.`,
  doesNotFit: (word: string) => `${word} does not fit the tiles or the vowels. That cost nothing.`,
  guessedBefore: (word: string) => `You have tried ${word} already. That cost nothing.`,
  guessedRight: (word: string) => `Yes, ${word}!`,
  guessedWrong: (word: string) => `It is not ${word}.`,

  words: "Words",
  word: (row: number) => `Word ${row}`,
  theAnswer: "The answer",
  answer: "Answer",
  rowLabel: (name: string) => `${name}: `,
  knowIt: "I know it!",

  tips: {
    jumble: "Tap the tile for the outlined slot, or type the word. A ? takes a vowel.",
    riddle: "Unscramble the words. Their circled letters spell the answer.",
    bounce: "Try again: you cannot lose.",
    circled: "See the pun? Tap “I know it!”",
  },
};
