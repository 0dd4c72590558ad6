import { count } from "../format.ts";

const lives = (left: number) => count(left, "life", "lives");

export const climb = {
  lives,
  livesLeft: (left: number) => `${lives(left)} left`,
  step: (step: number, all: number) => `Word ${step} of ${all}`,
  height: (words: number, all: number) => `${words} of ${count(all, "word", "words")}`,
  best: (words: number) => `Best: ${words}`,
  cluesLeft: (clues: number) => `${count(clues, "clue", "clues")} left in this climb`,
  revealCost: "Costs a life",

  goldWay: "Absent +1, present −1",
  goldKey: (letter: string) => `${letter}, gold, wins a life if it is not in the word`,
  key: (letter: string, inWord: boolean, isFree: boolean) =>
    `${letter}, ${inWord ? "" : "not "}in the word, ${isFree ? "free" : "costs a life"}`,
  goldLetters: (letters: string) => `Gold letters: ${letters}`,
  goldPrize: "You won a life back!",
  goldWon: (letter: string) => `No ${letter}, and it was gold. You are back IN.`,
  repeat: (letter: string) => `${letter} was a repeat, and cost a life.`,

  solved: (word: string) => `${word} is solved.`,
  reward: "A solved word wins a life",
  full: "Your lives are full",
  next: (game: string, letters: number) => `Next: ${game}, ${count(letters, "letter", "letters")}`,
  onward: "Climb on",

  summit: "You reached the summit",
  climbed: (words: number, all: number) => `You climbed ${words} of ${all}`,
  newBest: "Your best yet",
  words: "The words of this climb",
  unsolved: (word: string) => `${word}, not solved`,

  tips: {
    start: "Five lives for the whole climb. Each mistake costs one.",
    jumble: "A ? takes a vowel. A wrong tile costs a life.",
  },
};
