import { DAY_MS } from "../../shared/dates.ts";
import { KIND_NAMES, KINDS, type Kind } from "../../shared/people/kinds.ts";
import { OFFER_MINUTES, type SyncReply, type SyncRequest } from "../../shared/people/player.ts";
import { ProblemError } from "../http/problem.ts";
import { Entries } from "./entries.ts";
import { changeAt, cursorOf, MAX_DEVICES, MAX_MEGABYTES, type PlayerRecord } from "./record.ts";

function addAll<Name extends Kind>(entries: Entries, kind: Name, inputs: unknown[] = []): void {
  const { parse, refusal } = KINDS[kind];
  for (const [index, input] of inputs.entries()) {
    const parsed = parse(input);
    if (!parsed.ok)
      throw new ProblemError("invalid-request", refusal?.(index, parsed.reason) ?? parsed.reason);
    entries.add(kind, parsed.entry);
  }
}

/** The rules of a player, for one request. It runs in a transaction, which a refusal undoes. */
export class Player {
  readonly #sql: SqlStorage;
  readonly #now: number;
  record: PlayerRecord;

  constructor(sql: SqlStorage, record: PlayerRecord, now: number) {
    this.#sql = sql;
    this.#now = now;
    this.record = now - record.activeAt >= DAY_MS ? { ...record, activeAt: now } : record;
  }

  sync(request: SyncRequest): Omit<SyncReply, "watched"> {
    const { since, device = "" } = request;
    const from = since === undefined ? 0 : changeAt(this.record, since);
    const entries = new Entries(this.#sql, this.record);
    for (const kind of KIND_NAMES) addAll(entries, kind, request[kind]);
    if (entries.totals.bytes > MAX_MEGABYTES * 1e6)
      throw new ProblemError("too-large", { code: "player-full", megabytes: MAX_MEGABYTES });
    this.#change(entries.totals);
    this.welcome([device]);
    const { change, ...page } = entries.pageAfter(from ?? 0);
    const { devices, aloneFrom = Infinity } = this.record;
    return {
      cursor: cursorOf(this.record, change),
      ...page,
      more: page.left > 0,
      restarted: from === undefined,
      devices: devices.length,
      alone: devices.length < 2 && this.#now >= aloneFrom,
    };
  }

  welcome(devices: string[]): void {
    this.#change({ devices: [...new Set([...this.record.devices, ...devices])].slice(-MAX_DEVICES) });
  }

  expectDevice(): void {
    this.#change({ aloneFrom: this.#now + OFFER_MINUTES * 60_000 });
  }

  unlink(device: string): void {
    const { devices, aloneFrom = this.#now } = this.record;
    if (devices.includes(device))
      this.#change({ devices: devices.filter((each) => each !== device), aloneFrom });
  }

  /** The caller has to hold all of it, and takes it to the other player. */
  move(into: string, cursor: string): void {
    if (changeAt(this.record, cursor) !== this.record.changes)
      throw new ProblemError("conflict", { code: "player-changed" });
    Entries.drop(this.#sql);
    this.#change({ gone: { into }, bytes: 0 });
  }

  erase(): void {
    Entries.drop(this.#sql);
    this.#change({ gone: {}, bytes: 0, devices: [] });
  }

  #change(fields: Partial<PlayerRecord>): void {
    this.record = { ...this.record, ...fields };
  }
}
