// Sends results to a group or a class, and reads its table. A group has one request at a time, so an older table
// never replaces a newer one.
import type { ResultInput } from "../../shared/api/operations.ts";
import type { GroupTable } from "../../shared/people/group.ts";
import { keptListNote } from "../storage/class-notes.ts";
import type { Database } from "../storage/database.ts";
import { findDailies } from "../storage/find-games.ts";
import {
  CHECK,
  dequeueForGroup,
  type ListExchange,
  queuedMemberships,
  queuedWork,
} from "../storage/group-outbox.ts";
import { keepLists } from "../storage/homework.ts";
import { activeIn, dropUnheldTable, enqueueCheck, GROUP_TABLES, keepTable } from "../storage/memberships.ts";
import { firstFinished, isOnTime, isPupil, type Membership } from "../storage/records.ts";
import type { Transaction } from "../storage/transaction.ts";
import { type Api, AWAY, type Reply, reasonOf, serverDateOf } from "./api.ts";
import { enqueueLackingWords } from "./class-lists.ts";
import { erase } from "./memberships.ts";
import { fateOf, findRights, readTable } from "./rights.ts";
import type { Step } from "./sender.ts";
import { enqueueLacking, followFate, followTable } from "./standing.ts";

/** When a result is refused for one of these reasons, its membership is checked. */
const DOUBTS = ["token-unknown", "not-seated", "group-not-found"];

export class GroupCourier {
  readonly #api: Api;
  readonly #database: Database;
  readonly #today: () => string;

  constructor(api: Api, database: Database, today: () => string) {
    this.#api = api;
    this.#database = database;
    this.#today = today;
  }

  /** Reads a table with this device's token, if it has one, and stores what the table says about the membership. */
  async look(id: string, date = this.#today()): Promise<Reply<GroupTable>> {
    const all = await this.#database.read((transaction) => transaction.find("memberships"));
    const places = activeIn(all, "class", id);
    // Only one membership is checked here. Other pupils who share the device have checks of their own.
    const place = places.find(({ role }) => role === "owner") ?? places[0];
    let shown: Reply<GroupTable> | undefined;
    for (const membership of place ? [place] : activeIn(all, "group", id)) {
      const reply = await this.#check(membership, date);
      if (reply.kind === "away") return reply;
      if (reply.kind === "ok" && reply.body.you) shown ??= reply;
    }
    if (shown) return shown;
    const reply = await readTable(this.#api, id, date);
    await this.#database.write((transaction) => this.#keep(transaction, id, reply));
    return reply;
  }

  /** Asks a class about a pupil, and makes sure that the device has that list as it now is. */
  async lookAtList(key: string, listId: string): Promise<void> {
    const pupil = await this.#held(key);
    if (pupil?.state !== "active") return;
    const reply = await this.#check(pupil, this.#today());
    if (reply.kind !== "ok" || !reply.body.you || reply.body.listId === listId) return;
    if (reply.body.lists?.some(({ id }) => id === listId))
      await this.#exchangeList(key, { kind: "fetch", listId });
  }

  /** Sends what each membership has queued for that group. */
  readonly send = async (id: string): Promise<Step> => {
    const queued = await this.#database.read((transaction) => queuedMemberships(transaction, id));
    for (const [key, isToCheck] of queued) {
      const step = await this.#sendFor(id, key, isToCheck);
      if (step !== "done") return step;
    }
    return "done";
  };

  /** Each result has a request of its own, since one refused result would fail all the others in its request. */
  async #sendFor(id: string, key: string, isToCheck: boolean): Promise<Step> {
    const database = this.#database;
    const before = isToCheck && (await this.#held(key));
    if (before && before.state === "active") {
      const reply = await this.#check(before, this.#today());
      if (reply.kind === "away") return reply;
      // The items of a membership that the server has lost stay queued, and are tried again when the app next wakes.
      if (reply.kind !== "ok" || !reply.body.you) return fateOf(reply, before) ? "done" : AWAY;
    } else if (isToCheck) {
      // A linked device has ended the membership, but its request may not have reached the group.
      if (before && before.state === "ended" && (await erase(this.#api, before)) === "unreached") return AWAY;
      await database.write(async (transaction) => dequeueForGroup(transaction, { id, key }, CHECK));
    }
    const { results, lists } = await database.read((transaction) => queuedWork(transaction, { id, key }));
    let lateUpTo = "";
    // The latest result goes first, so that the server's first "too late" also settles all older ones.
    for (const item of results.reverse()) {
      const isLate = item.kind === "daily" && item.date <= lateUpTo;
      const held = await this.#held(key);
      const result =
        !isLate &&
        held?.state === "active" &&
        (await database.read((transaction) => readResult(transaction, id, item.gameId)));
      if (result) {
        const request = {
          id,
          token: held.token,
          body: { results: [result] },
          query: { date: this.#today(), ...(item.kind === "word" && { list: item.listId }) },
        };
        const reply = await this.#api("postResults", request);
        const reason = reasonOf(reply);
        if (reply.kind === "away") return reply;
        if (reply.kind === "ok") {
          if (reply.body.id !== id) return AWAY;
          await database.write(async (transaction) => {
            await followTable(transaction, held, reply.body);
            if (!reply.body.lists) await this.#keep(transaction, id, reply);
          });
        } else if (reason?.code === "in-result") {
          // This device's clock runs ahead. The result waits for its date.
          if (reason.cause.code === "date-not-begun") continue;
          if (reason.cause.code === "result-too-late" && item.kind === "daily") lateUpTo = item.date;
        } else if (reason?.code === "no-such-list") {
          // The result is dropped. If the list is restored, a later check finds that the class lacks it.
          await database.write(async (transaction) => enqueueCheck(transaction, held));
        } else if (DOUBTS.includes(reason?.code ?? "") && !isToCheck) {
          await database.write(async (transaction) => enqueueCheck(transaction, held));
          return "again";
        } else return AWAY;
      }
      await database.write(async (transaction) => dequeueForGroup(transaction, { id, key }, item));
    }
    // Only one list is exchanged in each turn, so that neither a screen nor a result waits for a year's lists.
    return lists[0] ? this.#exchangeList(key, lists[0]) : "done";
  }

  /** Reads one of a class's lists, or gives it back to a class that has lost it. */
  async #exchangeList(key: string, item: ListExchange): Promise<Step> {
    const { kind, listId: list } = item;
    const held = await this.#held(key);
    if (!held) return "done";
    const { id = "", token } = held;
    const lost = kind === "restore" && (await this.#database.read(keptListNote(id, list).read));
    const reply = await (lost
      ? this.#api("putList", {
          id,
          list,
          token,
          body: {
            list: lost.list,
            opens: lost.opens,
            due: lost.due,
            utcOffset: -new Date().getTimezoneOffset(),
          },
        })
      : this.#api("getGroup", { id, token, query: { date: this.#today(), list } }));
    if (reply.kind === "away") return reply;
    // A proxy may answer with JSON of its own.
    if (reply.kind === "ok" ? reply.body.id !== id : !reasonOf(reply)) return AWAY;
    await this.#database.write(async (transaction) => {
      dequeueForGroup(transaction, held, item);
      const learnt = reply.kind === "ok" && (await followTable(transaction, held, reply.body));
      if (learnt && isPupil(learnt)) await enqueueLackingWords(transaction, learnt, list);
    });
    return "again";
  }

  #held(key: string): Promise<Membership | undefined> {
    return this.#database.read((transaction) => transaction.get("memberships", key));
  }

  /** Asks the group about a membership, and stores the answer. */
  async #check(membership: Membership, date: string): Promise<Reply<GroupTable>> {
    const { id = "" } = membership;
    const reply = await findRights(this.#api, membership, date);
    await this.#database.write(async (transaction) => {
      const isMissing = reasonOf(reply)?.code === "group-not-found";
      const all = isMissing ? await transaction.find("memberships") : [];
      // A missing group concerns every pupil on this device. They are handled together, so that the news is shown
      // once.
      for (const each of [
        membership,
        ...all.filter((other) => other.id === id && other.key !== membership.key),
      ]) {
        const fate = fateOf(reply, each);
        if (fate) await followFate(transaction, each, fate);
      }
      if (reply.kind !== "ok" || !reply.body.you) return;
      const held = await followTable(transaction, membership, reply.body);
      if (held) {
        dequeueForGroup(transaction, held, CHECK);
        await enqueueLacking(transaction, held, reply.body, serverDateOf(reply) ?? date);
      }
      await this.#keep(transaction, id, reply);
    });
    return reply;
  }

  async #keep(transaction: Transaction, id: string, reply: Reply<GroupTable>): Promise<void> {
    if (reply.kind === "ok" && reply.body.date === this.#today()) {
      await keepTable(transaction, id, reply.body);
      if (!reply.body.you) await keepLists(transaction, reply.body);
    }
    const isShut = ["group-not-found", "group-closed"].includes(reasonOf(reply)?.code ?? "");
    if (isShut) await dropUnheldTable(transaction, id);
  }
}

/**
 * Returns undefined if the result should no longer be sent. Of a daily that has been played twice, the first game to
 * finish counts.
 */
async function readResult(
  transaction: Transaction,
  id: string,
  gameId: string,
): Promise<ResultInput | undefined> {
  const record = await transaction.get("games", gameId);
  if (!record) return undefined;
  const { game, language } = record.puzzle;
  const rivals = record.date
    ? await findDailies(transaction, { game, language, from: record.date })
    : [record];
  const counted = firstFinished(rivals);
  if (!counted || (counted.date && !isOnTime(counted))) return undefined;
  // A daily in another language than the group's is not sent. If no table is cached, the group itself refuses it.
  const table = (await GROUP_TABLES.read(transaction)).find((each) => each.id === id);
  const { puzzle, moves, date, seconds, finished } = counted;
  return !date || (table?.language ?? language) === language
    ? { puzzle, moves, date, seconds, finished }
    : undefined;
}
