import type { WordList } from "../../shared/lists/list.ts";
import type { RaceSnapshot } from "../../shared/people/race.ts";
import { ProblemError } from "../http/problem.ts";
import type { StoredLog } from "../stored-log.ts";
import { archived, untitled } from "./party.ts";
import {
  hasListBy,
  indexOf,
  LIST_KEY,
  type PartyRecord,
  type RacePlan,
  type RaceRecord,
  RECORD_KEY,
  roundKey,
  settingsOf,
} from "./record.ts";
import { logsOf, type Round } from "./round.ts";
import { describeRace } from "./snapshot.ts";

/** A race's rounds in its object's storage. Moves are stored at once, and changes to the record at `save`. */
export class Rounds {
  readonly #storage: SyncKvStorage;
  #latest: Round<StoredLog>;
  /** The one that was last asked for: after a round, everyone asks for the same. */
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
    const { record } = this.#latest;
    return {
      settings: settingsOf(record),
      list: this.#storage.get<WordList>(LIST_KEY),
      listBy: record.party?.listBy,
    };
  }

  /** Throws a 404 for a round that is still to come. */
  at(index: number): Round<StoredLog> {
    const { record } = this.#latest;
    if (index === indexOf(record)) return this.#latest;
    if (!this.#past || indexOf(this.#past.record) !== index) {
      const stored = this.#storage.get<RaceRecord>(roundKey(index));
      if (!stored) throw new ProblemError("not-found", { code: "race-not-found" });
      this.#past = this.#open(stored);
    }
    const { seats, host } = record;
    return { ...this.#past, record: { ...this.#past.record, seats, host } };
  }

  snapshot(index: number, now: number): RaceSnapshot {
    return describeRace(this.at(index), indexOf(this.#latest.record), now);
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
    for (let index = 1; index < indexOf(this.#latest.record); index++) {
      const past = this.#storage.get<PartyRecord>(roundKey(index));
      if (past && hasListBy(past, author)) this.#storage.put(roundKey(index), untitled(past));
    }
  }

  advance(next: PartyRecord): void {
    const record = archived(this.#latest.record as PartyRecord, next.startsAt);
    this.#storage.put(roundKey(indexOf(record)), record);
    this.#past = { ...this.#latest, record };
    this.#latest = this.#open(next);
  }

  /** Gives whether there was a change to save. */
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
