import { newRecord } from "../../../web/storage/record.ts";

export const ID = "a-game-of-the-word-car";
export const CAR = { game: "in-and-out", language: "en", word: "car" };

export const letters = (text) => [...text].map((letter) => ({ letter }));

export function pendingRecord(text, id = ID) {
  return { ...newRecord(id, CAR, { source: "own" }, new Date(0)), moves: letters(text), sync: "pending" };
}
