import "../../shared/games/all-rules.ts";
import { describe, expect, test } from "vitest";
import { addDays } from "../../shared/dates.ts";
import { deal, PACK_GAMES, sourceOf } from "../../shared/games/dealers.ts";
import { rulesOf } from "../../shared/games/registry.ts";
import { seededRandom } from "../../shared/random.ts";

const dailies = await sourceOf("riddle").dailies();

const solutionsOf = (game, entries) =>
  entries.map((entry) => rulesOf(game).solution(sourceOf(game).unpack(entry)));

/** Deals as the app does, remembering each solution. */
async function dealMany(game, count, { day = 0, had = [] }) {
  const dealing = { level: "easy", today: addDays("2026-01-01", day), random: seededRandom(game) };
  const dealt = [];
  while (dealt.length < count) {
    dealt.push(rulesOf(game).solution(await deal(game, { ...dealing, had: new Set([...had, ...dealt]) })));
  }
  return dealt;
}

describe.each(PACK_GAMES)("dealing %s", async (game) => {
  const pack = await sourceOf(game).pack();
  const [easy, normal, hard] = [pack.easy, pack.normal, pack.hard].map((level) => solutionsOf(game, level));

  test("gives what the player has not had: first of the level, then of another", async () => {
    const had = [...easy.slice(0, -2), ...normal, ...hard.slice(0, -1)];
    const dealt = await dealMany(game, 3, { had });
    expect(dealt.slice(0, 2).sort()).toEqual(easy.slice(-2).sort());
    expect(dealt[2]).toBe(hard.at(-1));
  });

  test("goes back to the level when the player has had everything", async () => {
    const dealt = await dealMany(game, 3, { had: [...easy, ...normal, ...hard] });
    expect(easy).toEqual(expect.arrayContaining(dealt));
  });
});

describe("endless riddles", async () => {
  const answers = solutionsOf("riddle", dailies);
  const easy = solutionsOf("riddle", (await sourceOf("riddle").pack()).easy);

  test("are the past dailies of the level, then the other past dailies, and only then future ones", async () => {
    const past = answers.slice(0, 30);
    const pastEasy = past.filter((answer) => easy.includes(answer));
    const dealt = await dealMany("riddle", 31, { day: 30 });
    expect(pastEasy.length).toBeGreaterThan(0);
    expect(dealt.slice(0, pastEasy.length).sort()).toEqual(pastEasy.sort());
    expect(dealt.slice(0, 30).sort()).toEqual(past.sort());
    expect(answers.slice(31)).toContain(dealt[30]);
  });

  test.each([0, 30, 400, 424, 790, 2000])("never spoil today's daily, on day %i", async (day) => {
    const [todays] = solutionsOf("riddle", [await sourceOf("riddle").dailyOn(day)]);
    const had = answers.filter((answer) => answer !== todays);
    expect(await dealMany("riddle", 5, { day, had })).not.toContain(todays);
  });

  test.each([
    [366, 58, 366],
    [424, 0, 366],
    [430, 0, 430],
    [790, 118, 790],
  ])("on day %i, count as past the lines %i to %i, and none that is due soon", async (day, from, to) => {
    const past = answers.slice(from, to);
    // One of another level, which only its being past can bring before the level's own.
    const last = past.findLast((answer) => !easy.includes(answer));
    const had = past.filter((answer) => answer !== last);
    expect(await dealMany("riddle", 1, { day, had })).toEqual([last]);
  });

  test("are dealt on a device whose clock is set before the first daily", async () => {
    expect(easy).toEqual(expect.arrayContaining(await dealMany("riddle", 3, { day: -500 })));
  });
});
