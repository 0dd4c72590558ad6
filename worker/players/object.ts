import { DurableObject } from "cloudflare:workers";
import { sameJson } from "../../shared/json.ts";
import type { SyncReply, SyncRequest } from "../../shared/people/player.ts";
import { problemResponse, type Refusal, refusalOf } from "../http/problem.ts";
import { armExpiry, eraseStorage, isOverdue, keepAlarm, LONG_IDLE_DAYS } from "../objects/expiry.ts";
import { refuseMessage, release } from "../objects/sockets.ts";
import { type Outcome, outcomeOf } from "../outcome.ts";
import { newId } from "../random.ts";
import { Entries } from "./entries.ts";
import { Listeners } from "./listeners.ts";
import { Player } from "./player.ts";
import { type PlayerRecord, RECORD_KEY } from "./record.ts";

const NOT_FOUND = refusalOf("not-found", { code: "player-not-found" });

function newEpoch(): string {
  return newId().slice(0, 12);
}

function goneRefusal(into: string | undefined): Refusal {
  return refusalOf("gone", into ? { code: "player-moved", into } : { code: "player-deleted" });
}

/**
 * One player: it stores what `Player` decides, and tells the devices that listen. An unknown id stores nothing
 * unless the Worker says `mayCreate`, which it does once the request has passed the rate limit.
 */
export class PlayerObject extends DurableObject<unknown> {
  readonly #listeners = new Listeners(this.ctx);
  /** New each time that the object starts, which includes after a backup is restored. See `PlayerRecord.epoch`. */
  #epoch = newEpoch();

  hasCode(code: string): boolean {
    const record = this.#read();
    return !!record && !record.gone && (record.code ?? code) === code;
  }

  sync(request: SyncRequest, mayCreate: boolean): Outcome<SyncReply> {
    const { device = "" } = request;
    const watched = this.#listeners.isWatched(device, Date.now());
    return this.#visit((player) => ({ ...player.sync(request), watched }), mayCreate, device);
  }

  expectDevice(code: string): Outcome<void> {
    return this.#visit((player) => player.expectDevice(code), true);
  }

  welcome(devices: string[], mayCreate: boolean): Outcome<void> {
    return this.#visit((player) => player.welcome(devices), mayCreate);
  }

  unlink(device: string): void {
    this.#visit((player) => player.unlink(device), false, device);
  }

  /** Gives its devices, for the other player to expect. */
  move(into: string, cursor: string): Outcome<string[]> {
    const record = this.#read();
    if (record?.gone?.into === into) return { value: record.devices };
    return this.#visit((player) => {
      player.move(into, cursor);
      return player.record.devices;
    }, false);
  }

  /** Gives the player that it has moved into, if it has, since the history is there now. */
  erase(mayCreate: boolean): Outcome<{ into?: string }> {
    const gone = this.#read()?.gone;
    if (gone) return { value: gone };
    return this.#visit((player) => {
      player.erase();
      return {};
    }, mayCreate);
  }

  override fetch({ url }: Request): Response {
    const record = this.#read();
    if (!record || record.gone) return problemResponse(record ? goneRefusal(record.gone?.into) : NOT_FOUND);
    const webSocket = this.#listeners.accept(new URL(url).searchParams.get("device") ?? "", Date.now());
    return new Response(null, { status: 101, webSocket });
  }

  override webSocketMessage(socket: WebSocket): void {
    refuseMessage(socket);
  }

  override webSocketClose(socket: WebSocket): void {
    release(socket);
  }

  override async alarm(alarm?: AlarmInvocationInfo): Promise<void> {
    await keepAlarm(this.ctx.storage, alarm);
    const record = this.#read();
    if (record) armExpiry(this.ctx.storage, record.activeAt, LONG_IDLE_DAYS);
  }

  /** Every change passes here. It has no `await`, so no other request comes between its reads and its writes. */
  #visit<Value>(act: (player: Player) => Value, mayCreate: boolean, device = ""): Outcome<Value> {
    const { storage } = this.ctx;
    const now = Date.now();
    const before = this.#read();
    if (before?.gone) return { refusal: goneRefusal(before.gone.into) };
    if (!before && !mayCreate) return { refusal: NOT_FOUND };
    return outcomeOf(() => {
      const { value, record } = storage.transactionSync(() => {
        const player = new Player(storage.sql, before ?? this.#create(now), now, this.#epoch);
        const value = act(player);
        if (!sameJson(player.record, before)) storage.kv.put(RECORD_KEY, player.record);
        return { value, record: player.record };
      });
      if (!before) armExpiry(storage, now, LONG_IDLE_DAYS);
      if (record.gone) this.#listeners.closeAll();
      else if (record.changes !== before?.changes) this.#listeners.tellOthers(device);
      return value;
    });
  }

  #create(now: number): PlayerRecord {
    Entries.create(this.ctx.storage.sql);
    this.#epoch = newEpoch();
    return { format: 1, epoch: this.#epoch, changes: 0, bytes: 0, devices: [], activeAt: now };
  }

  #read(): PlayerRecord | undefined {
    const record = this.ctx.storage.kv.get<PlayerRecord>(RECORD_KEY);
    if (!record || !isOverdue(record.activeAt, LONG_IDLE_DAYS)) return record;
    this.#listeners.closeAll();
    void eraseStorage(this.ctx);
    return undefined;
  }
}
