import type { ReadonlySignal } from "@preact/signals";
import type { GroupTable } from "../../shared/people/group.ts";
import type { Database } from "../storage/database.ts";
import { addPlayer } from "../storage/link.ts";
import { activeIn, endMembership, enqueueCheck } from "../storage/memberships.ts";
import { isLinked, LINK, PLAYER, waitingDestinations } from "../storage/outbox.ts";
import type { Membership } from "../storage/records.ts";
import { isPupil } from "../storage/records.ts";
import { renamerOf, unlinkOthers } from "../storage/unlinking.ts";
import type { Api, Reply } from "./api.ts";
import { enqueueDueChecks, type Occasion } from "./checks.ts";
import { CookieCourier } from "./cookie.ts";
import { exchangeGame, sendGame } from "./games.ts";
import { GroupCourier } from "./groups.ts";
import { beginJoining, isGone, join, leave, sendJoin, type Wish } from "./memberships.ts";
import { PlayerCourier } from "./player.ts";
import { Retry } from "./retry.ts";
import { findRights } from "./rights.ts";
import { awayIfUnreadable, Sender } from "./sender.ts";
import { type UnsentGame, UnsentGames } from "./unsent.ts";

/** What sync needs of its tab. */
export interface SyncOptions {
  api: Api;
  database: Database;
  isHidden: ReadonlySignal<boolean>;
  /** The id of the open game on screen, which goes first. */
  shownId: ReadonlySignal<string | undefined>;
  today(): string;
  randomId(): string;
}

/**
 * The outcome of unlinking. A `pending` one finishes in the background. After `unreached` or `unstored`, nothing has
 * changed.
 */
export type Unlinked = "done" | "pending" | "unreached" | "unstored";

/** A tab's exchange with the server: the sender, a courier for each kind of destination, and what a player can ask of them. */
export class Sync {
  readonly sender: Sender;
  readonly player: PlayerCourier;

  readonly #options: SyncOptions;
  readonly #groups: GroupCourier;

  constructor(options: SyncOptions) {
    const { api, database, isHidden, shownId, today, randomId } = options;
    this.#options = options;
    this.player = new PlayerCourier(api, database, randomId);
    this.#groups = new GroupCourier(api, database, today);
    this.sender = new Sender({
      database,
      couriers: {
        game: (id) => sendGame(api, database, id, id === shownId.peek() && !isHidden.peek()),
        player: this.player.send,
        farewell: this.player.sayFarewell,
        cookie: new CookieCourier(api, database, this.syncPlayer, randomId).send,
        join: (key) => sendJoin(api, database, key),
        group: this.#groups.send,
      },
      wantsEachMove: (to) => isHidden.peek() || (to === PLAYER && this.player.isWatched.peek()),
      isBackground: (to) => to.startsWith("game/") && to !== `game/${shownId.peek()}`,
    });
    const unsent = new UnsentGames(database);
    isHidden.subscribe((hidden) => hidden && this.#part(unsent.take()));
    shownId.subscribe(this.#sendShown);
    this.syncPlayer();
    this.sender.wake();
    this.checkMemberships("launch");
  }

  /** Called on `online`, and when the page becomes visible. */
  readonly wake = (): void => {
    this.player.isFull = false;
    this.#sendShown();
    this.syncPlayer();
    this.sender.wake();
    this.checkMemberships("waking");
  };

  /**
   * Queues the checks that are due. Each asks a group or a class whether this device is still in it, and what results
   * it lacks.
   */
  checkMemberships(occasion: Occasion): void {
    const { database } = this.#options;
    const enqueue = (): Promise<void> =>
      database.write((transaction) => enqueueDueChecks(transaction, occasion, Date.now()));
    new Retry(() => enqueue().then(() => undefined, awayIfUnreadable)).now();
  }

  /** Checks one membership, and waits for the first attempt. Throws `Unreadable`. */
  async checkMembership(membership: Membership): Promise<void> {
    await this.#options.database.write(async (transaction) => enqueueCheck(transaction, membership));
    await this.sender.drain(`group/${membership.id}`);
  }

  readonly syncPlayer = (): void => this.sender.send(PLAYER);

  /** Syncs with the player, and returns whether the two now hold the same entries. */
  async catchUp(): Promise<boolean> {
    const away = await this.sender.drain(PLAYER);
    if (away) this.syncPlayer();
    return !away;
  }

  /** Syncs with the player while the sender is paused, so no stalled request can hold it up. It does not retry. */
  async catchUpOutOfTurn(stop: AbortSignal): Promise<void> {
    while (!stop.aborted && (await this.player.send().catch(awayIfUnreadable)) === "again");
  }

  /** Makes this device, and any that are linked with it, part of that player. Gives whether that could be stored. */
  async link(player: string, device: string): Promise<boolean> {
    const { database } = this.#options;
    const { players } = await database.read(LINK.read);
    if (!players.includes(player)) this.player.state.value = undefined;
    await database.write((transaction) => addPlayer(transaction, player, device));
    this.syncPlayer();
    return database.isDurable.peek();
  }

  /** Unlinks this device. It first sends what is queued, and its memberships stay with the other devices. */
  async unlink(): Promise<Unlinked> {
    if (!(await this.#mendGroups()) || !(await this.catchUp())) return "unreached";
    const isStored = await this.#options.database.writeDurably(async (transaction) => {
      if (await isLinked(transaction))
        await LINK.change(transaction, (link) => ({ ...link, isLeaving: true }));
    });
    if (!isStored) return "unstored";
    return (await this.catchUp()) ? "done" : "pending";
  }

  /** Fetches what the other devices have sent, and then revokes all their access. */
  async unlinkOthers(): Promise<Unlinked> {
    const { database, randomId } = this.#options;
    if (!(await this.catchUp())) return "unreached";
    const rename = renamerOf(randomId);
    // The write must reach the disk. A new token that was held only in memory would be lost with the tab, and the
    // group with it.
    const isStored = await this.sender.inTurn(PLAYER, () =>
      database.writeDurably((transaction) => unlinkOthers(transaction, rename)),
    );
    if (!isStored) return "unstored";
    this.syncPlayer();
    const waiting = [...(await database.read(waitingDestinations))].filter((to) => to !== PLAYER);
    const setbacks = await Promise.all(waiting.map((to) => this.sender.drain(to)));
    return setbacks.some(Boolean) ? "pending" : "done";
  }

  /**
   * Creates or joins a race, a group or a class. A device that cannot store the token of a group or a class returns
   * `unstored`, since its access would end with the tab. A pupil may join even so, because the teacher can let them
   * back in. Throws `Unreadable`.
   */
  async join(
    wish: Wish,
    beforeStoring?: () => Promise<unknown>,
  ): Promise<Reply<{ id?: string }> | "unstored"> {
    const { database } = this.#options;
    const membership = await beginJoining(database, wish);
    const { key, kind } = membership;
    // A retry keeps its membership, since the earlier request was stored and may have arrived.
    const isUnstored = key === wish.token && !database.isDurable.peek();
    if (isUnstored && kind !== "race" && !isPupil(membership)) {
      await database.write((transaction) => endMembership(transaction, key));
      return "unstored";
    }
    return this.repeatJoin(membership, beforeStoring);
  }

  async repeatJoin(
    membership: Membership,
    beforeStoring?: () => Promise<unknown>,
  ): Promise<Reply<{ id?: string }>> {
    const { api, database } = this.#options;
    const reply = await join(api, database, membership, beforeStoring);
    if (reply.kind === "away" && isPupil(membership)) this.sender.send(`join/${membership.key}`);
    return reply;
  }

  /** This runs in the group's turn, so that no check in between reports the player's own leaving as news. */
  leaveGroup(membership: Membership): Promise<Reply<unknown>> {
    const { api, database } = this.#options;
    return this.sender.inTurn(`group/${membership.id}`, () => leave(api, database, membership));
  }

  /** `mine` are all of the player's seats in it. */
  deleteGroup({ id = "", token }: Membership, mine: Membership[]): Promise<Reply<unknown>> {
    const { api, database } = this.#options;
    return this.sender.inTurn(`group/${id}`, async () => {
      const reply = await api("deleteGroup", { id, token });
      if (reply.kind === "ok" && isGone(reply))
        await database.write(async (transaction) => {
          for (const { key } of mine) await endMembership(transaction, key);
        });
      return reply;
    });
  }

  lookAtGroup(id: string, date?: string): Promise<Reply<GroupTable>> {
    return this.sender.inTurn(`group/${id}`, () => this.#groups.look(id, date).catch(awayIfUnreadable));
  }

  /** Throws `Unreadable`. */
  lookAtList(id: string, key: string, listId: string): Promise<void> {
    return this.sender.inTurn(`group/${id}`, () => this.#groups.lookAtList(key, listId));
  }

  /**
   * Restores any group or class that the server has lost, before this device forgets them. The player holds neither a
   * member's name nor a class's lists, so this device may be the only one that can. Returns whether each of them
   * answered.
   */
  async #mendGroups(): Promise<boolean> {
    const { api, database } = this.#options;
    const all = await database.read((transaction) => transaction.find("memberships"));
    const replies = await Promise.all(
      [...activeIn(all, "group"), ...activeIn(all, "class")]
        .filter((each) => !isPupil(each))
        .map((each) => this.sender.inTurn(`group/${each.id}`, () => findRights(api, each))),
    );
    return replies.every(({ kind }) => kind !== "away");
  }

  /** A hidden page may never run again. What is in memory goes first, and the rest if there is time. */
  async #part(games: UnsentGame[]): Promise<void> {
    const { api, database } = this.#options;
    const forPlayer = games.filter(({ to }) => to === PLAYER);
    const link = await forPlayer.at(-1)?.readLink();
    const records = forPlayer.map(({ record }) => record);
    await Promise.all([
      link && this.sender.outOfTurn(PLAYER, () => this.player.sendFromMemory(link, records)),
      ...games.map(
        ({ to, record }) =>
          to !== PLAYER && this.sender.outOfTurn(to, () => exchangeGame(api, database, record)),
      ),
    ]);
    this.sender.wake();
  }

  readonly #sendShown = (): void => {
    const id = this.#options.shownId.peek();
    if (id) this.sender.send(`game/${id}`);
  };
}
