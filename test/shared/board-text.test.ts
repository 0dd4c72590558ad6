import { expect, test } from "vitest";
import { wordRows } from "../../shared/games/texts.ts";
import { RIDDLE } from "./games.ts";

test("only rows that are objects count as a game's words", () => {
  expect(wordRows(RIDDLE)).toEqual(RIDDLE.rows);
  for (const other of [{ word: "car" }, { rows: 6 }, { rows: ["car", null] }])
    expect(wordRows(other)).toEqual([]);
});
