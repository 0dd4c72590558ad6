import { DAY_MS } from "../../shared/dates.ts";
import { sameJson } from "../../shared/json.ts";
import { KIND_NAMES, KINDS, type Kind } from "../../shared/people/kinds.ts";
import { OFFER_MINUTES, type SyncReply, type SyncRequest } from "../../shared/people/player.ts";
import { ProblemError } from "../http/problem.ts";
import { Entries } from "./entries.ts";
import { changeAt, cursorOf, MAX_DEVICES, MAX_EPOCHS, MAX_MEGABYTES, type PlayerRecord } from "./record.ts";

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
  readonly #epoch: string;
  record: PlayerRecord;

  /** `epoch` is the one to which any change belongs. */
  constructor(sql: SqlStorage, record: PlayerRecord, now: number, epoch: string) {
    this.#epoch = epoch;
    this.#sql = sql;
    this.#now = now;
    this.record = now - record.activeAt >= DAY_MS ? { ...record, activeAt: now } : record;
  }

  sync(request: SyncRequest): Omit<SyncReply, "watched"> {
    const { since, device = "", leaving } = request;
    const from = since === undefined ? 0 : changeAt(this.record, since);
    const entries = new Entries(this.#sql, this.record);
    for (const kind of KIND_NAMES) addAll(entries, kind, request[kind]);
    if (entries.totals.bytes > MAX_MEGABYTES * 1e6)
      throw new ProblemError("too-large", { code: "player-full", megabytes: MAX_MEGABYTES });
    this.#change(entries.totals);
    // The cursor is unknown, as after a restored backup, so the list of devices may be incomplete too.
    if (from === undefined) this.#change({ aloneFrom: undefined });
    if (leaving) this.#depart(device);
    else this.welcome([device]);
    const { change, ...page } = entries.pageAfter(from ?? 0);
    const { devices, changes, aloneFrom = Infinity } = this.record;
    return {
      cursor: cursorOf(this.record, page.left > 0 ? change : changes),
      ...page,
      more: page.left > 0,
      restarted: from === undefined,
      devices: devices.length,
      alone: devices.length < 2 && this.#now >= aloneFrom,
    };
  }

  welcome(newcomers: string[]): void {
    const { devices, departed = [] } = this.record;
    this.#count([...new Set([...devices, ...newcomers])].filter((each) => !departed.includes(each)));
  }

  expectDevice(code: string): void {
    this.#change({ code, aloneFrom: this.#now + OFFER_MINUTES * 60_000 });
  }

  unlink(device: string): void {
    const { devices, aloneFrom = this.#now } = this.record;
    this.#change({ code: "", ...(devices.includes(device) && { aloneFrom }) });
    this.#count(devices.filter((each) => each !== device));
  }

  /**
   * Empties this player and points it to another. The caller uploads the entries there, so its cursor must show that it
   * has them all.
   */
  move(into: string, cursor: string): void {
    const change = changeAt(this.record, cursor);
    if (change === undefined || new Entries(this.#sql, this.record).countAfter(change) > 0)
      throw new ProblemError("conflict", { code: "player-changed" });
    Entries.drop(this.#sql);
    this.#change({ gone: { into }, bytes: 0, ended: [] });
  }

  erase(): void {
    Entries.drop(this.#sql);
    this.#change({ gone: {}, bytes: 0, ended: [], devices: [], departed: [] });
  }

  #depart(device: string): void {
    const { departed = [] } = this.record;
    if (departed.includes(device)) return;
    this.unlink(device);
    this.#change({ departed: [...departed, device].slice(-MAX_DEVICES) });
  }

  /** Stores the list of devices as a numbered change, so that a device finds out when a restored backup has lost it. */
  #count(devices: string[]): void {
    if (!sameJson(devices, this.record.devices))
      this.#change({ devices: devices.slice(-MAX_DEVICES), changes: this.record.changes + 1 });
  }

  #change(fields: Partial<PlayerRecord>): void {
    const { epoch, changes, ended = [] } = this.record;
    this.record = { ...this.record, ...fields };
    if (this.record.changes === changes || epoch === this.#epoch) return;
    this.record.epoch = this.#epoch;
    this.record.ended = [...ended.slice(1 - MAX_EPOCHS), [epoch, changes]];
  }
}
