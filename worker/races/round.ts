import type { Replay } from "../../shared/engine/model.ts";
import { StoredLog } from "../stored-log.ts";
import { logPrefix, type RaceRecord, racersOf } from "./record.ts";

interface SeatLog {
  log: Replay;
  movedAt: number | undefined;
}

/** A record, with the logs of its round. */
export interface Round<Log extends SeatLog = SeatLog> {
  record: RaceRecord;
  logOf(seat: number): Log;
}

/** Each log is read when it is first asked for, and then kept. */
export function logsOf(storage: SyncKvStorage, record: RaceRecord): (seat: number) => StoredLog {
  const logs = new Map<number, StoredLog>();
  return (seat) => {
    const log = logs.get(seat) ?? new StoredLog(storage, logPrefix(record, seat), record.puzzle);
    logs.set(seat, log);
    return log;
  };
}

export function unfinishedIn({ record, logOf }: Round): number[] {
  return racersOf(record)
    .map(({ seat }) => seat)
    .filter((seat) => logOf(seat).log.state.status === "playing");
}
