// A group's or a class's results and its table. Both run in the group's turn, so an older table never replaces a newer one.
import type { ResultInput } from "../../shared/api/operations.ts";
import type { GroupTable } from "../../shared/people/group.ts";
import type { Database } from "../storage/database.ts";
import { findDailies } from "../storage/find-games.ts";
import { activeIn, dropUnheldTable, enqueueCheck, GROUP_TABLES, keepTable } from "../storage/memberships.ts";
import { dequeue, itemsFor } from "../storage/outbox.ts";
import { firstFinished, isOnTime, type Membership } from "../storage/records.ts";
import type { Transaction } from "../storage/transaction.ts";
import { type Api, AWAY, type Reply, reasonOf, serverDateOf } from "./api.ts";
import { erase } from "./memberships.ts";
import { fateOf, findRights, readTable } from "./rights.ts";
import type { Step } from "./sender.ts";
import { enqueueLacking, followFate, followTable } from "./standing.ts";

/** The refusals of a result that put its membership in doubt. */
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

  /** Reads a table by this device's right to it, if it has one, and learns from it where the device stands. */
  async look(id: string, date = this.#today()): Promise<Reply<GroupTable>> {
    const all = await this.#database.read((transaction) => transaction.find("memberships"));
    const places = activeIn(all, "class", id);
    // Pupils who share a device are each asked about when their turn comes.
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

  /** An item is a membership's key, to ask about it, or that with a game's date and id, to send that result. */
  readonly send = async (id: string): Promise<Step> => {
    const items = await this.#database.read((transaction) => itemsFor(transaction, `group/${id}`));
    for (const key of new Set(items.map((item) => item.split(" ")[0] ?? ""))) {
      const step = await this.#sendFor(id, key, items.includes(key));
      if (step !== "done") return step;
    }
    return "done";
  };

  /** One result a request, since one that is refused would take the others with it. */
  async #sendFor(id: string, key: string, isToCheck: boolean): Promise<Step> {
    const database = this.#database;
    const readHeld = (): Promise<Membership | undefined> =>
      database.read((transaction) => transaction.get("memberships", key));
    const before = isToCheck && (await readHeld());
    if (before && before.state === "active") {
      const reply = await this.#check(before, this.#today());
      if (reply.kind === "away") return reply;
      // What waits for a membership that is lost is tried again when the app next wakes.
      if (reply.kind !== "ok" || !reply.body.you) return fateOf(reply, before) ? "done" : AWAY;
    } else if (isToCheck) {
      // A linked device has ended it, and the group may not have been there to hear.
      if (before && before.state === "ended" && (await erase(this.#api, before)) === "unreached") return AWAY;
      await database.write(async (transaction) => dequeue(transaction, `group/${id}`, key));
    }
    const items = await database.read((transaction) => itemsFor(transaction, `group/${id}`, `${key} `));
    let lateUpTo = "";
    // The latest first, so that the server's first "too late" settles all that are older.
    for (const item of items.reverse()) {
      const [, date = "", gameId = ""] = item.split(" ");
      const isLate = date !== "" && date <= lateUpTo;
      const held = await readHeld();
      const result =
        !isLate &&
        held?.state === "active" &&
        (await database.read((transaction) => readResult(transaction, id, gameId)));
      if (result) {
        const request = {
          id,
          token: held.token,
          body: { results: [result] },
          query: { date: this.#today() },
        };
        const reply = await this.#api("postResults", request);
        const reason = reasonOf(reply);
        if (reply.kind === "away") return reply;
        if (reply.kind === "ok") {
          if (reply.body.id !== id) return AWAY;
          await database.write(async (transaction) => {
            await followTable(transaction, held, reply.body);
            await this.#keep(transaction, id, reply);
          });
        } else if (reason?.code === "in-result") {
          // This device's clock runs ahead. The result waits for its date.
          if (reason.cause.code === "date-not-begun") continue;
          if (reason.cause.code === "result-too-late") lateUpTo = date;
        } else if (DOUBTS.includes(reason?.code ?? "") && !isToCheck) {
          await database.write(async (transaction) => enqueueCheck(transaction, held));
          return "again";
        } else return AWAY;
      }
      await database.write(async (transaction) => dequeue(transaction, `group/${id}`, item));
    }
    return "done";
  }

  /** Asks the group about a membership, and stores the answer. */
  async #check(membership: Membership, date: string): Promise<Reply<GroupTable>> {
    const { id = "" } = membership;
    const reply = await findRights(this.#api, membership, date);
    await this.#database.write(async (transaction) => {
      const isMissing = reasonOf(reply)?.code === "group-not-found";
      const all = isMissing ? await transaction.find("memberships") : [];
      // That the group is missing holds for every pupil on this device, and is told once.
      for (const each of [
        membership,
        ...all.filter((other) => other.id === id && other.key !== membership.key),
      ]) {
        const fate = fateOf(reply, each);
        if (fate) await followFate(transaction, each, fate);
      }
      if (reply.kind !== "ok" || !reply.body.you) return;
      const held = await followTable(transaction, membership, reply.body);
      if (held) await enqueueLacking(transaction, held, reply.body, serverDateOf(reply) ?? date);
      await this.#keep(transaction, id, reply);
    });
    return reply;
  }

  async #keep(transaction: Transaction, id: string, reply: Reply<GroupTable>): Promise<void> {
    if (reply.kind === "ok" && reply.body.date === this.#today()) {
      const table = reply.body;
      // The next pupil at this device must not find the last one's results.
      await keepTable(transaction, id, table.list ? { ...table, members: [], you: undefined } : table);
    }
    const isShut = ["group-not-found", "group-closed"].includes(reasonOf(reply)?.code ?? "");
    if (isShut) await dropUnheldTable(transaction, id);
  }
}

/** Nothing if it is no longer wanted. Of a daily that has been played twice, the first to finish counts. */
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
  // Until its table has been seen, the group itself refuses what is in another language.
  const table = (await GROUP_TABLES.read(transaction)).find((each) => each.id === id);
  const { puzzle, moves, date, seconds, finished } = counted;
  return (table?.language ?? language) === language ? { puzzle, moves, date, seconds, finished } : undefined;
}
