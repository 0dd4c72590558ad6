import { beforeEach, describe, expect, test } from "vitest";
import { Database } from "../../web/storage/database.ts";
import { latestGames, pagesOfGames } from "../../web/storage/find-games.ts";
import { adoptGame, saveGame } from "../../web/storage/games.ts";
import { Unreadable } from "../../web/storage/transaction.ts";
import { played } from "./records.ts";
import { begun, ID, letters } from "./simulation/fixtures.ts";
import { MemoryDisk } from "./simulation/memory-disk.ts";

let disk: MemoryDisk;
let database: Database;

beforeEach(() => {
  disk = new MemoryDisk();
  database = new Database(disk);
});

const save = (line, id?) => saveGame(database, begun(line, id));
const saveInOtherTab = (line) => saveGame(new Database(disk), begun(line));
const expectOnDisk = (...lines) =>
  expect(disk.rows("games").map(({ moves }) => moves)).toEqual(lines.map(letters));

test("a log that another tab has gone on with gives the longer record, and writes nothing", async () => {
  await saveInOtherTab("ca");
  const changes = [];
  database.subscribe((change) => changes.push(change));
  expect([await save("c"), changes]).toEqual([begun("ca"), []]);
});

test("a log that differs from the stored one forks, once however often it is saved", async () => {
  await saveInOtherTab("ca");
  const fork = await save("cr");
  expect(await save("crx")).toMatchObject({ id: fork.id, forkOf: ID });
  expectOnDisk("ca", "crx");
});

describe.each(["full", "unreadable"])("when the disk is %s", (fault) => {
  beforeEach(async () => {
    await save("c");
    disk[fault] = true;
    await save("ca");
  });

  test("games go on in memory", async () => {
    expect(await database.read((transaction) => transaction.get("games", ID))).toEqual(begun("ca"));
    expect(database.isDurable.value).toBe(false);
    expectOnDisk("c");
  });

  test("they return to the disk, and to the outbox, with the next change to any game", async () => {
    disk[fault] = false;
    await disk.prepare(async (transaction) => transaction.delete("outbox", `game/${ID} `));
    await save("", "another-game-of-car");
    expectOnDisk("ca", "");
    expect([database.isDurable.value, disk.waiting]).toEqual([true, [`game/${ID}`]]);
  });

  test("what another tab stored in the meantime is kept beside them", async () => {
    disk[fault] = false;
    await saveInOtherTab("cr");
    expect(await save("ca")).toMatchObject({ forkOf: ID, moves: letters("ca") });
    expectOnDisk("cr", "ca");
  });
});

test("another branch that came while the disk was full makes one fork and no more", async () => {
  await save("ca");
  disk.full = true;
  await database.write((transaction) => adoptGame(transaction, begun("cr"), {}));
  disk.full = false;
  await save("ca");
  expectOnDisk("cr", "ca");
});

test("a log that is saved blind does not overwrite a longer one", async () => {
  await save("cax");
  disk.unreadable = true;
  await save("c");
  disk.unreadable = false;
  expect(await save("c")).toEqual(begun("cax"));
  expectOnDisk("cax");
});

const manyGames = (length) => Array.from({ length }, (_, index) => begun("c", `one-of-many-games-${index}`));
const wholeHistory = async (of) => (await Array.fromAsync(pagesOfGames(new Database(of)))).flat();

test.each([0, 249, 250, 251, 500])("the pages of %i games hold each of them once", async (length) => {
  const games = manyGames(length);
  const found = await wholeHistory(new MemoryDisk(games));
  expect(found.map(({ id }) => id)).toEqual(games.map(({ id }) => id).sort());
});

test("a history whose second page fails is not passed off as whole", async () => {
  const long = new MemoryDisk(manyGames(300));
  long.onTurn = () => {
    long.unreadable = long.reads > 0;
  };
  await expect(wholeHistory(long)).rejects.toThrow(Unreadable);
});

test("a list reads only its page of 60,000 games: dailies or others, finished or not", async () => {
  const model = played("game", "c");
  const at = (minute) => ({ ...model.started, at: new Date(minute * 60_000).toISOString() });
  await disk.prepare(async (transaction) => {
    for (let index = 0; index < 60_000; index++)
      transaction.put("games", `${index}`, { ...model, id: `${index}`, started: at(index) });
    transaction.put("games", "ended", { ...model, id: "ended", started: at(0), finished: at(70_000) });
    transaction.put("games", "daily", { ...model, id: "daily", date: "2026-03-01", started: at(0) });
    transaction.put("games", "untouched", { ...model, moves: [], started: at(80_000) });
  });
  const ids = async (category, stage) =>
    (await database.read((transaction) => latestGames(transaction, category, stage, 2))).map(({ id }) => id);
  expect(await ids("others", "begun")).toEqual(["59999", "59998"]);
  expect(await ids("others", "finished")).toEqual(["ended"]);
  expect(await ids("dailies", "begun")).toEqual(["daily"]);
  expect(disk.reads).toBe(4);
});
