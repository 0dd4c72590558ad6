import { replay } from "../../shared/engine/parse.ts";
import { start, view } from "../../shared/engine/referee.ts";
import { wordOfRow } from "../../shared/games/riddle/rules.ts";
import { savedFields } from "../../shared/saved/game.ts";
import { isInHistory, newRecord } from "../../web/storage/records.ts";
import { fragmentWith } from "../formats/fragment.ts";
import { CAR, letters } from "./simulation/fixtures.ts";

export const WIN = "car";
export const LOSS = "zcarc";

const moment = (time) => ({ date: time.slice(0, 10), at: `${time}:00.000Z` });

/** A record as the app would keep it, which is finished when its moves end the game. */
export function played(name, moves, { puzzle = CAR, from = "2026-03-01T12:00", to = from, ...rest } = {}) {
  const log = typeof moves === "string" ? letters(moves) : moves;
  return {
    ...newRecord(name.padEnd(16, "_"), puzzle, { source: "own" }, new Date(0)),
    moves: log,
    started: moment(from),
    ...(replay(puzzle, log).state.status !== "playing" && { finished: moment(to) }),
    ...rest,
  };
}

export function playedDaily(date, moves, { name = `daily-${date}`, ...rest } = {}) {
  return played(name, moves, { source: "daily", date, from: `${date}T12:00`, ...rest });
}

/** The link that version 1 made to continue a game on another device. */
export const continuePath = (record) =>
  `/games/${record.id}#${fragmentWith(1, JSON.stringify(savedFields(record)))}`;

/** An export's text, as the app's writer makes it. */
export function makeExport(records, now) {
  const games = records.filter(isInHistory).map((each) => JSON.stringify(savedFields(each)));
  return `{"app":"pocketword","format":1,"exportedAt":"${now.toISOString()}","games":[\n${games.join(",\n")}\n]}\n`;
}

/** The moves that win a riddle with no mistake, row by row. */
export function solveRiddle(puzzle) {
  const moves = [];
  for (const row of view(start(puzzle)).rows.keys()) {
    for (const [to, letter] of [...wordOfRow(puzzle, row)].entries()) {
      moves.push({ row, from: view(replay(puzzle, moves).state).rows[row].tray.indexOf(letter), to });
    }
  }
  return moves;
}
