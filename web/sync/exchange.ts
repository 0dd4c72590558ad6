import { localDate } from "../../shared/dates.ts";
import type { Game } from "../../shared/engine/game.ts";
import { withoutResult } from "../../shared/engine/game.ts";
import { replay } from "../../shared/engine/parse.ts";
import { sameJson } from "../../shared/json.ts";
import type { Library } from "../storage/library.ts";
import { type GameRecord, momentOf } from "../storage/record.ts";
import { type Api, AWAY, type Reply } from "./api.ts";
import { mergeServer } from "./merge-server.ts";
import type { Away } from "./retry.ts";

/** Sends an open game's whole log and takes in the answer. Gives the reply when it has to be tried again. */
export async function exchange(api: Api, library: Library, record: GameRecord): Promise<Away | undefined> {
  const { id, puzzle } = record;
  const reply = await send(api, record);
  if (reply.kind === "away") return reply;
  // It expired between our two requests.
  if (reply.kind === "refused" && reply.status === 404) return AWAY;
  const game = reply.kind === "ok" ? reply.body : reply.status === 409 && reply.problem.game;
  if (game && (game.id !== id || !Array.isArray(game.moves))) return AWAY;
  if (!game || !isCopyOf(record, game)) {
    await library.change(async (records) => {
      const stored = await records.get(id);
      if (stored) records.put({ ...stored, sync: "local" });
    });
    return undefined;
  }
  const moves = game.moves.map(withoutResult);
  // Moves from a newer app wait until this one has updated.
  if (!replay(puzzle, moves).ok) return AWAY;
  const uploaded = game.status === "playing" ? undefined : momentOf(reply.modified);
  const log = { moves, finished: game.finished, uploaded, heardOn: localDate(new Date()) };
  await library.change((records) => mergeServer(records, id, log));
  return reply.kind === "ok" && moves.length < record.moves.length ? AWAY : undefined;
}

/** A daily that was made through the API stays sealed on the server, and is known by its date. */
function isCopyOf({ puzzle, date }: GameRecord, game: Game): boolean {
  if (!game.sealed) return sameJson(game.puzzle, puzzle);
  return date !== undefined && game.date === date && game.game === puzzle.game;
}

async function send(api: Api, record: GameRecord): Promise<Reply<Game>> {
  const { id, puzzle, date, moves, finished, onServer } = record;
  // Always from 0: `base` proves a length, and only the whole log proves a history.
  const post = (): Promise<Reply<Game>> => api("playMoves", { id, body: { base: 0, moves, finished } });
  if (onServer) {
    const reply = await post();
    if (reply.kind !== "refused" || reply.status !== 404) return reply;
  }
  let put = await api("putGame", { id, body: { puzzle, date } });
  // A device whose clock runs ahead has dailies that the server does not know yet.
  if (put.kind === "refused" && put.problem.code === "invalid-date")
    put = await api("putGame", { id, body: { puzzle } });
  return put.kind === "ok" ? post() : put;
}
