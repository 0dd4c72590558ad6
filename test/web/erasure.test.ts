import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { addDays } from "../../shared/dates.ts";
import {
  classCopies,
  deleteCopies,
  joiningCopies,
  seatCopies,
} from "../../web/features/privacy/server-copies.ts";
import { mayBeOnServer } from "../../web/sync/memberships.ts";
import { played, WIN } from "./records.ts";
import { Clock } from "./simulation/clock.ts";
import { OUTAGES, ScriptedNetwork } from "./simulation/network.ts";
import { problem, response } from "./simulation/server.ts";

const TODAY = "2026-06-01";
const ago = (days) => addDays(TODAY, -days);
const won = (days, rest) => played("game", WIN, { from: `${ago(days)}T12:00`, ...rest });

test.each([
  ["an untouched game", false, played("game", "", { sync: "unsent" })],
  ["an old unfinished game", true, played("game", "c", { onServer: true, heardOn: ago(90) })],
  ["an old game that is still being sent", true, won(90, { sync: "pending" })],
  ["an old game that was sent 32 days ago", true, won(90, { onServer: true, heardOn: ago(32) })],
  ["a game last heard of 33 days ago", false, won(90, { onServer: true, heardOn: ago(33) })],
  ["a game that version 1 sent on an unknown day", true, won(90, { onServer: true })],
  ["an imported game that ended 32 days ago", true, won(32, { sync: "local" })],
  ["an imported game that ended 33 days ago", false, won(33, { sync: "local" })],
])("whether a server may hold %s is %s", (_name, expected, record) => {
  expect(mayBeOnServer(record, TODAY)).toBe(expected);
});

describe("deleting the server's copies", () => {
  const GAMES = Array.from({ length: 30 }, (_, index) => ({ kind: "game", id: `game-${index}` }));
  const SEATS = seatCopies({ race: { token: "mine", seat: 0 }, unanswered: { token: "other" } });

  let clock: Clock;
  let network: ScriptedNetwork;
  let stop: AbortController;
  let progress: number[];

  beforeEach(() => {
    clock = new Clock();
    network = new ScriptedNetwork({ answer: () => response(204, "") });
    stop = new AbortController();
    progress = [];
  });

  afterEach(() => clock.restore());

  async function run(copies) {
    const outcome = deleteCopies(network.api, copies, stop.signal, (done) => progress.push(done));
    await clock.runUntilQuiet();
    return outcome;
  }

  test("asks once for each, and counts them off", async () => {
    expect(await run(GAMES)).toBe("deleted");
    expect(network.requests.map(({ method, id }) => `${method} /games/${id}`).sort()).toEqual(
      GAMES.map(({ id }) => `DELETE /games/${id}`).sort(),
    );
    expect(progress).toEqual(GAMES.map((_, index) => index + 1));
  });

  test.each([
    ["a JSON 403", problem("forbidden")],
    ["a JSON 404", problem("not-found")],
    ["a portal's JSON 200", response(200, '{"login":true}')],
  ])("reports %s as refused, and deletes the rest", async (_name, reply) => {
    network.intercept = ({ id }) => (id === "game-25" ? reply : undefined);
    expect([await run(GAMES), progress.at(-1)]).toEqual(["refused", 29]);
  });

  test.each(Object.entries(OUTAGES))(
    "reports %s as unreached, and asks no further",
    async (_name, outage) => {
      network.intercept = () => outage;
      expect([await run(GAMES), progress]).toEqual(["unreached", []]);
      expect(network.requests).toHaveLength(6);
    },
  );

  test.each([
    ["not-found", "group-not-found", "deleted"],
    ["forbidden", "not-owner", "refused"],
  ])("takes a class's %s for %s as %s", async (code, reason, outcome) => {
    network.intercept = () => problem(code, { reason: { code: reason } });
    expect(await run(classCopies([{ group: "class", token: "teacher" }]))).toBe(outcome);
  });

  test("gives up a seat whose request to join had no answer, in a class or a group", async () => {
    const runs = ["lost", "unsent", "seated"].map((token) => ({ pupil: { group: token, token } }));
    const copies = joiningCopies({ family: "mine" }, [...runs, {}], [{ token: "seated" }]);
    network.intercept = ({ method, id }) =>
      method === "GET"
        ? response(200, JSON.stringify({ id, you: id === "unsent" ? undefined : { seat: 3 } }))
        : undefined;
    expect(await run(copies)).toBe("deleted");
    expect(network.requests.map(({ method, id }) => `${method} ${id}`).sort()).toEqual([
      "DELETE family",
      "DELETE lost",
      "GET family",
      "GET lost",
      "GET unsent",
    ]);
    network.intercept = () => response(200, '{"login":true}');
    expect(await run(copies)).toBe("refused");
  });

  test("stops after the requests that are under way", async () => {
    setTimeout(() => stop.abort(), 15);
    expect([await run(GAMES), network.requests.length, progress.at(-1)]).toEqual(["stopped", 12, 12]);
  });

  test.each([
    ["not-found", "race-not-found", "deleted"],
    ["unauthorized", "token-unknown", "deleted"],
    ["forbidden", "not-your-seat", "refused"],
  ])("takes a seat's %s for %s as %s", async (code, reason, outcome) => {
    network.intercept = () => problem(code, { reason: { code: reason } });
    expect(SEATS).toEqual([{ kind: "race", id: "race", seat: 0, token: "mine" }]);
    expect(await run(SEATS)).toBe(outcome);
  });
});
