import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addDays } from "../../shared/dates.ts";
import { Database } from "../../web/storage/database.ts";
import { pagesOfGames } from "../../web/storage/find-games.ts";
import { adoptGame, saveGame } from "../../web/storage/games.ts";
import { importRecords } from "../../web/storage/import.ts";
import { readStats, statsOf } from "../../web/storage/stats.ts";
import { GIVE_UP, letters, puzzleOf, REVEAL } from "../shared/games.ts";
import { LOSS, played, playedDaily, WIN } from "./records.ts";
import { MemoryDisk } from "./simulation/memory-disk.ts";

const TODAY = "2026-03-04";
const GAME_NAMES = ["in-and-out", "jumble"];

class Device {
  constructor(records = []) {
    this.disk = new MemoryDisk(records);
    this.launch();
  }

  /** A new tab. What the last one held in memory only is gone. */
  launch() {
    this.database = new Database(this.disk);
  }

  save(record) {
    return saveGame(this.database, record);
  }

  hear(record) {
    return this.database.write((transaction) => adoptGame(transaction, record, {}));
  }

  stats(game = "in-and-out", language = "en") {
    return this.database.read((transaction) => readStats(transaction, { game, language }, TODAY));
  }

  async history() {
    return (await Array.fromAsync(pagesOfGames(this.database))).flat();
  }

  async expectAgreement() {
    const history = await this.history();
    for (const game of GAME_NAMES)
      expect(await this.stats(game)).toEqual({
        dailies: statsOf(
          history.filter(({ date }) => date),
          game,
          TODAY,
        ),
        others: statsOf(
          history.filter(({ date }) => !date),
          game,
          TODAY,
        ),
      });
    const solutions = await this.database.read((transaction) => transaction.keys("solutions"));
    expect(new Set(solutions)).toEqual(new Set(history.map(({ puzzle }) => puzzle.word)));
  }
}

describe("the stats and the solutions agree with the whole history", () => {
  // Few games and few logs, so that two copies often meet: as the same log, a longer one or a fork.
  const GAMES = ["car", "bus", "van", "jet", "toy", "pen"].map((word, index) => {
    const isJumble = index % 3 === 2;
    const [first, second, third] = word;
    const wrong = { from: 0, to: 0 };
    const solution = [2, 1, 0].map((from, to) => ({ from, to }));
    return {
      name: `game-of-${word}`,
      puzzle: puzzleOf(
        isJumble ? { game: "jumble", word, scramble: third + second + first } : { game: "in-and-out", word },
      ),
      origin: index < 4 ? { source: "dealt" } : { source: "daily", date: addDays(TODAY, 4 - index) },
      lines: isJumble
        ? [[], [wrong], [wrong, ...solution], solution, [wrong, GIVE_UP], [REVEAL, GIVE_UP]]
        : [
            [],
            first,
            word,
            `${first}zz${word.slice(1)}`,
            [...letters(first), GIVE_UP],
            [REVEAL, ...letters(word.slice(1))],
          ],
    };
  });

  const records = fc
    .tuple(fc.constantFrom(...GAMES), fc.nat(5), fc.constantFrom("", "", "", "2"), fc.nat(4), fc.nat(9))
    .map(([{ name, puzzle, origin, lines }, line, copy, way, hour]) =>
      played(name + copy, lines[line], {
        puzzle,
        from: `${origin.date ?? TODAY}T0${hour}:00`,
        ...(way === 0 ? { source: "link" } : origin),
      }),
    );

  const STEPS = {
    play: (device, [record]) => device.save(record),
    "hear from the server": (device, [record]) => device.hear(record),
    "play on in a fork": async (device, [record]) => {
      const forks = (await device.history()).filter(({ forkOf }) => forkOf);
      const fork = forks.find(({ puzzle }) => puzzle.word === record.puzzle.word);
      if (fork) await device.save({ ...fork, moves: record.moves, finished: record.finished });
    },
    import: (device, batch) => importRecords(device.database, [batch.slice(0, 1), batch.slice(1)]),
    "import another device's forks": async (device, batch) => {
      const other = new Device();
      for (const line of [batch[0], ...batch.filter(({ id }) => id === batch[0].id)]) await other.save(line);
      await importRecords(device.database, [await other.history()]);
    },
    "fill or free the disk": (device) => {
      device.disk.full = !device.disk.full;
    },
    "play in another tab": async (device, [record]) => {
      await device.database.save();
      await saveGame(new Database(device.disk), record);
    },
    restart: (device) => device.launch(),
    look: (device) => device.expectAgreement(),
  };

  test("through any mix of games, forks, links, imports, a full disk, other tabs and restarts", () => {
    const names = [...Object.keys(STEPS), "play", "play", "play", "hear from the server", "look"];
    const steps = fc.array(
      fc.tuple(fc.constantFrom(...names), fc.array(records, { minLength: 2, maxLength: 5 })),
      {
        maxLength: 30,
        size: "max",
      },
    );
    const property = fc.asyncProperty(steps, async (script) => {
      const device = new Device();
      for (const [name, batch] of script) await STEPS[name](device, batch);
      await STEPS.look(device);
    });
    return fc.assert(property, {
      seed: Number(process.env.SYNC_SEED ?? 1),
      numRuns: Number(process.env.SYNC_CASES ?? 500),
      unbiased: true,
    });
  });

  test("when a game is won in memory only, lost with its tab, and then ends another way", async () => {
    const device = new Device([played("game", "z")]);
    device.disk.full = true;
    await device.save(played("game", "zzcar"));
    expect((await device.stats()).others).toMatchObject({ played: 1, won: 1 });
    device.disk.full = false;
    device.launch();
    expect((await device.stats()).others).toMatchObject({ played: 0, won: 0 });
    await device.save(played("game", LOSS));
    expect((await device.stats()).others).toMatchObject({ played: 1, won: 0 });
  });

  test("when the server replaces a finished log whose fork the device already has", async () => {
    const other = new Device([played("game", LOSS)]);
    await other.save(played("game", WIN));
    const device = new Device([played("game", WIN)]);
    await importRecords(device.database, [await other.history()]);
    await device.hear(played("game", LOSS));
    await device.expectAgreement();
  });

  test("when a finished game was looked at while the disk could not be read", async () => {
    const device = new Device([played("game", WIN)]);
    device.disk.unreadable = true;
    await device.save(played("game", WIN));
    device.disk.unreadable = false;
    expect((await device.stats()).others).toMatchObject({ played: 1, won: 1 });
  });
});

const wins = (length) => Array.from({ length }, (_, index) => played(`game-${index}`, WIN));

test("after a finished game it reads as many records with 2,000 games as with 20", async () => {
  async function readsAfterGame(size) {
    const device = new Device([...wins(size), playedDaily(TODAY, WIN), played("left", "c")]);
    device.disk.reads = 0;
    for (const line of ["", "c", WIN]) await device.save(played("next", line));
    expect((await device.stats()).others).toMatchObject({ played: size + 1 });
    return device.disk.reads;
  }
  const few = await readsAfterGame(20);
  expect(few).toBeLessThan(20);
  expect(await readsAfterGame(2000)).toBe(few);
});

test("each language has its own stats and streaks, and dailies are counted apart", async () => {
  const puzzle = { game: "in-and-out", language: "tr", word: "car" };
  const device = new Device([
    playedDaily(TODAY, LOSS),
    playedDaily(TODAY, WIN, { name: "turkish", puzzle }),
    played("dealt", WIN, { puzzle }),
  ]);
  expect(await device.stats("in-and-out", "en")).toMatchObject({
    dailies: { played: 1, won: 0, currentStreak: 0 },
    others: { played: 0 },
  });
  expect(await device.stats("in-and-out", "tr")).toMatchObject({
    dailies: { played: 1, won: 1, currentStreak: 1 },
    others: { played: 1, won: 1, currentStreak: 0 },
  });
  expect((await device.stats("in-and-out", "de")).dailies.played).toBe(0);
});
