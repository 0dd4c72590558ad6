// This module replaces storage/device.ts. Its disk rejects every write, so all data stays in the frame's memory.
import { Database } from "../../storage/database.ts";
import { keepSeconds, saveGame as saveIn } from "../../storage/games.ts";
import type { GameRecord } from "../../storage/records.ts";
import { EMPTY } from "../../storage/transaction.ts";

export const database = new Database({
  read: (work) => work(EMPTY),
  write: () => Promise.reject(new Error("An embed has no disk")),
});

export const writeIfPossible = database.write.bind(database);

export function saveGame(record: GameRecord): Promise<GameRecord> {
  return saveIn(database, record);
}

export function saveSeconds(id: string, seconds: number): void {
  void database.write((transaction) => keepSeconds(transaction, id, seconds));
}
