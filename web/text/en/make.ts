import type { Language } from "../../../shared/words/alphabets.ts";
import { figure, languageName } from "../format.ts";

export const make = {
  word: "Word",
  show: "Show",
  hide: "Hide",
  clue: "Clue (optional)",
  wordMissing: "Type a word first.",
  wordTooLong: (max: number) => `That is too long. This game takes up to ${figure(max)} letters.`,
  notLetters: "Something in the word is not a letter, space, hyphen or apostrophe.",
  straySeparator: "A space, hyphen or apostrophe needs a letter on each side.",
  notInLanguage: (language: Language) =>
    `The word has a letter that ${languageName(language)} lacks. Check the word and its language.`,
  playItIn: "Play it in",
  withoutAccents: (language: string) => `${language}, without accents`,
  clueTooLong: (max: number, length: number) =>
    `A clue can have ${figure(max)} characters, and this one has ${figure(length)}.`,
  clueUnreadable: "The clue holds a character that cannot be shown. Type it again.",
  handOver: "Start and hand over",

  question: "Question",
  answer: "Answer",
  example: { question: "What has keys but no locks?", answer: "A piano" },
  questionMissing: "Type a question first.",
  answerMissing: "Type an answer first.",
  noRowsYet: "Type an answer, and the jumbles that lead to it appear here.",
  noWords:
    "This language's words are not on this device yet. Connect, and reload the page. What you typed stays.",
  jumbles: "Jumbles",
  rowsTip: "The circled letters spell your answer. Tap a word to use your own.",
  swap: (word: string) => `Swap ${word}`,
  change: (word: string) => `Edit ${word}`,
  noOtherWord: "No other word has the letters that this one gives.",
  ownWord: "Your word",
  addWord: "Add a word of your own",
  useIt: "Use it",
  wordsFrom: "Take the words from",
  ourWords: "Pocketword's words",
  fromList: (taken: number, all: number) => `Words from this list: ${figure(taken)} of ${figure(all)}.`,
  play: "Play it here",
  link: "Share",
  print: "Print",
  embed: "Embed",
  keep: "Keep",
  kept: "Kept",
  keptWhere: "It is kept with your word lists.",
  linkAbout: "Each person who opens this link gets their own game",
  longLink: (length: number, max: number) =>
    `This link has ${figure(length)} characters, and some apps cut off those over ${figure(max)}. Shorter clues make it shorter.`,
  full: (max: number) =>
    `This puzzle was not kept, since you have ${figure(max)} already. Delete some that you no longer need.`,
  unkept: "This puzzle was not kept, since this device cannot read its storage.",
  another: "Make another",
  delete: "Delete the puzzle",
  deleteQuestion: "It goes from your puzzles, here and on linked devices. Its links keep working.",
};
