// A full class at the end of its year, beside a small one in its first week.
import assert from "node:assert/strict";
import { MAX_CLASS_LISTS } from "../../shared/people/class.ts";
import { MAX_MEMBERS } from "../../shared/people/group.ts";
import { median } from "./figures.ts";
import { startPocketword } from "./servers.ts";

const WORDS = 30;
const WARM_UP_ROUNDS = 100;
const ROUNDS = 300;

const lettersOf = (number) => [...`${number}`].map((digit) => "abcdefghij"[digit]).join("");

/** Every pupil has done every word, and misspelt one in three. All of it goes through the API. */
export async function fillClass(send, pupils, lists) {
  const json = async (...request) => JSON.parse((await send(...request)).text);
  const { id, token } = await json("POST", "/groups", { title: "Class", class: true });
  const path = `/groups/${id}`;
  const names = Array.from({ length: pupils }, (_, seat) => `Pupil ${seat}`);
  const { members } = await json("POST", `${path}/roster`, { names }, token);
  const seats = await Promise.all(members.map(({ code }) => json("POST", `/codes/${code}`)));
  for (let week = 0; week < lists; week++) {
    const words = Array.from(
      { length: WORDS },
      (_, index) => `word${lettersOf(1000 + week * WORDS + index)}`,
    );
    const list = { title: `Week ${week}`, game: "spell", entries: words.map((word) => ({ word })) };
    await send("PUT", `${path}/lists/w${week}`, { list, opens: "2026-01-05", due: "2026-01-09" }, token);
    const results = words.map((word, index) => ({
      puzzle: { game: "spell", word },
      moves: index % 3 ? [{ word }] : [{ word: `${word}e` }, { word }],
      seconds: 9,
      finished: { date: "2026-01-06", at: "2026-01-06T16:00:00.000Z" },
    }));
    await Promise.all(seats.map((seat) => send("POST", `${path}/results`, { results }, seat.token)));
  }
  const marks = await json("GET", `${path}/marks`, undefined, token);
  assert.deepEqual(
    marks.members.map(({ done }) => done),
    names.map(() => lists * WORDS),
  );
  return { path, token, pupilToken: seats[0].token };
}

const REQUESTS = {
  "A pupil opens this week's list": ({ path, pupilToken }) => ["GET", path, undefined, pupilToken],
  "The teacher opens it": ({ path, token }) => ["GET", path, undefined, token],
  "The teacher opens the marks": ({ path, token }) => ["GET", `${path}/marks`, undefined, token],
};

export async function reportYear() {
  await using server = await startPocketword();
  const small = await fillClass(server.send, 30, 1);
  const full = await fillClass(server.send, MAX_MEMBERS, MAX_CLASS_LISTS);
  const rows = {};
  for (const [name, request] of Object.entries(REQUESTS)) {
    const pairs = [];
    for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++)
      pairs.push([await server.send(...request(small)), await server.send(...request(full))]);
    const figure = (of) => Number(median(pairs.slice(WARM_UP_ROUNDS).map(of)).toFixed(2));
    rows[name] = {
      "small, ms": figure(([{ ms }]) => ms),
      "full, ms": figure(([, { ms }]) => ms),
      ratio: figure(([one, other]) => other.ms / one.ms),
      "small, bytes": pairs[0][0].text.length,
      "full, bytes": pairs[0][1].text.length,
    };
  }
  console.log(
    `${MAX_MEMBERS} pupils with ${MAX_CLASS_LISTS} lists of ${WORDS} words, beside 30 with one: medians of ${ROUNDS} pairs`,
  );
  console.table(rows);
}
