// A class of many lists, and a pupil on several devices.
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { addDays, DAY_MS } from "../../shared/dates.ts";
import { readAssignments, stageOf } from "../../web/features/classes/assignments.ts";
import { dealRound, readRound } from "../../web/features/classes/practice.ts";
import { saveGame } from "../../web/storage/games.ts";
import { entryOf, membershipOf } from "../../web/storage/memberships.ts";
import { NEWS } from "../../web/storage/news.ts";
import { gameIdOf, presentSteps } from "../../web/storage/runs.ts";
import { eraseFromServer } from "../../web/sync/erasure.ts";
import { answerForName } from "../../web/sync/memberships.ts";
import { adoptRight } from "../../web/sync/standing.ts";
import { GIVE_UP } from "../shared/games.ts";
import { played } from "./records.ts";
import { Clock, TODAY } from "./simulation/clock.ts";
import { CAR } from "./simulation/fixtures.ts";
import { LIST, openHomework, WISHES, winningLine } from "./simulation/members.ts";
import { MemoryDisk } from "./simulation/memory-disk.ts";
import { ScriptedNetwork } from "./simulation/network.ts";
import { Server } from "./simulation/server.ts";
import { Tab } from "./simulation/tab.ts";

const ID = "group-of-teacher";

let clock: Clock;
let server: Server;

beforeEach(() => {
  clock = new Clock();
  server = new Server();
});

afterEach(() => clock.restore());

const listOf = (words) => ({ ...LIST, entries: words.split(" ").map((word) => ({ word })) });
const setList = (listId, words, more?) => server.groups.setList(ID, listId, listOf(words), more);
const teacher = () => server.groups.teacher(ID);
/** Each pupil's name, and their points by word. */
const marks = (listId) =>
  server.groups.members(ID, TODAY, listId).map(({ name, results }) =>
    [
      name,
      ...Object.entries(results)
        .map(([word, { points }]) => `${word} ${points}`)
        .sort(),
    ].join(", "),
  );

class Device {
  disk = new MemoryDisk();
  network = new ScriptedNetwork(server);
  tab = new Tab(this.disk, this.network.api);

  read(query) {
    return this.tab.database.read(query);
  }

  pupil(key = this.key) {
    return this.disk.row("memberships", key);
  }

  async relaunch() {
    this.network.intercept = () => undefined;
    this.tab.close();
    this.tab = new Tab(this.disk, this.network.api);
    await clock.runUntilQuiet();
  }

  goOffline() {
    this.network.intercept = () => "lost";
  }

  async join(name, key = name) {
    const wish = WISHES["join a class"](key, name, ID);
    wish.request.body.ifNameTaken = "refuse";
    this.key = key;
    void this.tab.sync.join(wish);
    await clock.advance(11_000);
    return this;
  }

  async answer(body) {
    await answerForName(this.tab.database, this.key, body);
    await this.relaunch();
  }

  async enter(token) {
    const table = server.groups.held.get(ID).table(TODAY, token, Date.now());
    this.key = await this.tab.database.write((transaction) => adoptRight(transaction, token, table, TODAY));
    await clock.runUntilQuiet();
    return this;
  }

  /** The words of that list which the device would ask. */
  async asks(listId) {
    await clock.finish(this.tab.sync.lookAtList(ID, this.key, listId));
    return presentSteps(await openHomework(this.tab, this.key, listId)).map(({ entry }) => entry.word);
  }

  async finish(id, word, isLost = false) {
    const moves = isLost ? [GIVE_UP] : winningLine({ word });
    await saveGame(this.tab.database, {
      ...played("word", moves, { puzzle: { ...CAR, word }, source: "list" }),
      id,
    });
    await clock.advance(1000);
  }

  async play(listId, word, isLost = false) {
    const { seed } = await openHomework(this.tab, this.key, listId);
    await this.finish(gameIdOf(word, seed), word, isLost);
  }

  erase() {
    return clock.finish(
      eraseFromServer(this.network.api, this.tab.database, new AbortController().signal, () => {}),
    );
  }
}

/** The token that a pupil's card gives. */
async function cardOf(name) {
  await teacher().enrol([name], { claim: (_kind, count) => Array(count).fill(`code of ${name}`) });
  return server.groups.held.get(ID).record.seats.find(({ player }) => player.name === name).player.token;
}

describe("a pupil", () => {
  beforeEach(() => {
    server.groups.create({ token: "teacher", title: "3B", list: LIST });
    setList("2", "car rac");
  });

  test("plays a word of two weeks twice while offline, and each result goes to its own list", async () => {
    const phone = await new Device().join("Ada");
    phone.goOffline();
    await phone.play("1", "car", true);
    await phone.play("2", "car");
    await phone.relaunch();
    expect([marks("1"), marks("2")]).toEqual([["Ada, car 0"], ["Ada, car 6"]]);
  });

  test("is not asked on one device what they have done on another", async () => {
    const card = await cardOf("Ada");
    const [phone, tablet] = [await new Device().enter(card), await new Device().enter(card)];
    await phone.play("1", "arc");
    expect([await tablet.asks("1"), await tablet.asks("2")]).toEqual([["car"], ["car", "rac"]]);
  });

  test("whose name the class has is seated only once they have answered, with the words played meanwhile", async () => {
    await (await new Device().join("Ada")).play("2", "rac");
    const second = new Device();
    await clock.finish(second.tab.sync.lookAtGroup(ID));
    second.goOffline();
    await second.join("ada", "second");
    await second.play("2", "car");
    await second.relaunch();
    expect([second.pupil().isNameTaken, marks("2"), second.disk.waiting]).toEqual([true, ["Ada, rac 6"], []]);
    await second.answer({ name: "ada", ifNameTaken: "share" });
    expect([marks("2"), await second.read(NEWS.read)]).toEqual([["Ada, car 6, rac 6"], []]);
  });

  test.each([
    ["enters it", (phone, card) => phone.enter(card), ["Ada Byron, car 6", "Bo"]],
    [
      "gives another name",
      (phone) => phone.answer({ name: "Ada L", ifNameTaken: "refuse" }),
      ["Ada L, car 6", "Ada Byron", "Bo"],
    ],
  ])(
    "who is asked for the card of a name, and %s, keeps the words played meanwhile",
    async (_, act, expected) => {
      const card = await cardOf("Ada Byron");
      server.groups.held.get(ID).redeem("code of Ada Byron", Date.now());
      const phone = await new Device().join("ada");
      await clock.finish(phone.tab.sync.lookAtGroup(ID));
      await phone.play("2", "car");
      await phone.answer({ name: "ada", ifNameTaken: "share" });
      await phone.enter(await cardOf("Bo"));
      phone.key = "ada";
      expect([phone.pupil().isNameTaken, marks("2")]).toEqual([true, ["Ada Byron", "Bo"]]);
      await act(phone, card);
      expect(marks("2")).toEqual(expected);
      expect(phone.disk.rows("memberships").map(({ state }) => state)).toEqual(["active", "active"]);
    },
  );

  test("gets full points for a mended word, even offline or after a restore, and is not asked it again", async () => {
    const phone = await new Device().join("Ada");
    phone.goOffline();
    await phone.play("2", "rac", true);
    setList("2", "car race", { mends: [{ from: "rac", to: "race" }] });
    const restore = server.groups.backUp();
    await phone.relaunch();
    expect([marks("2"), await phone.asks("2")]).toEqual([["Ada, race 6"], ["car"]]);
    restore();
    await phone.relaunch();
    expect(marks("2")).toEqual(["Ada, race 6"]);
  });

  test("has no result held up by a word or a list that has gone", async () => {
    setList("3", "care");
    const phone = await new Device().join("Ada");
    phone.goOffline();
    for (const [listId, word] of [
      ["1", "car"],
      ["2", "car"],
      ["2", "rac"],
      ["3", "care"],
    ])
      await phone.play(listId, word);
    setList("2", "car");
    teacher().deleteList("3");
    await phone.relaunch();
    expect([marks("1"), marks("2"), phone.disk.waiting]).toEqual([["Ada, car 6"], ["Ada, car 6"], []]);
  });

  test("gets new games for a list whose game has changed", async () => {
    const phone = await new Device().join("Ada");
    await phone.play("2", "car");
    const before = await openHomework(phone.tab, "Ada", "2");
    server.groups.setList(ID, "2", { ...listOf("car rac"), game: "jumble" });
    expect(await phone.asks("2")).toEqual(["rac"]);
    expect((await openHomework(phone.tab, "Ada", "2")).seed).not.toBe(before.seed);
  });

  test("has the newest lists unasked, and an old one once it is opened", async () => {
    for (const id of "3456789") setList(id, "car");
    const phone = await new Device().join("Ada");
    expect([
      await openHomework(phone.tab, "Ada", "2"),
      !!(await openHomework(phone.tab, "Ada", "4")),
    ]).toEqual([undefined, true]);
    expect(await phone.asks("2")).toEqual(["car", "rac"]);
    phone.network.requests.length = 0;
    await phone.relaunch();
    expect(phone.network.methods).toEqual(["GET"]);
  });

  test("sees what is due, late and done, and nothing that has not opened", async () => {
    setList("late", "car", { due: addDays(TODAY, -1) });
    setList("today", "car", { due: TODAY });
    setList("coming", "car", { opens: addDays(TODAY, 3) });
    const phone = await new Device().join("Ada");
    phone.goOffline();
    for (const [listId, word] of [
      ["1", "car"],
      ["1", "arc"],
      ["2", "car"],
    ])
      await phone.play(listId, word);
    const all = await phone.read((transaction) => readAssignments(transaction, phone.pupil()));
    expect(all.map((each) => `${each.id} ${stageOf(each, TODAY)} ${each.done}`)).toEqual([
      "today open 0",
      "late late 0",
      "2 open 1",
      "1 done 2",
    ]);
  });

  test("practises their own missed words, from any device, until each has gone well twice", async () => {
    const card = await cardOf("Ada");
    await (await new Device().enter(card)).play("1", "arc", true);
    const tablet = await new Device().join("Bo");
    await tablet.play("1", "car", true);
    await tablet.enter(card);
    await tablet.play("2", "rac", true);
    const roundOf = (key) => tablet.read((transaction) => readRound(transaction, tablet.pupil(key)));
    const wordsOf = async (key) => (await roundOf(key))?.entries.map(({ word }) => word).sort();
    expect([await wordsOf("Bo"), await wordsOf(card)]).toEqual([["car"], ["arc", "rac"]]);
    for (const days of [3, 11]) {
      const round = await roundOf(card);
      const run = await tablet.tab.database.write((transaction) =>
        dealRound(transaction, tablet.pupil(), round, `${days}`),
      );
      for (const { id, entry } of presentSteps(run)) {
        const record = played("word", winningLine(entry), { puzzle: { ...CAR, ...entry }, source: "list" });
        await saveGame(tablet.tab.database, {
          ...record,
          id,
          finished: { ...record.finished, date: addDays(TODAY, days) },
        });
      }
    }
    await clock.runUntilQuiet();
    expect([await wordsOf("Bo"), await wordsOf(card)]).toEqual([["car"], undefined]);
    expect(marks("2")).toContain("Ada, rac 0");
  });

  test.each([
    ["renamed", () => teacher().rename(1, "Ada L"), { what: "renamed", name: "Ada L" }, "Ada L"],
    ["merged", () => teacher().merge(1, 0), { what: "renamed", name: "Adaline" }, "Adaline"],
    [
      "given a new code",
      () => teacher().replaceCode(1, undefined, { claimOne: () => "new" }),
      { what: "replaced" },
      undefined,
    ],
    [
      "removed",
      () => server.groups.held.get(ID).leave("teacher", 1, false, 0),
      { what: "removed" },
      undefined,
    ],
  ])("who is %s is told once, and their runs follow", async (_, act, news, name) => {
    await cardOf("Adaline");
    const phone = await new Device().join("Ada");
    await phone.play("2", "car");
    await act();
    for (const _ of ["first", "again"]) await phone.relaunch();
    expect(await phone.read(NEWS.read)).toEqual([{ ...news, title: "3B", pupil: "Ada" }]);
    expect(phone.disk.rows("runs").map(({ pupil }) => pupil.name)).toEqual(name ? [name] : []);
    const notes = await phone.read((transaction) => transaction.keys("notes"));
    expect(notes.some((key) => /^(class|pupil) /.test(key))).toBe(!!name);
  });

  test.each(["before", "after"])(
    "whose code is replaced loses no unsent result, if the device finds out %s the new code is entered",
    async (when) => {
      const tablet = await new Device().enter(await cardOf("Ada"));
      const old = tablet.key;
      tablet.goOffline();
      await tablet.play("1", "car");
      await tablet.play("2", "rac", true);
      await teacher().replaceCode(0, undefined, { claimOne: () => "new" });
      const token = await cardOf("Ada");
      if (when === "before") {
        await tablet.relaunch();
        await tablet.enter(await cardOf("Bo"));
        expect([tablet.pupil(old), marks("1")]).toEqual([undefined, ["Ada", "Bo"]]);
      }
      tablet.network.intercept = () => undefined;
      await tablet.enter(token);
      expect([marks("1")[0], marks("2")[0]]).toEqual(["Ada, car 6", "Ada, rac 0"]);
      expect([await tablet.asks("2"), tablet.disk.rows("outbox")]).toEqual([["car"], []]);
    },
  );

  test("who came by a card stays in the class when the device's data is deleted, and one who typed a new name leaves", async () => {
    const tablet = await new Device().join("Bo");
    await tablet.enter(await cardOf("Ada"));
    await tablet.play("1", "car");
    expect(membershipOf(entryOf(tablet.pupil()).entry).keepsSeat, "on a linked device too").toBe(true);
    expect([await tablet.erase(), marks("1")]).toEqual([undefined, ["Ada, car 6"]]);
  });

  test("who scans their card on the device that they joined by keeps one membership", async () => {
    const phone = await new Device().join("Ada");
    await phone.enter(await cardOf("Ada"));
    expect(phone.disk.rows("memberships")).toMatchObject([{ key: "Ada", keepsSeat: true }]);
  });
});

test.each(["the class", "a list"])(
  "a backup from before %s gets back its lists and results, but not a list that was deleted",
  async (lost) => {
    const restores = { "the class": server.groups.backUp() };
    const laptop = new Device();
    await clock.finish(laptop.tab.sync.join(WISHES["start a class"]("teacher", "3B")));
    const phone = await new Device().join("Ada");
    setList("gone", "car");
    await laptop.relaunch();
    teacher().deleteList("gone");
    restores["a list"] = server.groups.backUp();
    setList("2", "rac", { due: TODAY });
    setList("3", "care", { opens: addDays(TODAY, 7) });
    for (const device of [laptop, phone]) await device.relaunch();
    await phone.play("1", "car");
    await phone.play("2", "rac");
    restores[lost]();
    await clock.advance(DAY_MS);
    for (const device of [phone, laptop, phone]) await device.relaunch();
    expect(teacher().marks().lists).toMatchObject([
      { id: "1" },
      { id: "2", due: TODAY },
      { id: "3", opens: addDays(TODAY, 7) },
    ]);
    expect([marks("1"), marks("2")]).toEqual([["Ada, car 6"], ["Ada, rac 6"]]);
  },
);
