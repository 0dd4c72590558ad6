import { describe, expect, test } from "vitest";
import { describeGame, ID_PATTERN } from "../../shared/engine/game.ts";
import { append } from "../../shared/engine/log.ts";
import { restore } from "../../shared/engine/referee.ts";
import { reconcile } from "../../shared/saved/game.ts";
import { letters, puzzleOf } from "./games.ts";

const CAR = puzzleOf({ game: "in-and-out", word: "car" });
const logOf = (played) => restore(CAR, letters(played));

describe("append", () => {
  test.each([
    ["adds at the end", "c", 1, "a", "a", undefined],
    ["adds at the end without a base, even the same move", "c", undefined, "c", "c", undefined],
    ["skips a batch that it has", "cx", 0, "cx", "", undefined],
    ["skips a prefix of the log", "cx", 0, "c", "", undefined],
    ["adds only what follows the overlap", "cx", 1, "xya", "ya", undefined],
    ["compares and stores moves normalised", "c", 0, "CA", "a", undefined],
    ["reports a different move", "cx", 0, "cya", "", "conflict"],
    ["reports a conflict before the rules judge", "c", 0, "7", "", "conflict"],
    ["reports a base past the end", "c", 2, "a", "", "conflict"],
    ["keeps the moves before a refused one", "", 0, "cx7a", "cx", "move-refused"],
    ["ignores what follows the last move", "c", 1, "arz7", "ar", undefined],
    ["ignores it again on a retry", "car", 1, "arz7", "", undefined],
    ["refuses a new move on a finished game", "car", 3, "z", "", "game-over"],
    ["takes an empty batch", "car", 3, "", "", undefined],
  ])("%s", (_case, stored, base, sent, added, code) => {
    const before = logOf(stored);
    const appended = append(before, { base, moves: letters(sent) });
    expect([appended.added, appended.failure?.code]).toEqual([letters(added), code]);
    expect(appended.log).toEqual(logOf(stored + added));
    expect(before).toEqual(logOf(stored));
  });
});

describe("reconcile", () => {
  const forkId = (id, host, guest) => reconcile(id, letters(host), letters(guest)).forkId;

  test.each([
    ["", "", ""],
    ["cx", "cx", "cx"],
    ["c", "cxy", "cxy"],
    ["cxy", "", "cxy"],
  ])("of %j and %j, the longer log %j stands", (host, guest, longer) => {
    expect(reconcile("id", letters(host), letters(guest))).toEqual({ moves: letters(longer) });
  });

  test("when logs diverge the host stands, and the guest gets a valid id", () => {
    expect(reconcile("id", letters("cx"), letters("cyz"))).toEqual({
      moves: letters("cx"),
      forkId: expect.stringMatching(ID_PATTERN),
    });
  });

  test("a fork's id depends only on the old id and the guest's moves through the first difference", () => {
    expect(forkId("id", "cxx", "cyzz")).toBe(forkId("id", "cq", "cy"));
    const ids = [
      forkId("id", "cx", "cy"),
      forkId("id", "cx", "cz"),
      forkId("id", "ax", "ay"),
      forkId("ie", "cx", "cy"),
    ];
    expect(new Set(ids).size).toBe(4);
  });
});

test("a damaged log is reported with the place of the bad move", () => {
  expect(() => logOf("c7")).toThrow('"in-move","index":1');
});

test.each([
  [true, "ca", undefined],
  [true, "car", CAR],
  [false, "ca", CAR],
])("sealed %s, after %s, a game's puzzle is %j", (sealed, played, puzzle) => {
  expect(describeGame("id", sealed, logOf(played)).puzzle).toEqual(puzzle);
});
