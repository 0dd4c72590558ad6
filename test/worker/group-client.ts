import { expect } from "vitest";
import { addDays, dateAt } from "../../shared/dates.ts";
import { daily } from "../../shared/words/daily.ts";
import { climbMoves } from "../shared/games.ts";
import { call, letters } from "./client.ts";

export const today = (offset = 0) => addDays(dateAt(Date.now(), 0), offset);

export const dailyOf = async (game, date) => (await daily(game, date, Date.UTC(2200, 0))).puzzle;

/** A win of that date's Jumble, after some wrong guesses. */
export async function win({ date = today(), mistakes = 0, seconds } = {}) {
  const puzzle = await dailyOf("jumble", date);
  const moves = [...Array(mistakes).fill({ word: puzzle.scramble }), { word: puzzle.word }];
  return { puzzle, moves, date, seconds };
}

export async function loss(game, date = today()) {
  return { puzzle: await dailyOf(game, date), moves: [{ action: "give-up" }], date };
}

/** Today's climb, solved up to that height and given up there, unless that is its top. */
export async function climbed(height, seconds?) {
  const puzzle = await dailyOf("climb", today());
  return { puzzle, moves: climbMoves(puzzle, height), date: today(), seconds };
}

/** A win of today's In And Out, with its clue. */
export async function hintedWin() {
  const puzzle = await dailyOf("in-and-out", today());
  return { puzzle, moves: [{ action: "clue" }, ...letters(new Set(puzzle.word))], date: today() };
}

/** A client of one group, with a token or without. */
export function member(id, { token, seat } = {}) {
  const send = (method, path, body) =>
    call(method, `/groups/${id}${path}`, body, token ? { authorization: `Bearer ${token}` } : {});
  return {
    token,
    seat,
    send,
    read: (date) => send("GET", date === undefined ? "" : `?date=${encodeURIComponent(date)}`),
    post: async (...results) => send("POST", "/results", { results: await Promise.all(results) }),
    leave: (which = seat, query = "") => send("DELETE", `/members/${which}${query}`),
    erase: () => send("DELETE", ""),
  };
}

export const table = async (id, date) => (await member(id).read(date)).body;
export const joinGroup = (id, name, token) => call("POST", `/groups/${id}/members`, { name, token });

export const LIST = {
  title: "Week 12",
  game: "jumble",
  language: "en",
  showClues: false,
  entries: [{ word: "tea", clue: "A drink" }, { word: "stone" }, { word: "constructor" }],
};

const reversed = (word) => [...word].reverse().join("");

/** A win of a Jumble of that word, after some wrong guesses. */
export const solved = (word, { mistakes = 0, seconds, ...puzzle } = {}) => ({
  puzzle: { game: "jumble", word, scramble: reversed(word), ...puzzle },
  moves: [...Array(mistakes).fill({ word: reversed(word) }), { word }],
  seconds,
});

export async function newClass(size = 2, fields = {}) {
  const { status, body } = await call("POST", "/groups", { title: "Class", list: LIST, ...fields });
  expect(status, body.detail).toBe(201);
  const pupils = [];
  while (pupils.length < size)
    pupils.push(member(body.id, (await joinGroup(body.id, `P${pupils.length}`)).body));
  return { id: body.id, code: body.code, teacher: member(body.id, body), pupils };
}

/** The first member owns it. */
export async function newGroup(size = 2) {
  const { status, body } = await call("POST", "/groups", { title: "Family", name: "M0" });
  expect(status).toBe(201);
  const members = [member(body.id, body)];
  while (members.length < size)
    members.push(member(body.id, (await joinGroup(body.id, `M${members.length}`)).body));
  return { id: body.id, code: body.code, members };
}
