import { randomBytes } from "node:crypto";
import { addDays, dateAt, dayNumber } from "../../shared/dates.ts";
import { makeId } from "../../shared/engine/game.ts";
import { play } from "../../shared/engine/parse.ts";
import { start, view } from "../../shared/engine/referee.ts";
import { LEVELS } from "../../shared/engine/rules.ts";
import { sourceOf } from "../../shared/games/dealers.ts";
import { pick, seededRandom } from "../../shared/random.ts";
import { daily } from "../../shared/words/daily.ts";
import { FIRST_DAILY } from "../../shared/words/word-source.ts";
import { missesOf, wordsOf } from "./plays.ts";

const MIX = ["in-and-out", "jumble", "in-and-out", "riddle", "in-and-out", "jumble"];

function guesses(puzzle, mistakes) {
  const misses = missesOf(puzzle).slice(0, mistakes);
  return [...misses.flatMap((letter) => [letter, letter]), ...new Set(puzzle.word)].map((letter) => ({
    letter,
  }));
}

function placements(puzzle, mistakes) {
  const moves = [];
  let state = start(puzzle);
  for (const [row, word] of wordsOf(puzzle).entries()) {
    for (const [to, letter] of [...word].entries()) {
      const seen = view(state);
      const { tray } = seen.rows?.[row] ?? seen;
      const wrong = row === 0 && to < mistakes ? tray.findIndex((each) => each !== letter) : -1;
      for (const from of [wrong, tray.indexOf(letter)].filter((at) => at >= 0)) {
        moves.push({ ...(puzzle.rows && { row }), from, to });
        state = play(state, moves.at(-1)).state;
      }
    }
  }
  return moves;
}

const winning = (puzzle, mistakes) => (puzzle.game === "in-and-out" ? guesses : placements)(puzzle, mistakes);

function finishedRecord(puzzle, moves, date, origin) {
  return {
    id: makeId(randomBytes(16)),
    puzzle,
    moves,
    ...origin,
    started: { date, at: `${date}T12:00:00.000Z` },
    finished: { date, at: `${date}T12:03:00.000Z` },
    onServer: true,
    heardOn: date,
  };
}

/**
 * `count` finished games: In And Out's daily, won on each day of the year up to yesterday, and the rest dealt from
 * all three games. Wins have up to four mistakes, and one dealt game in ten was given up.
 */
export async function makeHistory(count, seed = "history") {
  const random = seededRandom(seed);
  const mistakes = () => Math.floor(random() * 5);
  const today = dateAt(Date.now(), 0);
  const newYear = [FIRST_DAILY, `${today.slice(0, 4)}-01-01`].sort()[1];
  const days = dayNumber(today) - dayNumber(newYear);
  const records = [];
  for (let day = 1; day <= Math.min(days, count); day++) {
    const date = addDays(today, -day);
    const { puzzle } = await daily("in-and-out", date, Date.now());
    records.push(finishedRecord(puzzle, winning(puzzle, mistakes()), date, { source: "daily", date }));
  }
  const wins = new Map();
  while (records.length < count) {
    const source = sourceOf(pick(MIX, random));
    const level = pick(LEVELS, random);
    const entry = pick((await source.pack())[level], random);
    const puzzle = source.unpack(entry);
    if (!wins.has(entry)) wins.set(entry, winning(puzzle, mistakes()));
    const moves = random() < 0.1 ? [...wins.get(entry).slice(0, 2), { action: "give-up" }] : wins.get(entry);
    const date = addDays(today, -1 - (records.length % Math.max(1, days)));
    records.push(finishedRecord(puzzle, moves, date, { source: "dealt", level }));
  }
  return records;
}
