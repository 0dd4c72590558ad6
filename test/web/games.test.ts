import { beforeEach, describe, expect, test } from "vitest";
import { Library } from "../../web/storage/library.ts";
import { countGames, getGames, pagesOf, playedGames } from "../../web/storage/reads.ts";
import { Unreadable } from "../../web/storage/transaction.ts";
import { mergeServer } from "../../web/sync/merge-server.ts";
import { ID, letters, pendingRecord } from "./simulation/fixtures.ts";
import { MemoryDisk } from "./simulation/memory-disk.ts";

const OTHER_ID = "another-game-of-car";

let disk: MemoryDisk;
let library: Library;
let changes: unknown[];

beforeEach(() => {
  disk = new MemoryDisk();
  library = new Library(disk);
  changes = [];
  library.subscribe((change) => changes.push(change));
});

const linesOnDisk = () => [...disk.records.values()].map(({ moves }) => moves);

test("a line that another tab has gone on with gives the longer record", async () => {
  await new Library(disk).save(pendingRecord("ca"));
  expect(await library.save(pendingRecord("c"))).toEqual(pendingRecord("ca"));
  expect(changes).toEqual([]);
});

test("a line that differs from the stored one forks, once however often it is saved", async () => {
  await new Library(disk).save(pendingRecord("ca"));
  const fork = await library.save(pendingRecord("cr"));
  expect(await library.save(pendingRecord("crx"))).toMatchObject({ id: fork.id, forkOf: ID });
  expect(linesOnDisk()).toEqual([letters("ca"), letters("crx")]);
  expect(changes.flatMap(({ forks }) => forks)).toEqual([fork]);
});

describe.each(["full", "unreadable"])("when the disk is %s", (fault) => {
  beforeEach(async () => {
    await library.save(pendingRecord("c"));
    disk[fault] = true;
    await library.save(pendingRecord("ca"));
  });

  test("games go on in memory, and listeners hear that they are not saved", async () => {
    expect(await library.get(ID)).toEqual(pendingRecord("ca"));
    expect(linesOnDisk()).toEqual([letters("c")]);
    expect(changes.map(({ durable }) => durable)).toEqual([true, false]);
  });

  test("whenever the disk can be read, each is found and counted once, as it is in memory", async () => {
    disk.unreadable = false;
    expect(await library.find({ pending: true })).toEqual([pendingRecord("ca")]);
    expect(await library.find({ game: "jumble", from: "2026-03-09", to: "2026-03-09" })).toEqual([]);
    expect(await playedGames(library)).toEqual([pendingRecord("ca")]);
    expect(await countGames(library)).toBe(1);
  });

  test("they return to the disk with the next change to any game", async () => {
    disk[fault] = false;
    await library.save(pendingRecord("x", OTHER_ID));
    expect(linesOnDisk()).toEqual([letters("ca"), letters("x")]);
    expect(changes.at(-1).durable).toBe(true);
  });

  test("what another tab stored in the meantime is kept beside them", async () => {
    disk[fault] = false;
    await new Library(disk).save(pendingRecord("cr"));
    expect(await library.save(pendingRecord("ca"))).toMatchObject({ forkOf: ID, moves: letters("ca") });
    expect(linesOnDisk()).toEqual([letters("cr"), letters("ca")]);
  });

  test("listeners hear of the return even when another tab has stored the same line", async () => {
    disk[fault] = false;
    await new Library(disk).save(pendingRecord("ca"));
    await library.save(pendingRecord("ca"));
    expect(changes.at(-1).durable).toBe(true);
  });
});

describe("what the server said while the disk was full survives the return to it", () => {
  async function hearWhileFull(server) {
    await library.save(pendingRecord("ca"));
    disk.full = true;
    await library.change((records) =>
      mergeServer(records, ID, { moves: letters(server), finished: undefined }),
    );
    disk.full = false;
    await library.save(pendingRecord("ca"));
  }

  test("an acknowledgement", async () => {
    await hearWhileFull("ca");
    expect(disk.records.get(ID).sync).toBe("synced");
  });

  test("a different line, with one fork and no more", async () => {
    await hearWhileFull("cr");
    expect(linesOnDisk()).toEqual([letters("cr"), letters("ca")]);
  });
});

const manyGames = (length) =>
  Array.from({ length }, (_, index) => pendingRecord("c", `one-of-many-games-${index}`));

test.each([0, 249, 250, 251, 500])("the pages of %i games hold each of them once", async (length) => {
  const games = manyGames(length);
  const found = await playedGames(new Library(new MemoryDisk(games)));
  expect(found.map(({ id }) => id)).toEqual(games.map(({ id }) => id).sort());
});

describe("a failed read is never an empty answer", () => {
  describe.each([
    ["with nothing in memory", () => {}],
    ["with another game in memory", () => library.save(pendingRecord("x", OTHER_ID))],
  ])("%s", (_name, arrange) => {
    test.each([
      ["get", () => library.get(ID)],
      ["getAll", () => getGames(library, [OTHER_ID, ID])],
      ["find", () => library.find({ pending: true })],
      ["count", () => countGames(library)],
      ["pages", () => Array.fromAsync(pagesOf(library))],
      ["played", () => playedGames(library)],
      ["change", () => library.change((records) => records.get(ID))],
    ])("%s throws, and answers once the disk is back", async (_method, read) => {
      await library.save(pendingRecord("c"));
      disk.unreadable = true;
      await arrange();
      await expect(read()).rejects.toThrow(Unreadable);
      disk.unreadable = false;
      expect(JSON.stringify(await read())).toMatch(new RegExp(`${ID}|^[12]$`));
    });
  });

  test("a history whose second page fails is not passed off as whole", async () => {
    const long = new MemoryDisk(manyGames(300));
    long.onTurn = () => {
      long.unreadable = long.reads > 0;
    };
    await expect(playedGames(new Library(long))).rejects.toThrow(Unreadable);
  });

  test("a change that fails half way leaves nothing of itself", async () => {
    disk.unreadable = true;
    const change = library.change(async (records) => {
      records.put(pendingRecord("x", OTHER_ID));
      await records.get(ID);
    });
    await expect(change).rejects.toThrow(Unreadable);
    disk.unreadable = false;
    expect([await playedGames(library), library.isDurable, changes]).toEqual([[], true, []]);
  });

  test("a line that is saved blind does not overwrite a longer one", async () => {
    await library.save(pendingRecord("cax"));
    disk.unreadable = true;
    await library.save(pendingRecord("c"));
    disk.unreadable = false;
    expect(await library.save(pendingRecord("c"))).toEqual(pendingRecord("cax"));
    expect(linesOnDisk()).toEqual([letters("cax")]);
  });
});
