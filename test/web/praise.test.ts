import { expect, test } from "vitest";
import { describeGame } from "../../shared/engine/game.ts";
import { replay } from "../../shared/engine/parse.ts";
import { sourceOf } from "../../shared/games/dealers.ts";
import { play, start, view } from "../../shared/index.ts";
import { seededRandom } from "../../shared/random.ts";
import { isVowel } from "../../shared/words/alphabets.ts";
import { praiseOf } from "../../web/play/praise.ts";
import { CLUE, GIVE_UP, letters, puzzleOf, REVEAL, RIDDLE, riddleSolution } from "../shared/games.ts";

const praiseFor = (puzzle, moves) => praiseOf(describeGame("id", false, replay(puzzleOf(puzzle), moves)));

const PLANET = { game: "in-and-out", word: "planet", clue: "It goes round a star" };
const jumble = (word) => ({ game: "jumble", word });
const guesses = (...words) => words.map((word) => ({ word }));

test.each([
  ["no slip", PLANET, letters("planet"), "perfect"],
  ["two misses", PLANET, letters("zzqqplanet"), "good"],
  ["two misses and a clue", PLANET, [CLUE, ...letters("zzqqplanet")], undefined],
  ["giving up with no slip", PLANET, [GIVE_UP], undefined],
  ["an unfinished game", PLANET, letters("pla"), undefined],
  ["a slip in six tiles", jumble("planet"), guesses("platen", "planet"), "good"],
  ["a slip in five tiles", jumble("stone"), guesses("notes", "stone"), undefined],
  [
    "a slip and a hint in six tiles",
    jumble("planet"),
    [{ word: "platen" }, REVEAL, { word: "planet" }],
    undefined,
  ],
  ["a slip in a riddle", RIDDLE, [{ row: 0, word: "not" }, ...riddleSolution(RIDDLE)], "good"],
])("the praise for %s", (_, puzzle, moves, praise) => {
  expect(praiseFor(puzzle, moves)).toBe(praise);
});

/** Tries the tiles of the right kind on the first empty slot in a random order, and never the same letter twice. */
function tapBlindly(puzzle, random) {
  const moves = [];
  let state = start(puzzle);
  let tried = [];
  while (state.status === "playing") {
    const { tray, slots } = view(state);
    const move = { from: Math.floor(random() * tray.length), to: slots.findIndex(({ letter }) => !letter) };
    if (tried.includes(tray[move.from]) || isVowel(tray[move.from], "en") !== slots[move.to].vowel) continue;
    const played = play(state, move);
    tried = played.result === "correct" ? [] : [...tried, tray[move.from]];
    moves.push(move);
    state = played.state;
  }
  return moves;
}

test("tapping blindly wins every Hard Jumble, and is praised only by rare luck", async () => {
  const random = seededRandom("blind");
  const { hard } = await sourceOf("jumble").pack();
  const praised = hard.filter((entry) => {
    const puzzle = sourceOf("jumble").unpack(entry);
    return praiseFor(puzzle, tapBlindly(puzzle, random));
  });
  expect(praised.length / hard.length).toBeLessThan(0.05);
});
