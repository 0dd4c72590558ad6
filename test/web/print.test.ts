import { expect, test } from "vitest";
import { pack } from "../../shared/links/fragment.ts";
import { MAX_ENTRIES } from "../../shared/lists/list.ts";
import { paperScramble } from "../../web/features/print/scramble.ts";
import { printPath, readPrintLink } from "../../web/navigation/links.ts";
import { puzzleOf, RIDDLE } from "../shared/games.ts";

const sorted = (letters) => [...letters].sort().join("");

test("a riddle and the largest list come back from their links", () => {
  const entries = Array.from({ length: MAX_ENTRIES }, (_, index) => ({
    word: index.toString(2).padStart(45, "0").replaceAll("0", "ä").replaceAll("1", "ö"),
    clue: "💡".repeat(200),
  }));
  const list = { title: "💡".repeat(60), game: "in-and-out", language: "de", showClues: true, entries };
  for (const printable of [list, puzzleOf(RIDDLE)])
    expect(readPrintLink(printPath(printable).split("#")[1])).toEqual({ ok: true, printable });
});

test.each([
  ["nothing", "", "link-damaged"],
  ["too much", pack({ title: "x".repeat(300_000) }), "link-damaged"],
  ["an empty list", pack({ title: "Week 1", game: "jumble", entries: [] }), "entry-count"],
  ["a riddle without rows", pack({ ...RIDDLE, rows: [] }), "row-count"],
])("a link that holds %s is refused", (_, fragment, code) => {
  expect(readPrintLink(fragment).reason.code).toBe(code);
});

test("a phrase is one scramble, as in Jumble, unless it is longer than a Jumble can be", () => {
  expect(sorted(paperScramble("merry-go-round", "en"))).toBe(sorted("merrygoround"));
  expect(paperScramble("don't count your chickens", "en").split(" ").map(sorted)).toEqual(
    ["dont", "count", "your", "chickens"].map(sorted),
  );
});
