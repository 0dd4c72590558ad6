import { expect, test } from "vitest";
import { inStage } from "../../web/features/classes/assignments.ts";

test("a pupil's lists to do come in the order in which they are due", () => {
  const dues = { undated: undefined, later: "2027-01-20", sooner: "2027-01-13", late: "2027-01-06" };
  const newestFirst = Object.entries(dues).map(([id, due]) => ({ id, due, words: 3, done: 0 }));
  expect(inStage(newestFirst, "open", "2027-01-10").map(({ id }) => id)).toEqual([
    "sooner",
    "later",
    "undated",
  ]);
});
