import { expect, test } from "vitest";
import { splitClue } from "../../web/ui/clue.tsx";

test.each(["🐕", "☀️", "👩🏽‍🏫", "🇹🇷", "3️⃣"])("%s at the start of a clue is its picture", (picture) => {
  expect(splitClue(`${picture} Some words`)).toEqual({ picture, words: "Some words" });
  expect(splitClue(picture)).toEqual({ picture, words: "" });
});

test.each(["3 sides", "# sign", "A 🐕", ""])("%j has no picture", (words) => {
  expect(splitClue(words)).toEqual({ words });
});
