// Climb's numbers. Stored climbs replay by them and the dailies follow from them, so a release freezes them.
// docs/tuning.md says how they were tuned.
import type { Language } from "../../words/alphabets.ts";

/** The most steps in a climb that comes from a link, a list or the API. */
export const MAX_STEPS = 50;

export const CLIMB = {
  /** The lives with which a climb starts. */
  lives: 5,
  maxLives: 5,
  livesForWord: 1,
  goldLetters: 3,
  /** The number of clues for a whole climb. A climb whose words bring their own clues has one for each step instead. */
  clues: 3,
  /** In And Out's steps, by their levels from 0 (easy) to 2 (hard). A Jumble follows each. */
  inAndOutLevels: [0, 0, 0, 1, 2, 2, 2, 2],
  /** The length of each Jumble. 9 means 9 or more, since some languages have few long words. */
  jumbleLetters: [5, 6, 7, 8, 9, 9, 9, 9],
};

/** Each language's keys, by how common they are in its ordinary text. */
export const COMMONEST_FIRST: Record<Language, string> = {
  en: "etaoinshrdlcumwfgypbvkjxqz",
  tr: "aeinrlıdkmyutsboüşzgçhğvcöpfj",
  es: "eaosrnidlctumpbgvyqhfzjñxkw",
  de: "ensriatdhulgcomwbfkzüvpäößjyxq",
  fr: "esaitnrulodcmpvqfbghjxyzwk",
};
