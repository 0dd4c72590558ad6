import { count } from "../format.ts";

export const spell = {
  hear: "Hear it",
  show: "Show the word",
  yourSpelling: "Your spelling",
  check: "Check",
  otherLetters: "Other letters",
  missing: "missing",
  wrong: (letter: string) => `${letter} is wrong`,
  triesLeft: (tries: number) => count(tries, "try left", "tries left"),
  begins: (letters: string) => `It begins with ${letters}`,
  notQuite: "Not quite. The marks show where.",
  right: "That is right.",
  triedBefore: "You have tried that already. That cost nothing.",
  askForClue: "Tap Clue to learn which word to spell.",
  tip: "Type the word from memory, then tap Check.",
};
