import assert from "node:assert/strict";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { addDays, DAY_MS, localDate } from "../../shared/dates.ts";
import { activeIn, replaceToken } from "../../web/storage/memberships.ts";
import { firstFinished, isOnTime, isPupil } from "../../web/storage/records.ts";
import { gameIdOf, homeworkSeed, presentSteps } from "../../web/storage/runs.ts";
import { eraseFromServer } from "../../web/sync/erasure.ts";
import { GIVE_UP } from "../shared/games.ts";
import { byClockOf, TODAY } from "./simulation/clock.ts";
import { CAR } from "./simulation/fixtures.ts";
import { LinkedWorld, setupsWith } from "./simulation/linked-world.ts";
import { beginRun, DAILIES, LIST, openHomework, WISHES, winningLine } from "./simulation/members.ts";
import { LONGEST_TRIP_MS } from "./simulation/network.ts";
import { CASES, ifUnreadable, SEED, stepsWith } from "./simulation/world.ts";

const seen = {
  dailies: 0,
  words: 0,
  repeats: 0,
  leavings: 0,
  linkedSeats: 0,
  erasedUnanswered: 0,
  restores: 0,
  laterWords: 0,
  mendedWords: 0,
};

/** Each later list has a word of the first, and one that is mistyped until it is mended. */
const LATER_LISTS = ["2", "3"];
const MEND = { from: "rac", to: "racer" };
const laterList = (word) => ({ ...LIST, entries: [{ word: "car" }, { word }] });

/** Devices that also start, join and leave groups and classes. Each wish (a request to start or join one) has a unique name. */
class GroupWorld extends LinkedWorld {
  /** By tab, the wish that its form is busy with, or would make again. */
  #forms = new Map();
  #restore = this.server.groups.backUp();

  async act(action, seat, choice) {
    const { device, index } = seat;
    const tab = device.tabs[index];
    const among = (items) => items[choice % items.length];
    const held = device.disk.rows("memberships").filter(({ state }) => state !== "ended");
    const name = this.newId(choice);
    if (action in WISHES) {
      const groups = [...this.server.groups.held].filter(
        ([id, { classroom }]) => !!classroom === action.endsWith("class") && this.#isKnown(id),
      );
      const [id] = among(groups) ?? [];
      const isOffered = action.startsWith("start") || (id && activeIn(held, "group", id).length === 0);
      if (isOffered) await this.#ask(tab, WISHES[action](name, name, id), choice);
    } else if (action === "ask again") {
      const { wish, isShared } = this.#forms.get(tab) ?? {};
      // A pupil's screen goes on without the answer.
      if (!wish || wish.name || isShared) return;
      seen.repeats++;
      await this.#ask(tab, { ...wish, token: name }, choice);
    } else if (action === "play a daily") {
      const date = addDays(localDate(new Date()), -(choice % 2));
      await this.#finish(
        seat,
        { id: name, puzzle: DAILIES[date], origin: { source: "daily", date } },
        choice,
      );
    } else if (action === "play a pupil's word") {
      const pupil = among(held.filter(({ kind, name }) => kind === "class" && name));
      if (!pupil || device.disk.unreadable) return;
      const { word } = among(LIST.entries);
      await beginRun(tab, pupil);
      const game = { id: gameIdOf(word, pupil.key), puzzle: { ...CAR, word }, origin: { source: "list" } };
      await this.#finish(seat, game, choice);
    } else if (action.endsWith("a later list")) {
      const pupil = among(held.filter(({ kind, name }) => kind === "class" && name));
      if (pupil) await this.#withLaterList(action, seat, pupil, choice);
    } else if (action === "leave" || action === "be removed") {
      const membership = among(held.filter(({ state }) => state === "active"));
      if (membership) await this.#end(action, tab, membership);
    } else if (action === "look at a group") {
      const { id } = among(held) ?? {};
      if (id) void tab.sync.lookAtGroup(id);
    } else if (action === "replace a token") {
      const { key } = among(held) ?? {};
      if (key)
        await tab.database
          .writeDurably((transaction) => replaceToken(transaction, key, name))
          .catch(ifUnreadable);
    } else if (action === "back up") this.#restore &&= this.server.groups.backUp();
    else if (action === "restore") {
      const before = JSON.stringify(this.records);
      this.#restore?.();
      if (JSON.stringify(this.records) !== before) seen.restores++;
    } else if (action === "set the clock right") device.clockError = 0;
    else await super.act(action, seat, choice);
  }

  /** The teacher acts from a device that is not simulated, and may mend the list while the pupil plays it. */
  async #withLaterList(action, seat, { id, key }, choice) {
    const { groups } = this.server;
    const tab = seat.device.tabs[seat.index];
    const listId = LATER_LISTS[choice % 2];
    const lists = () => groups.held.get(id)?.classroom.lists;
    if (!lists()) return;
    if (action === "delete a later list") return groups.teacher(id).deleteList(listId);
    if (!lists().head(listId)) groups.setList(id, listId, laterList(MEND.from));
    void tab.sync.lookAtList(id, key, listId).catch(ifUnreadable);
    await this.clock.advance(1000 + choice * 60);
    const run = await openHomework(tab, key, listId).catch(ifUnreadable);
    if (action === "mend a later list" && lists())
      groups.setList(id, listId, laterList(MEND.to), { mends: [MEND] });
    for (const { id, entry } of run ? presentSteps(run) : [])
      await this.#finish(seat, { id, puzzle: { ...CAR, ...entry }, origin: { source: "list" } }, choice);
  }

  /** Nobody can be invited to a group before its maker has been told its id. */
  #isKnown(id) {
    return this.devices.some(({ disk }) => disk.rows("memberships").some((each) => each.id === id));
  }

  async #ask(tab, wish, choice) {
    if (this.#forms.get(tab)?.isBusy) return;
    const form = { isBusy: true, subject: `${wish.kind} ${wish.id}` };
    // Two tabs' unanswered wishes of one kind share a token. One more try then rightly makes the second of the two.
    const { tabs } = this.devices.find((device) => device.tabs.includes(tab));
    for (const other of tabs.filter((each) => each !== tab).map((each) => this.#forms.get(each)))
      if (other?.subject === form.subject && (other.isBusy || other.wish))
        form.isShared = other.isShared = true;
    this.#forms.set(tab, form);
    void tab.sync
      .join(wish)
      .catch(ifUnreadable)
      .then((reply) => Object.assign(form, { isBusy: false, wish: reply?.kind === "away" && wish }));
    await this.clock.advance(choice * 60);
  }

  async #finish(seat, game, choice) {
    const tab = seat.device.tabs[seat.index];
    await this.open(tab, game);
    if (tab.session)
      for (const input of choice % 3 ? winningLine(game.puzzle) : [GIVE_UP]) this.play(seat, input);
    await this.clock.advance(choice);
  }

  async #end(action, tab, membership) {
    // No device repeats an ending that a restored backup has undone.
    this.#restore = undefined;
    this.#forms.clear();
    seen.leavings++;
    const { id, token } = membership;
    const group = this.server.groups.held.get(id);
    const { seat } = group?.record.seats.find(({ player }) => player.token === token) ?? {};
    if (action === "leave") void tab.sync.leaveGroup(membership).catch(ifUnreadable);
    else if (seat !== undefined && token !== group.record.ownerToken)
      group.leave(group.record.ownerToken, seat, false, Date.now());
  }

  get records() {
    return [...this.server.groups.held.values()].map(({ record }) => record);
  }

  assertNothingDoubled() {
    const titles = this.records.map(({ title }) => title);
    const names = this.records.flatMap(({ seats }) => seats.map(({ player }) => player.name));
    for (const each of [titles, names]) assert.deepEqual(each, [...new Set(each)], "A wish has been doubled");
  }

  assertRightsHeld() {
    const held = this.devices.flatMap(({ disk }) => disk.rows("memberships"));
    // Only a pupil's request is repeated unasked. Any other keeps its token for the next try, and for erasing.
    const unanswered = held
      .filter((each) => each.state === "joining" && !isPupil(each))
      .map(({ token }) => token);
    for (const { id, ownerToken, seats } of this.records) {
      const rights = held.filter((each) => each.state === "active" && each.id === id);
      assert.ok(
        [...rights.map(({ token }) => token), ...unanswered].includes(ownerToken),
        "No device owns a group",
      );
      for (const { seat, player } of seats) {
        const holders = rights.filter((each) => each.token === player.token && each.seat === seat);
        assert.ok(
          holders.length > 0 || unanswered.includes(player.token),
          "No device has the right to a seat",
        );
        if (holders.length > 1) seen.linkedSeats++;
      }
    }
  }

  assertResultsArrived({ disk }) {
    const { groups } = this.server;
    const games = disk.rows("games");
    for (const { kind, id, seat, key, since, state } of disk.rows("memberships")) {
      const resultsOn = (date) => groups.members(id, date).find((member) => member.seat === seat)?.results;
      if (state !== "active" || !groups.held.has(id) || seat === undefined) continue;
      assert.ok(resultsOn(TODAY), "A device believes in a seat that its group lacks");
      for (const date of kind === "group" ? Object.keys(DAILIES) : []) {
        const counted = firstFinished(games.filter((game) => game.date === date));
        if (!counted || !isOnTime(counted) || (date < since && date < TODAY)) continue;
        assert.ok(resultsOn(date)["in-and-out"], "A daily has not reached its group");
        seen.dailies++;
      }
      const lists = groups.held.get(id).classroom?.lists;
      for (const head of lists?.all ?? []) {
        const { results } = groups.members(id, TODAY, head.id).find((member) => member.seat === seat);
        const hasPlayed = (word) => disk.row("games", gameIdOf(word, homeworkSeed(key, head.id)))?.finished;
        for (const { word } of lists.words(head).entries.filter(({ word }) => hasPlayed(word))) {
          assert.ok(results[word], "A word has not reached its list");
          seen[head.id === "1" ? "words" : "laterWords"]++;
        }
        if (lists.former(head).length > 0 && hasPlayed(MEND.from)) {
          assert.equal(results[MEND.to]?.points, 6, "A mended word has cost a point");
          seen.mendedWords++;
        }
      }
    }
  }

  async assertNothingSentAgain() {
    const before = this.server.groups.requests;
    await this.recover();
    assert.equal(this.server.groups.requests, before, "A group has been sent something again");
  }

  /** "Delete my data" on every device. */
  async erase() {
    const tabs = this.devices.flatMap((device) => device.tabs);
    for (const { sync } of tabs) void sync.sender.pause(new Promise(() => {}));
    this.network.faultRate = 0;
    await this.clock.advance(3 * LONGEST_TRIP_MS);
    for (const device of this.devices) {
      if (device.disk.rows("memberships").some(({ request }) => request)) seen.erasedUnanswered++;
      const [{ api, database, sync }] = device.tabs;
      const { signal } = new AbortController();
      await this.clock.finish(byClockOf(device, () => sync.catchUpOutOfTurn(signal)));
      const erasing = byClockOf(device, () => eraseFromServer(api, database, signal, () => {}));
      assert.equal(await this.clock.finish(erasing), undefined);
    }
    assert.deepEqual([this.records, [...this.server.games.keys()]], [[], []], "Erasing has left something");
  }
}

async function simulate(setup, steps, erasesAtOnce) {
  const world = new GroupWorld(setup);
  try {
    await world.run(steps);
    if (!erasesAtOnce) {
      await world.recover();
      // A daily from a clock that runs ahead waits for its date.
      await world.clock.advance(2 * DAY_MS);
      await world.recover();
      // A member may have asked before the maker had brought the group back.
      await world.recover();
      // A pupil may have asked before the teacher had given its lists back, and asks again in a few hours.
      await world.clock.advance(DAY_MS / 4);
      await world.recover();
      world.assertSafe();
      world.assertRightsHeld();
      for (const device of world.devices) {
        assert.deepEqual(device.disk.waiting, [], "The outbox is not empty");
        world.assertResultsArrived(device);
      }
      await world.assertNothingSentAgain();
    }
    world.assertNothingDoubled();
    await world.erase();
  } finally {
    world.close();
  }
}

const steps = stepsWith({
  play: 0,
  "play in haste": 0,
  open: 0,
  expire: 0,
  restart: 2,
  "lose or regain the disk": 1,
  link: 2,
  unlink: 1,
  "hide or show": 1,
  "start a group": 2,
  "start a class": 3,
  "join a group": 3,
  "join a class": 5,
  "ask again": 4,
  "play a daily": 5,
  "play a pupil's word": 4,
  "play a later list": 4,
  "mend a later list": 4,
  "delete a later list": 1,
  leave: 2,
  "be removed": 1,
  "look at a group": 1,
  "replace a token": 2,
  "back up": 2,
  restore: 2,
  "set the clock right": 1,
});

test(
  "groups and classes get each result, nothing is made or joined twice, no membership is lost, and erasing leaves no name",
  async ({ annotate }) => {
    const setups = setupsWith([DAY_MS, 3 * DAY_MS, -3 * DAY_MS]);
    await fc.assert(fc.asyncProperty(setups, steps, fc.constantFrom(false, false, true), simulate), {
      seed: SEED,
      numRuns: CASES,
      unbiased: true,
    });
    for (const [kind, count] of Object.entries(seen)) expect(count, kind).toBeGreaterThan(CASES / 100);
    await annotate(JSON.stringify(seen));
  },
  120_000 + CASES * 200,
);
