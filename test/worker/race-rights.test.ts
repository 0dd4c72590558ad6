import { expect, test } from "vitest";
import { listOf, party, useCode } from "./party-client.ts";
import { GIVE_UP, join, pass, seated, snapshot, stored, useStoppedClock } from "./race-client.ts";
import { cellsUnder } from "./rights-tables.ts";

useStoppedClock();

// No pack has these words, and the same three letters solve each.
const WORDS = ["qxz", "zxq"];

/** A lobby whose maker has been away for a minute, with someone of each column in it, or out of it. */
async function sceneOf(open) {
  const made = await party({ name: "Maker", list: listOf(WORDS) }, 5);
  const [maker, standIn, player, removed, other] = made.players;
  await maker.leave(removed.seat);
  await maker.setOpen(open);
  pass(59);
  for (const each of [standIn, player, other]) await each.read();
  pass(1);
  const { id } = (await useCode(made.code)).body;
  const people = {
    Maker: maker,
    "Stand-in host": standIn,
    Player: player,
    "Removed player": removed,
    "Link or code": seated(id, { seat: other.seat }),
  };
  const begin = async () => {
    expect((await standIn.start()).status).toBe(200);
    pass(3);
  };
  return { id, open, other, people, begin, seen: () => snapshot(id) };
}

/** Each tries it, and gives whether that had its effect. */
const DEEDS = {
  "See the names and the scores": async (client) => (await client.read()).text.includes('"P4"'),
  "See a word before it is solved": async (client, { begin }) => {
    await begin();
    const said = (await client.read()).text + (await client.game("?puzzle=true")).text;
    return WORDS.some((word) => said.includes(word));
  },
  "Join with a new token": async (_, { id }) => (await join(id, "New", crypto.randomUUID())).status === 201,
  "Get their seat back": async ({ token, seat }, { id }) =>
    (await join(id, "Again", token)).body.seat === seat,
  "Read and play their game": async (client, { begin, seen }) => {
    await begin();
    await client.move([GIVE_UP]);
    return (
      (await client.game()).status === 200 || (await seen()).players.some(({ status }) => status === "lost")
    );
  },
  "Change the settings": async (client, { seen }) => {
    await client.replan({ keepList: true, seconds: 45 });
    return (await seen()).seconds === 45;
  },
  "Start a game": async (client, { seen }) => {
    await client.start();
    return (await seen()).status === "playing";
  },
  "End a round that others are in": async (client, { begin, seen }) => {
    await begin();
    await client.end();
    return (await seen()).status === "over";
  },
  "Go from the podium to a new lobby": async (client, { begin, seen }) => {
    await begin();
    pass(60);
    await client.rematch();
    return "next" in (await seen());
  },
  "Remove someone else": async (client, { other, seen }) => {
    await client.leave(other.seat);
    return (await seen()).players.length < 4;
  },
  "Close or open it": async (client, { open, seen }) => {
    await client.setOpen(!open);
    return "closed" in (await seen()) === open;
  },
  Leave: async (client, { seen }) => {
    await client.leave();
    return (await seen()).players.length < 4;
  },
  "Delete it": async (client, { id }) => {
    await client.erase();
    return !("race" in (await stored(id)).rows);
  },
};

const WHEN_OPEN_AND_CLOSED = { yes: [true, true], "while open": [true, false], no: [false, false] };

test.each(cellsUnder("In a party"))("%s, %s: %s", async (row, column, cell) => {
  const outcomes = [];
  for (const open of [true, false]) {
    const scene = await sceneOf(open);
    outcomes.push(await DEEDS[row](scene.people[column], scene));
  }
  expect(outcomes).toEqual(WHEN_OPEN_AND_CLOSED[cell]);
});
