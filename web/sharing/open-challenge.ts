import type { Result } from "../../shared/failure.ts";
import { same } from "../../shared/log.ts";
import { library } from "../app/device.ts";
import { createGame } from "../app/new-game.ts";
import type { GameRecord } from "../storage/record.ts";
import { parseChallenge } from "./links.ts";

/** Opening a challenge again goes on with the same game. */
export async function openChallenge(fragment: string): Promise<Result<{ record: GameRecord }>> {
  const parsed = parseChallenge(fragment);
  if (!parsed.ok) return parsed;
  const known = (await library.find()).find(
    ({ source, puzzle }) => source === "challenge" && same(puzzle, parsed.puzzle),
  );
  return { ok: true, record: known ?? createGame(parsed.puzzle, { source: "challenge" }) };
}
