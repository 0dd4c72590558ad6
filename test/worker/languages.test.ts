import { describe, expect, test } from "vitest";
import { sourceOf } from "../../shared/games/dealers.ts";
import { LANGUAGES } from "../../shared/words/alphabets.ts";
import { daily } from "../../shared/words/daily.ts";
import { loadMeanings } from "../../shared/words/meanings.ts";
import { call, createSealed, expectProblem, move } from "./client.ts";
import { member, today } from "./group-client.ts";
import { endAll, started } from "./party-client.ts";
import { GIVE_UP, join, pass, seated, snapshot, stored, useStoppedClock } from "./race-client.ts";

const OTHERS = LANGUAGES.filter((language) => language !== "en");
const GAMES = ["in-and-out", "jumble"];
const DATE = "2026-03-09";

const dailyIn = async (language, game, date = DATE) => (await daily(game, date, Date.now(), language)).puzzle;

async function packOf(game, language, level = "normal") {
  const source = sourceOf(game, language);
  return (await source.pack())[level].map(source.unpack);
}

describe.each(OTHERS.flatMap((language) => GAMES.map((game) => [game, language])))(
  "%s in %s",
  (game, language) => {
    test("is dealt from its own pack, with a clue in its language", async () => {
      const id = await createSealed({ game, language, level: "easy" });
      const { body } = await move(id, [{ action: "clue" }, GIVE_UP]);
      expect(body.language).toBe(language);
      expect(await packOf(game, language, "easy")).toContainEqual(body.puzzle);
      expect(body.view.clue).toBe((await loadMeanings(language))(body.puzzle.word));
    });

    test("has its own daily, which an upload has to match", async () => {
      const { body } = await move(await createSealed({ game, language, date: DATE }), [GIVE_UP]);
      const { word } = body.puzzle;
      expect(body).toMatchObject({ date: DATE, language });
      expect((await sourceOf(game, language).dailies())[67].split(" ")[0]).toBe(word);

      const upload = (puzzle) => call("PUT", `/games/${crypto.randomUUID()}`, { puzzle, date: DATE });
      expect((await upload(body.puzzle)).status).toBe(201);
      const wrong = await upload(await dailyIn(language, game, "2026-03-10"));
      expectProblem(wrong, 400, "invalid-date", DATE);
    });
  },
);

test("a word of your own gets no clue from another language's meanings", async () => {
  const clueIn = async (language) =>
    (await move(await createSealed({ game: "jumble", word: "zebra", language }), [{ action: "clue" }])).body
      .view.clue;
  expect(await clueIn("en")).toEqual(expect.any(String));
  expect(await clueIn("es")).toBeNull();
});

describe("a group", () => {
  useStoppedClock();
  const loss = (puzzle) => ({ puzzle, moves: [GIVE_UP], date: today() });

  async function owner(language) {
    const { status, body } = await call("POST", "/groups", { title: "Familia", name: "M0", language });
    expect(status).toBe(201);
    return member(body.id, body);
  }

  test("takes the two dailies of its language, which a result need not name", async () => {
    const { language, ...jumble } = await dailyIn("es", "jumble", today());
    const { body } = await (await owner("es")).post(
      loss(await dailyIn("es", "in-and-out", today())),
      loss(jumble),
    );
    expect(body.language).toBe("es");
    expect(Object.keys(body.members[0].results).sort()).toEqual(GAMES);
  });

  test.each([
    ["es", "en", "jumble"],
    ["es", "en", "riddle"],
    ["es", "de", "in-and-out"],
    ["en", "es", "jumble"],
  ])("in %s refuses the %s daily of %s", async (language, other, game) => {
    const client = await owner(language);
    const reply = await client.post(loss(await dailyIn(other, game, today())));
    expectProblem(reply, 400, "invalid-request", "puzzle.language");
    expect((await client.read()).body.members[0].results).toEqual({});
  });
});

describe("a race", () => {
  useStoppedClock();
  const presentPuzzle = async (id) => (await stored(id)).rows.race.puzzle;

  test("deals in its language, and so does its rematch", async () => {
    const { body } = await call("POST", "/races", { game: "jumble", name: "P0", language: "tr" });
    const host = seated(body.id, body);
    await join(body.id, "P1");
    await host.start();
    pass(700);
    const pack = await packOf("jumble", "tr");
    expect(pack).toContainEqual((await snapshot(body.id)).puzzle);
    const { id } = (await host.rematch()).body;
    expect((await snapshot(id)).language).toBe("tr");
    expect(pack).toContainEqual(await presentPuzzle(id));
  });

  test("deals each round of a party in its language, and the next game's too", async () => {
    const { id, host } = await started({ language: "fr", rounds: 3 });
    const rounds = await endAll(id, host);
    const next = (await seated(rounds.at(-1).id, host).rematch()).body;
    const puzzles = [...rounds.map(({ puzzle }) => puzzle), await presentPuzzle(next.id)];
    expect(await packOf("in-and-out", "fr")).toEqual(expect.arrayContaining(puzzles));
    expect(new Set(puzzles.map(({ word }) => word)).size).toBe(4);
  });
});
