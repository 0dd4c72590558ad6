import type { Language } from "../../shared/words/alphabets.ts";
import { catalogue } from "./catalogue.ts";
import { figure, languageName } from "./format.ts";

/** Controls that several features use. */
export const text = catalogue("controls", {
  game: "Game",
  level: "Level",
  vowel: "vowel",
  copied: "Copied",
  copyByHand: "This browser cannot share or copy it. Copy it by hand",
  reading: "Reading your games…",
  unreadable: "Your games could not be read. Nothing has been changed.",
  wipe: "Safari erases your games and streak if you stay away for 7 days. Link another device or the installed app, and they are safe there.",
  wipeWhenLinked:
    "Safari erases its copy of your games if you stay away for 7 days. Link it again from another device to get them back.",
  word: "Word",
  show: "Show",
  hide: "Hide",
  clue: "Clue (optional)",
  language: "Language",
  wordMissing: "Type a word first.",
  wordTooLong: (max: number) => `That is too long. This game takes up to ${figure(max)} letters.`,
  notLetters: "Something in the word is not a letter, space, hyphen or apostrophe.",
  straySeparator: "A space, hyphen or apostrophe needs a letter on each side.",
  notInLanguage: (language: Language) =>
    `The word has a letter that ${languageName(language)} lacks. Check the word and its language.`,
  clueTooLong: (max: number, length: number) =>
    `A clue can have ${figure(max)} characters, and this one has ${figure(length)}.`,
  clueUnreadable: "The clue holds a character that cannot be shown. Type it again.",
  move: "Move",
  previousMove: "Previous move",
  nextMove: "Next move",
});
