import type { WordList } from "../../shared/lists/list.ts";
import type { RaceSnapshot } from "../../shared/people/race.ts";
import { ProblemError } from "../http/problem.ts";
import type { StoredLog } from "../stored-log.ts";
import { readRecord } from "./migration.ts";
import { archived, withoutList } from "./party.ts";
import { hasListBy, LIST_KEY, type RacePlan, type RaceRecord, RECORD_KEY, roundKey } from "./record.ts";
import { logsOf, type Round } from "./round.ts";
import { describeRace } from "./snapshot.ts";

/** A race's rounds in its object's storage. Moves are stored at once, and changes to the record at `save`. */
export class Rounds {
  readonly #storage: SyncKvStorage;
  #latest: Round<StoredLog>;
  /** The past round that was last read. It is cached, since every player asks for the same one after a round. */
  #past: Round<StoredLog> | undefined;
  #saved: RaceRecord | undefined;

  constructor(storage: SyncKvStorage, record: RaceRecord, { isNew = false } = {}) {
    this.#storage = storage;
    this.#latest = this.#open(record);
    this.#saved = isNew ? undefined : record;
  }

  get latest(): Round<StoredLog> {
    return this.#latest;
  }

  get plan(): RacePlan {
    const { settings, listBy } = this.#latest.record;
    return { settings, listBy, list: this.#storage.get<WordList>(LIST_KEY) };
  }

  /** Throws a 404 for a round that is still to come. */
  at(index: number): Round<StoredLog> {
    const { record } = this.#latest;
    if (index === record.index) return this.#latest;
    if (this.#past?.record.index !== index) {
      const stored = readRecord(this.#storage, roundKey(index));
      if (!stored) throw new ProblemError("not-found", { code: "race-not-found" });
      this.#past = this.#open(stored);
    }
    const { seats, host, isClosed = false } = record;
    return { ...this.#past, record: { ...this.#past.record, seats, host, isClosed } };
  }

  snapshot(index: number, now: number): RaceSnapshot {
    return describeRace(this.at(index), this.#latest.record.index, now);
  }

  change(fields: Partial<RaceRecord> | undefined): void {
    if (fields) this.#latest = { ...this.#latest, record: { ...this.#latest.record, ...fields } };
  }

  /** The puzzle may change only while the round has no logs. */
  replan(record: RaceRecord, list: WordList | undefined): void {
    if (list) this.#storage.put(LIST_KEY, list);
    else this.#storage.delete(LIST_KEY);
    this.#latest = this.#open(record);
  }

  erasePastTitles(author: string): void {
    this.#past = undefined;
    for (let index = 1; index < this.#latest.record.index; index++) {
      const past = readRecord(this.#storage, roundKey(index));
      if (past && hasListBy(past, author)) this.#storage.put(roundKey(index), withoutList(past));
    }
  }

  advance(next: RaceRecord): void {
    const record = archived(this.#latest.record, next.startsAt);
    this.#storage.put(roundKey(record.index), record);
    this.#past = { ...this.#latest, record };
    this.#latest = this.#open(next);
  }

  /** Returns whether there was a change to save. */
  save(): boolean {
    const { record } = this.#latest;
    if (record === this.#saved) return false;
    this.#storage.put(RECORD_KEY, record);
    this.#saved = record;
    return true;
  }

  #open(record: RaceRecord): Round<StoredLog> {
    return { record, logOf: logsOf(this.#storage, record) };
  }
}
