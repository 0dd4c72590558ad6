// Climb's numbers. Stored climbs replay by them and the dailies follow from them, so a release freezes them.
// docs/climb.md says how they were tuned.
import type { Language } from "../../words/alphabets.ts";

/** Of a climb that a player brings. */
export const MAX_STEPS = 50;

export const CLIMB = {
  /** At the start. */
  lives: 5,
  maxLives: 5,
  livesForWord: 1,
  goldLetters: 3,
  /** For the whole climb, unless it brings clues of its own. */
  clues: 3,
  /** In And Out's steps, by their levels from 0 (easy) to 2 (hard). A Jumble follows each. */
  inAndOutLevels: [0, 0, 0, 1, 2, 2, 2, 2],
  /** 9 stands for any more too, since some languages have few long words. */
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
