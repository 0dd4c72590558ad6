// A group's or a class's results and its table. Both run in the group's turn, so an older table never replaces a newer one.
import type { ResultInput } from "../../shared/api/operations.ts";
import type { GroupTable } from "../../shared/people/group.ts";
import type { Database } from "../storage/database.ts";
import { findDailies } from "../storage/games.ts";
import { activeIn, endMembership, GROUP_TABLES, keepTable, putMembership } from "../storage/memberships.ts";
import { dequeue, itemsFor } from "../storage/outbox.ts";
import { firstFinished, isOnTime } from "../storage/records.ts";
import type { Transaction } from "../storage/transaction.ts";
import { type Api, AWAY, type Reply, reasonOf } from "./api.ts";
import type { Step } from "./sender.ts";

export class GroupCourier {
  readonly #api: Api;
  readonly #database: Database;
  readonly #today: () => string;

  constructor(api: Api, database: Database, today: () => string) {
    this.#api = api;
    this.#database = database;
    this.#today = today;
  }

  /** Reads a table, and learns from it which of this device's seats are still there. */
  look(id: string, date = this.#today()): Promise<Reply<GroupTable>> {
    return this.#askForTable(id, () => this.#api("getGroup", { id, query: { date } }));
  }

  /** One result a request, since one that is refused would take the others with it. */
  readonly send = async (id: string): Promise<Step> => {
    const items = await this.#database.read((transaction) => itemsFor(transaction, `group/${id}`));
    let lateUpTo = "";
    // The latest first, so that the server's first "too late" settles all that are older.
    for (const item of items.reverse()) {
      const [token = "", date = "", gameId = ""] = item.split(" ");
      const isLate = date !== "" && date <= lateUpTo;
      const result =
        !isLate && (await this.#database.read((transaction) => readResult(transaction, id, token, gameId)));
      if (result) {
        const request = { id, token, body: { results: [result] }, query: { date: this.#today() } };
        const reply = await this.#askForTable(id, () => this.#api("postResults", request));
        if (reply.kind === "away") return reply;
        const reason = reasonOf(reply);
        if (reason?.code === "token-unknown")
          await this.#database.write((transaction) => endMembership(transaction, token));
        else if (reason?.code === "in-result") {
          // This device's clock runs ahead. The result waits for its date.
          if (reason.cause.code === "date-not-begun") continue;
          if (reason.cause.code === "result-too-late") lateUpTo = date;
        } else if (reply.kind === "refused" && reason?.code !== "group-not-found") return AWAY;
      }
      await this.#database.write(async (transaction) => dequeue(transaction, `group/${id}`, item));
    }
    return "done";
  };

  async #askForTable(id: string, request: () => Promise<Reply<GroupTable>>): Promise<Reply<GroupTable>> {
    // A seat that is taken meanwhile is not in this table yet.
    const all = await this.#database.read((transaction) => transaction.find("memberships"));
    const [seats, others] = [activeIn(all, "group", id), activeIn(all, "class", id)];
    const reply = await request();
    if (reasonOf(reply)?.code === "group-not-found") {
      await this.#database.write(async (transaction) => {
        for (const { key } of [...seats, ...others]) await endMembership(transaction, key);
        await keepTable(transaction, id, undefined);
      });
    }
    if (reply.kind !== "ok") return reply;
    const table = reply.body;
    if (table.id !== id) return AWAY;
    // The next pupil at this device must not find the last one's results.
    const shown = table.list ? { ...table, members: [], you: undefined } : table;
    const isToday = table.date === this.#today();
    await this.#database.write(async (transaction) => {
      for (const { key } of seats) await followTable(transaction, key, table);
      if (isToday) await keepTable(transaction, id, shown);
    });
    return reply;
  }
}

async function followTable(
  transaction: Transaction,
  key: string,
  { members, owner }: GroupTable,
): Promise<void> {
  const held = await transaction.get("memberships", key);
  if (held && members.some(({ seat }) => seat === held.seat))
    await putMembership(transaction, { ...held, role: held.seat === owner ? "owner" : "member" });
  else await endMembership(transaction, key);
}

/** Nothing if it is no longer wanted. Of a daily that has been played twice, the first to finish counts. */
async function readResult(
  transaction: Transaction,
  id: string,
  token: string,
  gameId: string,
): Promise<ResultInput | undefined> {
  const [membership, record] = await Promise.all([
    transaction.get("memberships", token),
    transaction.get("games", gameId),
  ]);
  if (membership?.state !== "active" || !record) return undefined;
  const { game, language } = record.puzzle;
  const rivals = record.date
    ? await findDailies(transaction, { game, language, from: record.date })
    : [record];
  const counted = firstFinished(rivals);
  if (!counted || (counted.date && !isOnTime(counted))) return undefined;
  // Until its table has been seen, the group itself refuses what is in another language.
  const table = (await GROUP_TABLES.read(transaction)).find((each) => each.id === id);
  const { puzzle, moves, date, seconds } = counted;
  return (table?.language ?? language) === language ? { puzzle, moves, date, seconds } : undefined;
}
