// What the tap and next-game benchmarks share: which games they play, and how.
import assert from "node:assert/strict";
import { PACK_GAMES } from "../../shared/games/dealers.ts";
import { wordOfRow } from "../../shared/games/riddle/rules.ts";

export const ROUNDS = Number(process.env.POCKETWORD_ROUNDS ?? 6);
assert(Number.isInteger(ROUNDS) && ROUNDS > 0, "POCKETWORD_ROUNDS must be a whole number above 0");

export const GAMES = PACK_GAMES.filter((game) => game === (process.env.POCKETWORD_GAME ?? game));
assert(GAMES.length > 0, `POCKETWORD_GAME must be one of ${PACK_GAMES.join(", ")}`);

export const key = (letter) => ({ selector: `.key[aria-label^="${letter}"]` });

export const tile = (letter) => ({ selector: `.tray .tile[aria-label="${letter}"]` });

/** A row game's words, from the top. A riddle's last is its answer. */
export const wordsOf = (puzzle) =>
  puzzle.rows
    ? [...puzzle.rows.map(({ word }) => word), wordOfRow(puzzle, puzzle.rows.length)]
    : [puzzle.word];

/** Letters that In And Out's word lacks. Each is a miss, and pressed again it brings IN back. */
export const missesOf = ({ word }) => [..."etaoinshrdlcumwfgypb"].filter((letter) => !word.includes(letter));

export const printRow = (name, ...cells) =>
  console.log(name.padEnd(24) + cells.map((cell) => `${cell}`.padStart(11)).join(""));
