import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../../cli/serve/server.ts";
import { RATE_LIMITS } from "../../worker/http/rate-limit.ts";
import { runSchool } from "../bench/homework.ts";
import { temporaryFolder } from "./temporary-folder.ts";

const PUPILS = 50;
const SCHOOL = 1000;
const PARTY = 40;

test("nobody in a class is refused, and at that rate a school and a party fit in one minute's limits", async () => {
  const server = await startServer({ port: 0, host: "127.0.0.1", dataDir: temporaryFolder() });
  onTestFinished(() => server.stop());
  const homework = { pupils: PUPILS, words: ["stone", "river"], arrivalMs: 1000, wordMs: 0 };
  const { requests, results } = await runSchool(server.url, homework);
  expect(results).toBe(PUPILS * 2);
  expect(
    new Set(requests.filter(({ status }) => !(status < 300)).map(({ name, status }) => `${name} ${status}`)),
  ).toEqual(new Set(["useCode 404"]));

  const inSchool = (name, status?) =>
    (requests.filter((each) => each.name === name && (!status || each.status === status)).length * SCHOOL) /
    PUPILS;
  const needed = {
    GAME_LIMIT: inSchool("putGame"),
    // A device sets its cookie once it has made its player.
    PLAYER_LIMIT: inSchool("putCookie"),
    INVITATION_LIMIT: inSchool("createGroup"),
    LOOKUP_LIMIT: inSchool("useCode"),
    WRONG_CODE_LIMIT: inSchool("useCode", 404),
  };
  expect(needed.PLAYER_LIMIT).toBe(SCHOOL);
  for (const [name, count] of Object.entries(needed))
    expect(count + PARTY, name).toBeLessThanOrEqual(RATE_LIMITS[name]);
});
