/** The row under the key `player`. The table `entries` holds its games, seats, lists, puzzles and places. */
export interface PlayerRecord {
  format: 1;
  /**
   * Random, and part of each cursor. A new one begins with the first change after each start of the object, so the
   * changes that follow a restored backup cannot pass for those that it has lost.
   */
  epoch: string;
  /** The earlier epochs, each with the number of its last change. The latest is last. */
  ended?: [epoch: string, change: number][];
  /** The number of the latest change, to an entry or to the devices. */
  changes: number;
  bytes: number;
  /** The latest last. Clients that name no device count as one, `""`. */
  devices: string[];
  /** Those that have left for good, so that a request which comes late cannot have them counted again. */
  departed?: string[];
  /** The time after which no second device is expected to link. */
  aloneFrom?: number | undefined;
  /**
   * The only link code that may still work, or `""` once that is cancelled. Older records lack it, and accept any code
   * that names them.
   */
  code?: string;
  /** When the player was last used. To save writes, this may be up to a day behind. */
  activeAt: number;
  /** Set once it has been deleted, or merged into another. It then holds nothing. */
  gone?: { into?: string };
}

export const RECORD_KEY = "player";

export const MAX_MEGABYTES = 50;
/** So that a page of very long games is still quick to read. */
export const PAGE_BYTES = 1_000_000;
export const MAX_DEVICES = 20;
export const MAX_SOCKETS = 32;

/** A device that has missed more epochs than this sends everything again. */
export const MAX_EPOCHS = 300;

/**
 * A cursor is an epoch and a change's number. In mid-download it also holds the latest change, which may be the
 * device's own, so that the device notices if a restored backup loses it.
 */
export function cursorOf({ epoch, changes }: PlayerRecord, change: number): string {
  return [epoch, ...new Set([change, changes])].join(".");
}

/** The change that a cursor stands for. There is none for another player's, or one from after a restored backup. */
export function changeAt({ epoch, changes, ended = [] }: PlayerRecord, cursor: string): number | undefined {
  const [itsEpoch, ...numbers] = cursor.split(".");
  const last = itsEpoch === epoch ? changes : ended.find(([each]) => each === itsEpoch)?.[1];
  return last !== undefined && numbers.every((each) => Number(each) <= last) ? Number(numbers[0]) : undefined;
}
