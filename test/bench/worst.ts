// The Worker's CPU time for the costliest requests within the limits.
import assert from "node:assert/strict";
import { addDays, dateAt } from "../../shared/dates.ts";
import { MAX_MOVES } from "../../shared/engine/referee.ts";
import { PACK_GAMES } from "../../shared/games/dealers.ts";
import { MAX_TRY, TRIES } from "../../shared/games/spell/rules.ts";
import { MAX_ENTRIES } from "../../shared/lists/list.ts";
import { MAX_CLASS_LISTS } from "../../shared/people/class.ts";
import { KEPT_WEEKS, MAX_MEMBERS } from "../../shared/people/group.ts";
import { daily } from "../../shared/words/daily.ts";
import { startTimed } from "./servers.ts";

const STARTS = 3;
const TIMES = 4;
const LIMIT_MS = 10;
const ROOM = 256 * 1024 - 600;

const fill = (piece) => piece.repeat(ROOM / Buffer.byteLength(piece));
const MARKS = "a".concat("\u0301".repeat(6e4), "\u0323".repeat(6e4));
const WRONG = { from: 0, to: 0 };
const wrongMoves = (count) => ({ base: 0, moves: Array(count).fill(WRONG) });

const word = (fields) => ["POST", "/v1/games", { game: "jumble", word: "tea", ...fields }];
const riddle = (rows, answer = "a") => [
  "POST",
  "/v1/games",
  { game: "riddle", question: "Why?", answer, rows },
];
const row = (fields) => ({ word: "tea", circled: [], ...fields });
const moves = (body) => ["POST", "/v1/games/ID/moves", body];
const GAME = ["GET", "/v1/games/ID"];

const PUZZLE = { game: "jumble", word: "tea", scramble: "eat" };
const TODAY = dateAt(Date.now(), 0);

/** As many as a body has room for. */
const bodyFull = (make) => Array.from({ length: ROOM / (JSON.stringify(make()).length + 1) }, make);
const savedGame = (count) => ({
  id: crypto.randomUUID(),
  puzzle: PUZZLE,
  moves: wrongMoves(count).moves,
  source: "own",
  started: { date: TODAY, at: new Date().toISOString() },
});
const sync = (...games) => ["POST", "/v1/players/ID/sync", { games }];
const fullSync = (count) => sync(...bodyFull(() => savedGame(count)));

const { puzzle: DAILY } = await daily("jumble", TODAY, Date.now());
const result = (count) => ({
  puzzle: DAILY,
  moves: [...Array(count).fill({ word: DAILY.scramble }), { word: DAILY.word }],
  date: TODAY,
});
const post = (...sent) => ["POST", "/v1/groups/ID/results", { results: sent }];

/** Every seat is taken, and has every daily of the kept weeks. The first seat's token is `ID` too. */
function fullGroup() {
  const seats = Array.from({ length: MAX_MEMBERS }, (_, seat) => ({
    seat,
    player: { name: `${seat}`.padEnd(24, "n"), token: seat === 0 ? "ID" : crypto.randomUUID() },
  }));
  const score = (seconds) => ({ status: "won", mistakes: 1, hints: 1, seconds, points: 4 });
  const day = seats.map(({ seat }) => Object.fromEntries(PACK_GAMES.map((game) => [game, score(seat)])));
  const days = Array.from({ length: 7 * KEPT_WEEKS + 1 }, (_, age) => [
    `days/${addDays(TODAY, -age)}`,
    { ...day },
  ]);
  const plan = { id: "ID", title: "Class", language: "en", code: "AAAA-AAAA", ownerToken: "ID" };
  const group = { format: 1, ...plan, seats, nextSeat: MAX_MEMBERS, activeAt: Date.now() };
  return ["POST", "/fill", { group, ...Object.fromEntries(days) }];
}
const GROUP = fullGroup();

const wordAt = (index) => [...`${1000 + index}`].map((digit) => "abcdefghij"[digit]).join("");
const fullList = (clue?) => ({
  title: "Words",
  game: "jumble",
  language: "en",
  showClues: true,
  entries: Array.from({ length: MAX_ENTRIES }, (_, index) => ({ word: `word${wordAt(index)}`, clue })),
});
const LONGEST_LIST = fullList("😀".repeat(200));

/** Every seat is taken, and has a result for each word of the longest list. */
function fullClass(tries?) {
  const { group } = GROUP[2];
  const score = { status: "won", mistakes: 1, hints: 1, seconds: 100, points: 4, tries };
  const scores = Object.fromEntries(LONGEST_LIST.entries.map(({ word }) => [word, score]));
  const rows = group.seats.map(({ seat }) => [`words/${seat}`, scores]);
  return ["POST", "/fill", { group, list: LONGEST_LIST, ...Object.fromEntries(rows) }];
}

/** Every seat is taken, and has a mark for each of a year's lists. */
function fullYear() {
  const { group } = GROUP[2];
  const head = { title: "Words", game: "spell", words: 30, version: "0123456789abcdef" };
  const lists = Array.from({ length: MAX_CLASS_LISTS }, (_, week) => ({ ...head, id: `w${week}` }));
  const tally = { current: "1", others: lists.map(({ id }) => [id, { done: 30, points: 170 }]) };
  const rows = group.seats.map(({ seat }) => [`marks/${seat}`, tally]);
  return ["POST", "/fill", { group, lists, ...Object.fromEntries(rows) }];
}

/** That year, with every result of this week's 30 words. `ID` is the first pupil's token, and perhaps the teacher's. */
function thisWeek(ownerToken) {
  const [method, path, year] = fullYear();
  const { id } = year.lists.at(-1);
  const list = { ...fullList("A clue of an ordinary length"), game: "spell" };
  list.entries.length = 30;
  const score = { status: "won", mistakes: 1, hints: 0, seconds: 9, points: 5, tries: ["misspelling"] };
  const scores = Object.fromEntries(list.entries.map(({ word }) => [word, score]));
  const rows = year.group.seats.map(({ seat }) => [`words/${seat}/${id}`, scores]);
  const group = { ...year.group, ownerToken };
  return [method, path, { ...year, group, [`lists/${id}`]: list, ...Object.fromEntries(rows) }];
}

/** Each is its status, a request, and the requests that come before it. `ID` is new each time. */
const CASES = {
  "A move": [200, moves(wrongMoves(1))],
  "A dealt word": [201, ["POST", "/v1/games", { game: "jumble" }]],
  "A dealt riddle": [201, ["POST", "/v1/games", { game: "riddle" }]],
  "A daily": [201, ["POST", "/v1/games", { game: "riddle", date: "2026-03-09" }]],
  "A new race": [201, ["POST", "/v1/races", { game: "jumble", name: "Host" }]],
  "The OpenAPI document": [200, ["GET", "/v1/openapi.json"]],
  "The API's page": [200, ["GET", "/docs"]],
  "A log of 1,000 moves": [200, moves(wrongMoves(1000))],
  "A log of 5,000 moves": [200, moves(wrongMoves(MAX_MOVES))],
  "A body full of moves": [422, moves(wrongMoves(14_000))],
  "Reading 5,000 moves": [200, GAME, moves(wrongMoves(MAX_MOVES))],
  "A fault after 14,000 moves": [400, moves({ moves: [...wrongMoves(14_000).moves, {}] })],
  "130,000 faults": [400, moves(`{"moves":[${fill("0,")}0]}`)],
  "87,000 empty objects": [400, moves(`{"moves":[${fill("{},")}0]}`)],
  "Lists 130,000 deep": [400, moves(`{"moves":${"[".repeat(13e4)}${"]".repeat(13e4)}}`)],
  "24,000 unknown fields": [400, moves(`{${Array.from({ length: 24e3 }, (_, at) => `"f${at}":0`)}}`)],
  "A word of 260,000 letters": [400, word({ word: fill("a") })],
  "A scramble of 260,000 letters": [400, word({ scramble: fill("a") })],
  "A clue of 130,000 words": [400, word({ clue: fill("a ") })],
  "A clue of 120,000 accents": [400, word({ clue: MARKS })],
  "A row of 120,000 accents": [400, riddle([row({ word: MARKS }), row(), row(), row()])],
  "A name of 120,000 accents": [400, ["POST", "/v1/races", { game: "jumble", name: MARKS }]],
  "125,000 circled slots": [400, riddle([row({ circled: Array(125e3).fill(0) }), row(), row(), row()])],
  "A fault after 125,000 slots": [400, riddle([row({ circled: [...Array(125e3).fill(0), ""] })])],
  "A riddle without rows": [201, riddle(undefined, "let the cat out of the bag")],
  "A riddle whose answer no rows hold": [400, riddle(undefined, "jjjqqqxxxzzzvvvwwwkkkfff")],
  "9,000 rows": [400, riddle(Array(9000).fill(row()))],
  "A sync of one game": [200, sync(savedGame(26))],
  "A sync full of games of 26 moves": [200, fullSync(26)],
  "A sync full of games of no move": [200, fullSync(0)],
  "A sync full of games of 4,800 moves": [200, fullSync(4800)],
  "A page of 200 games of 26 moves": [200, sync(), fullSync(26)],
  "A page of 1 MB": [200, sync(), ...[1, 2, 3, 4].map(() => fullSync(4800))],
  "A full sync that gets a page of 1 MB": [200, fullSync(4800), ...[1, 2, 3].map(() => fullSync(4800))],
  "A new group": [201, ["POST", "/v1/groups", { title: "Family", name: "Owner" }]],
  "A table of 60 members and 8 weeks": [200, ["GET", "/v1/groups/ID"], GROUP],
  "A result, and that table": [200, post(result(1)), GROUP],
  "A body full of results": [200, post(...bodyFull(() => result(0))), GROUP],
  "A body full of long results": [200, post(...bodyFull(() => result(1000))), GROUP],
  "A new class with the longest list": [201, ["POST", "/v1/groups", { title: "Class", list: LONGEST_LIST }]],
  "A class of 60 members and 200 words": [200, ["GET", "/v1/groups/ID"], fullClass()],
  "That class with the longest tries": [
    200,
    ["GET", "/v1/groups/ID"],
    fullClass(Array(TRIES).fill("x".repeat(MAX_TRY))),
  ],
  "The marks of 60 members and 60 lists": [200, ["GET", "/v1/groups/ID/marks"], fullYear()],
  "This week's list of that year, for a pupil": [200, ["GET", "/v1/groups/ID"], thisWeek("teacher")],
  "This week's list of that year, for the teacher": [200, ["GET", "/v1/groups/ID"], thisWeek("ID")],
};

async function timeAfterStart([status, request, ...earlier]) {
  await using server = await startTimed();
  const replies = [];
  for (let time = 0; time < TIMES; time++) {
    const id = crypto.randomUUID();
    const send = async (method, path, sent?) => {
      const body = typeof sent === "string" ? sent : JSON.stringify(sent)?.replaceAll('"ID"', `"${id}"`);
      const headers = { authorization: `Bearer ${id}` };
      return (await fetch(`${server.origin}/api${path.replace("ID", id)}`, { method, headers, body })).json();
    };
    if (request[1].includes("games/ID")) await send("PUT", "/v1/games/ID", { puzzle: PUZZLE });
    for (const each of earlier) assert.equal((await send(...each)).status, 200);
    const reply = await send(...request);
    assert.equal(reply.status, status, `${request[0]} ${request[1]}`);
    replies.push(reply);
  }
  return replies;
}

/** The clock also runs while another process has the core, so the least time is the nearest to the CPU's. */
async function measure(each) {
  const runs = [];
  for (let start = 0; start < STARTS; start++) runs.push(await timeAfterStart(each));
  const least = (replies) => Math.round(Math.min(...replies.map(({ ms }) => ms)));
  return {
    first: least(runs.map(([first]) => first)),
    later: least(runs.flatMap((run) => run.slice(1))),
    "reply's kB": Math.round(runs[0][0].bytes / 1000),
  };
}

export async function reportWorst() {
  const results = {};
  for (const [name, each] of Object.entries(CASES)) results[name] = await measure(each);
  console.log("Milliseconds in the Worker, for the first such request after a start and for later ones");
  console.table(results);
  const byCost = Object.entries(results).sort(([, one], [, other]) => other.later - one.later);
  const over = byCost.filter(([, { later }]) => later > LIMIT_MS).map(([name]) => name);
  console.log(
    `The worst: ${byCost[0][0]}, ${byCost[0][1].later} ms. Over ${LIMIT_MS} ms: ${over.join("; ") || "none"}`,
  );
}
