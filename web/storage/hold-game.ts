import { sameJson } from "../../shared/json.ts";
import type { Work } from "./database.ts";
import type { GameRecord } from "./records.ts";

/** Keeps a game in memory, unmerged, while the stored games cannot be read. So a played move is always kept somewhere. */
export function holdGame(record: GameRecord): Work<GameRecord> {
  return async (transaction) => {
    const held = await transaction.get("games", record.id).catch(() => undefined);
    if (!sameJson(held, record)) transaction.put("games", record.id, record);
    return record;
  };
}
