import { signal } from "@preact/signals";
import { KINDS } from "../../shared/people/kinds.ts";
import { type SavedGame, savedFields } from "../../shared/saved/game.ts";
import { isSpare } from "../storage/backup.ts";
import type { Database } from "../storage/database.ts";
import { dropPlayer, playersToDelete, startAfresh } from "../storage/link.ts";
import { DELETION, dequeue, itemsFor, LINK, type Link, PLAYER } from "../storage/outbox.ts";
import type { Transaction } from "../storage/transaction.ts";
import { finishLeaving, followDeletion, renamerOf } from "../storage/unlinking.ts";
import { type Api, AWAY, type Reply, reasonOf, serverDateOf } from "./api.ts";
import { type Item, nextBatch, pageOf, parsePage, settleAll, takeAll } from "./entries.ts";
import { type Step, settleDeletion } from "./sender.ts";

/** Keeps the device's entries the same as its player's. A device that has no player sends nothing. */
export class PlayerCourier {
  /**
   * How the last request went, if there has been one. A `full` player accepts no more entries, but still returns its
   * own.
   */
  readonly state = signal<"reached" | "away" | "full" | undefined>(undefined);
  /** Set while a sync takes more than one request. */
  readonly progress = signal<{ done: number; total: number } | undefined>(undefined);
  /** Whether another of the player's devices is awake. */
  readonly isWatched = signal(false);
  /** This is reset on waking, since the player may have room by then. */
  isFull = false;

  readonly #api: Api;
  readonly #database: Database;
  readonly #randomId: () => string;

  constructor(api: Api, database: Database, randomId: () => string) {
    this.#randomId = randomId;
    this.#api = api;
    this.#database = database;
  }

  readonly send = async (): Promise<Step> => {
    const step = await this.#step();
    if (typeof step === "object") this.state.value = "away";
    return step;
  };

  /** Sends these games without reading the database first, for a page that is closing. */
  sendFromMemory(link: Link, games: SavedGame[]): Promise<Step> {
    const batch = games.map((game): Item => ({ kind: "games", key: game.id, entry: savedFields(game) }));
    return this.#exchange(link, batch, []);
  }

  /**
   * Deletes a player that this device has left. An entry from release 2 may instead hold a device id, which is then
   * unlinked.
   */
  readonly sayFarewell = async (id: string): Promise<Step> => {
    const [device] = await this.#database.read((transaction) => itemsFor(transaction, `farewell/${id}`));
    if (!device) return "done";
    if (device === DELETION)
      return settleDeletion(this.#database, `farewell/${id}`, await this.#api("deletePlayer", { id }));
    const reply = await this.#api("unlinkDevice", { id, device });
    if (reply.kind === "away") return reply;
    await this.#database.write(async (transaction) => dequeue(transaction, `farewell/${id}`, device));
    return "again";
  };

  async #step(): Promise<Step> {
    const { link, left, batch, unsendable } = await this.#database.read(async (transaction) => {
      const [link, left] = await Promise.all([LINK.read(transaction), playersToDelete(transaction)]);
      // A player that is about to move into another is only read, since that one will be sent everything.
      const sends = link.players.length === 1 && !this.isFull;
      return { link, left, ...(sends ? await nextBatch(transaction) : { batch: [], unsendable: [] }) };
    });
    // A code or a merge can lead back to a player that is queued for deletion. The device leaves it unsynced, since
    // the unlinked devices could read the new tokens there.
    const doomed = link.players.find((id) => left.includes(id));
    return doomed ? this.#leave(doomed) : this.#exchange(link, batch, unsendable);
  }

  /** Makes one request, which sends a batch and fetches a page. */
  async #exchange(link: Link, batch: Item[], unsendable: Item[]): Promise<Step> {
    const [id, ...others] = link.players;
    if (!id) {
      this.state.value = this.progress.value = undefined;
      this.isWatched.value = this.isFull = false;
      return "done";
    }
    const body = { since: link.cursor, ...pageOf(batch), device: link.device, leaving: link.isLeaving };
    const reply = await this.#api("syncPlayer", { id, body });
    if (reply.kind === "away") return reply;
    if (reply.kind === "refused")
      return reply.status === 400 ? this.#skipDamaged(batch) : this.#follow(id, reply);
    const { cursor, restarted, devices, left, watched } = reply.body;
    const theirs = parsePage(reply.body);
    if (!theirs) return AWAY;

    const into = others.at(-1);
    const unsent = await this.#database.write(async (transaction) => {
      // Another tab has gone further, or has found that the player was forgotten.
      if (hasMovedOn(await LINK.read(transaction), link)) return undefined;
      if (restarted) return void (await startAfresh(transaction));
      const waiting = batch.length + unsendable.length > 0 ? (await itemsFor(transaction, PLAYER)).length : 0;
      await takeAll(transaction, theirs, serverDateOf(reply));
      await settleAll(transaction, [...unsendable, ...batch, ...theirs]);
      await LINK.change(transaction, (now) => ({ ...now, cursor, devices: into ? now.devices : devices }));
      return Math.max(0, waiting - batch.length - unsendable.length);
    });
    if (unsent === undefined) return "again";

    const done = (this.progress.peek()?.done ?? 0) + Math.max(batch.length, theirs.length);
    this.progress.value = left + unsent > 1 ? { done, total: done + left + unsent } : undefined;
    this.state.value = this.isFull ? "full" : "reached";
    // A move that was made during this request has been held back.
    const isNewlyWatched = watched && !this.isWatched.peek();
    this.isWatched.value = watched;
    if (left + unsent > 0 || (isNewlyWatched && (await this.#database.read(hasUnsent)))) return "again";
    if (link.isLeaving) return this.#finishLeaving(link, devices === 0);
    if (!into && !(await this.#database.read((transaction) => isSpare(transaction, reply.body))))
      return "done";
    // The player is about to be emptied, and what is in memory alone would be lost with this tab.
    if (!this.#database.isDurable.peek()) return AWAY;
    return into
      ? this.#leaveAfter(id, await this.#api("movePlayer", { id, body: { into, cursor } }))
      : this.#leaveAfter(id, await this.#api("deletePlayer", { id }));
  }

  async #finishLeaving(link: Link, isLast: boolean): Promise<Step> {
    const rename = renamerOf(this.#randomId);
    // This must reach the disk. Otherwise the last device would find its player deleted after a reload, and give up
    // its memberships.
    const isStored = await this.#database.writeDurably(async (transaction) => {
      const now = await LINK.read(transaction);
      if (now.isLeaving && now.device === link.device) await finishLeaving(transaction, isLast, rename);
    });
    return isStored ? "again" : AWAY;
  }

  /** An entry that was damaged on this device must not hold up the rest. */
  async #skipDamaged(batch: Item[]): Promise<Step> {
    const damaged = batch.filter(({ kind, entry }) => !KINDS[kind].parse(entry).ok);
    await this.#database.write((transaction) => settleAll(transaction, damaged));
    return damaged.length > 0 ? "again" : AWAY;
  }

  async #leaveAfter(id: string, reply: Reply<unknown>): Promise<Step> {
    if (reply.kind === "away") return reply;
    if (reply.kind === "refused") return this.#follow(id, reply);
    return reply.status === 204 ? this.#leave(id) : AWAY;
  }

  async #follow(id: string, refusal: Reply<unknown>): Promise<Step> {
    const reason = reasonOf(refusal);
    switch (reason?.code) {
      case "player-deleted": {
        const rename = renamerOf(this.#randomId);
        await this.#database.write((transaction) => followDeletion(transaction, id, rename));
        return "again";
      }
      case "player-moved":
        return this.#leave(id, reason.into);
      case "player-full":
        this.isFull = true;
        return "again";
      case "player-changed":
        return "again";
      default:
        return AWAY;
    }
  }

  async #leave(id: string, into?: string): Promise<Step> {
    await this.#database.write((transaction) => dropPlayer(transaction, id, into));
    return "again";
  }
}

async function hasUnsent(transaction: Transaction): Promise<boolean> {
  return (await itemsFor(transaction, PLAYER, "", 1)).length > 0;
}

function hasMovedOn(now: Link, before: Link): boolean {
  return now.players[0] !== before.players[0] || now.cursor !== before.cursor;
}
