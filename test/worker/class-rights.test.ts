import { expect, test } from "vitest";
import { byCode, byName, listed, spelling, typed } from "./class-client.ts";
import { today } from "./group-client.ts";
import { useStoppedClock } from "./race-client.ts";
import { cellsUnder } from "./rights-tables.ts";

useStoppedClock();

/** A class with someone of each column. All but the teacher are, or were, the pupil of seat 0. */
async function scene() {
  const { id, teacher, cards } = await listed("Ada", "Ada again", "Ben");
  const sameName = await byName(id, "Ada again", "share");
  const pupils = await Promise.all(cards.map(({ code }) => byCode(code)));
  await teacher.set("now", spelling("stone", "tea"));
  await teacher.set("next", spelling("secret"), { opens: today(1) });
  await pupils[0].hand("now", typed("stone", ["stoan", "stone"]));
  await teacher.send("POST", "/members/0/code");
  await teacher.merge(1, 0);
  const people = {
    Teacher: teacher,
    Pupil: pupils[1],
    "Same name": sameName,
    "Replaced code": pupils[0],
  };
  return { people, seen: async () => (await teacher.marks()).body.members };
}

const isDone = async (request) => (await request).status < 300;

/** Each tries it, and gives whether that had its effect. */
const DEEDS = {
  "Send the pupil's results": (client) => isDone(client.hand("now", typed("tea"))),
  "See which words are done": async (client) => /\["stone"\]|"stone":/.test((await client.read()).text),
  "See the points and tries": async (client) => /stoan|"week":5/.test((await client.read()).text),
  "Remove the pupil": async (client, { seen }) => {
    await client.leave(0);
    return (await seen()).length < 2;
  },
  "See a list before it opens": (client) => isDone(client.open("next")),
  "Set or delete a list": async (client) =>
    (await isDone(client.set("more", spelling("tea")))) || isDone(client.drop("now")),
  "See the marks or the codes": async (client) => (await isDone(client.marks())) || isDone(client.enrol()),
  "Rename or merge pupils": async (client) =>
    (await isDone(client.send("PATCH", "/members/0", { name: "Eve" }))) || isDone(client.merge(2, 0)),
  "Replace a code or the key": async (client) =>
    (await isDone(client.send("POST", "/members/0/code"))) || isDone(client.send("POST", "/key")),
};

test.each(cellsUnder("With a pupil's seat"))("%s, %s: %s", async (row, column, cell) => {
  const made = await scene();
  expect(await DEEDS[row](made.people[column], made)).toBe(cell === "yes");
});
