import * as fc from "fast-check";
import { expect, test } from "vitest";
import { play as text } from "../../web/text/messages.ts";
import { lineUp, piecesOf } from "../../web/ui/line-up.ts";
import { phraseOf, separators } from "../shared/phrases.ts";

const cut = (phrase, widest) =>
  piecesOf([...phrase], widest).map((piece) => piece.map((slot) => phrase[slot]).join(""));

test("a line breaks after a space or a hyphen, and inside only a word that is too wide", () => {
  expect(cut("rock'n'roll all-star", 12)).toEqual(["rock'n'roll ", "all-", "star"]);
  expect(cut("misunderstanding", 12)).toEqual(["misunder", "standing"]);
});

test("any phrase keeps every place in order, and has room across for each piece", async () => {
  await fc.assert(
    fc.property(fc.stringMatching(/^[a-z]{1,45}$/, { size: "max" }), separators, (letters, marks) => {
      const phrase = phraseOf(letters, marks);
      const pieces = cut(phrase, 12);
      expect(pieces.join("")).toBe(phrase);
      const { across, lines } = lineUp(piecesOf([...phrase], 12));
      expect(across).toBeGreaterThanOrEqual(Math.max(...pieces.map(({ length }) => length)));
      expect(across * lines).toBeGreaterThanOrEqual(phrase.length);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a screen reader hears each separator by its name", () => {
  expect(text.spell(["i", "'", null, " ", "x", "-", null])).toBe(
    "i, apostrophe, blank, space, x, hyphen, blank",
  );
});
