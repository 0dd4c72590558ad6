import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addDays } from "../../shared/dates.ts";
import { importRecords } from "../../web/storage/import.ts";
import { Library } from "../../web/storage/library.ts";
import { pagesOf } from "../../web/storage/reads.ts";
import { statsOf } from "../../web/storage/stats.ts";
import { Summary } from "../../web/storage/summary.ts";
import { Unreadable } from "../../web/storage/transaction.ts";
import { mergeServer } from "../../web/sync/merge-server.ts";
import { GIVE_UP, letters, puzzleOf, REVEAL } from "../shared/games.ts";
import { LOSS, played, playedDaily, WIN } from "./records.ts";
import { settle } from "./simulation/clock.ts";
import { MemoryDisk } from "./simulation/memory-disk.ts";

const TODAY = "2026-03-04";
const GAME_NAMES = ["in-and-out", "jumble"];

class Device {
  value = { format: 1 };

  constructor(records = []) {
    this.disk = new MemoryDisk(records);
    this.launch();
  }

  /** A new tab. What the last one held in memory only is gone. */
  launch() {
    const update = (change) => {
      this.value = JSON.parse(JSON.stringify(change(this.value)));
      return true;
    };
    this.library = new Library(this.disk);
    const summary = new Summary(this.library, { peek: () => this.value, update });
    this.library.subscribe((change) => summary.take(change));
    this.summary = summary;
    this.checked = undefined;
  }

  stats() {
    return this.summary.stats("in-and-out", TODAY);
  }

  hear({ id, moves, finished }) {
    return this.library.change((records) => mergeServer(records, id, { moves, finished, heardOn: TODAY }));
  }

  async history() {
    return (await Array.fromAsync(pagesOf(this.library))).flat();
  }

  async expectStats() {
    for (const game of GAME_NAMES)
      expect(await this.summary.stats(game, TODAY)).toEqual(statsOf(await this.history(), game, TODAY));
  }

  async expectHad() {
    this.checked ??= this.summary.check();
    await this.checked;
    expect(await this.summary.had()).toEqual(
      new Set((await this.history()).map(({ puzzle }) => puzzle.word)),
    );
  }
}

describe("it agrees with the whole history", () => {
  // Few games and few lines, so that they meet: as the same line, a longer one or a fork.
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
    play: (device, [record]) => device.library.save(record),
    "hear from the server": (device, [record]) => device.hear(record),
    "play on in a fork": async (device, [record]) => {
      const forks = (await device.history()).filter(({ forkOf }) => forkOf);
      const fork = forks.find(({ puzzle }) => puzzle.word === record.puzzle.word);
      if (fork) await device.library.save({ ...fork, moves: record.moves, finished: record.finished });
    },
    import: (device, batch) => importRecords(device.library, [batch.slice(0, 1), batch.slice(1)]),
    "import another device's forks": async (device, batch) => {
      const other = new Device();
      for (const line of [batch[0], ...batch.filter(({ id }) => id === batch[0].id)])
        await other.library.save(line);
      await importRecords(device.library, [await other.history()]);
    },
    "fill or free the disk": (device) => {
      device.disk.full = !device.disk.full;
    },
    "play in an earlier build": async (device, [record]) => {
      await new Library(device.disk).save(record);
      device.mayHaveMissed = true;
    },
    restart: async (device) => {
      await settle();
      device.launch();
      device.mayHaveMissed = false;
    },
    "begin a remake": (device) => {
      device.value = { format: 1 };
      void device.stats();
    },
    look: async (device) => {
      // The app checks the summary once in a tab, so an earlier build's later games reach it with the stats.
      if (!device.mayHaveMissed) await device.expectHad();
      await device.expectStats();
      await device.expectHad();
      device.mayHaveMissed = false;
    },
  };

  test("through any mix of games, forks, links, imports, a full disk, an earlier build and remakes", () => {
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
      await STEPS.look(device);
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
    await device.stats();
    device.disk.full = true;
    await device.library.save(played("game", "zzcar"));
    expect(await device.stats()).toMatchObject({ played: 1, won: 1 });
    device.disk.full = false;
    device.launch();
    expect(await device.stats()).toMatchObject({ played: 0, won: 0 });
    await device.library.save(played("game", LOSS));
    expect(await device.stats()).toMatchObject({ played: 1, won: 0 });
  });

  test("when the server replaces a finished line whose fork the device already has", async () => {
    const other = new Device([played("game", LOSS)]);
    await other.library.save(played("game", WIN));
    const device = new Device([played("game", WIN)]);
    await importRecords(device.library, [await other.history()]);
    await device.stats();
    await device.hear(played("game", LOSS));
    await device.expectStats();
  });

  test("when a finished game was looked at while the disk could not be read", async () => {
    const device = new Device([played("game", WIN)]);
    await device.stats();
    device.disk.unreadable = true;
    await device.library.save(played("game", WIN));
    device.disk.unreadable = false;
    expect(await device.stats()).toMatchObject({ played: 1, won: 1 });
  });
});

const wins = (length) => Array.from({ length }, (_, index) => played(`game-${index}`, WIN));

test.each([
  [
    "a new game",
    (device) =>
      device.library.save(
        played("a-new-game", WIN, { puzzle: puzzleOf({ game: "in-and-out", word: "arc" }) }),
      ),
  ],
  ["a finish", (device) => device.library.save(played("a-begun-game", WIN))],
  ["a finished line that the server replaces", (device) => device.hear(played("game-0", LOSS))],
])("%s, on a page that a remake has passed, is in that remake's answer", async (_name, change) => {
  const device = new Device([played("a-begun-game", "c"), ...wins(800)]);
  device.disk.onTurn = () => {
    if (device.disk.reads === 0) return;
    device.disk.onTurn = () => {};
    void change(device);
  };
  expect(await device.stats()).toEqual(statsOf(await device.history(), "in-and-out", TODAY));
  await device.expectHad();
  await device.expectStats();
});

test("a history that cannot be read gives no stats, and no summary is kept of it", async () => {
  const device = new Device(wins(300));
  device.disk.onTurn = () => {
    device.disk.unreadable = device.disk.reads > 0;
  };
  await expect(device.stats()).rejects.toThrow(Unreadable);
  await expect(device.summary.had()).rejects.toThrow(Unreadable);
  device.disk.onTurn = () => {};
  device.disk.unreadable = false;
  expect(await device.stats()).toMatchObject({ played: 300 });
});

test("after a finished game it reads as many records with 2,000 games as with 20", async () => {
  async function readsAfterGame(size) {
    const device = new Device([...wins(size), playedDaily(TODAY, WIN), played("left", "c")]);
    await device.stats();
    device.launch();
    device.disk.reads = 0;
    for (const line of ["", "c", WIN]) await device.library.save(played("next", line));
    await device.summary.had();
    expect(await device.stats()).toMatchObject({ played: size + 2 });
    return device.disk.reads;
  }
  const few = await readsAfterGame(20);
  expect(few).toBeLessThan(10);
  expect(await readsAfterGame(2000)).toBe(few);
});

test("each language has its own stats and streaks", async () => {
  const puzzle = { game: "in-and-out", language: "tr", word: "car" };
  const { summary } = new Device([
    playedDaily(TODAY, LOSS),
    playedDaily(TODAY, WIN, { name: "turkish", puzzle }),
    played("dealt", WIN, { puzzle }),
  ]);
  expect(await summary.stats("in-and-out", TODAY, "en")).toMatchObject({
    played: 1,
    won: 0,
    currentStreak: 0,
  });
  expect(await summary.stats("in-and-out", TODAY, "tr")).toMatchObject({
    played: 2,
    won: 2,
    currentStreak: 1,
  });
  expect(await summary.stats("in-and-out", TODAY, "de")).toMatchObject({ played: 0 });
});
