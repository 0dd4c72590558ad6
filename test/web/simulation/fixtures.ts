import { newRecord } from "../../../web/storage/records.ts";

export const ID = "a-game-of-the-word-car";
export const CAR = { game: "in-and-out", language: "en", word: "car" };

export const letters = (text) => [...text].map((letter) => ({ letter }));

export function begun(text, id = ID) {
  return { ...newRecord(id, CAR, { source: "own" }, new Date(0)), moves: letters(text) };
}

export const listOf = (title, entries = [{ word: "ice cream", clue: "A cold treat" }]) => ({
  title,
  game: "jumble",
  language: "en",
  showClues: true,
  entries,
});

export const savedList = (id, list = listOf(id)) => ({
  id: id.padEnd(16, "-"),
  made: "2026-03-09T12:00:00.000Z",
  list,
});

export const savedPuzzle = (id) => ({
  id: id.padEnd(16, "-"),
  made: "2026-03-09T12:00:00.000Z",
  puzzle: { ...CAR, clue: id },
});
