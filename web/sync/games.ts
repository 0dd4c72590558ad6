// Syncs an open game with its own object on the server.

import type { Game } from "../../shared/engine/game.ts";
import { withoutResult } from "../../shared/engine/game.ts";
import { replay } from "../../shared/engine/parse.ts";
import { sameJson } from "../../shared/json.ts";
import type { Database } from "../storage/database.ts";
import { addGame, adoptGame, hasObject, putGame } from "../storage/games.ts";
import { DELETION, dequeue, isLinked, itemsFor } from "../storage/outbox.ts";
import { type GameRecord, momentOf } from "../storage/records.ts";
import type { Transaction } from "../storage/transaction.ts";
import { type Api, AWAY, type Reply, serverDateOf } from "./api.ts";
import { type Step, settleDeletion } from "./sender.ts";

/**
 * The server may forget a game early, since the device can upload it again. With the usual 30 days, storage would be
 * the first limit of the free plan.
 */
const KEEP_DAYS = 21;

/**
 * Sends the game if it is queued. The game on screen is sent even with nothing new, to learn of moves made elsewhere.
 */
export async function sendGame(api: Api, database: Database, id: string, isShown: boolean): Promise<Step> {
  const { items, record } = await database.read(async (transaction) => {
    const [stored, items] = [await transaction.get("games", id), await itemsFor(transaction, `game/${id}`)];
    const mayHaveMoved =
      isShown && stored?.onServer && !stored.finished && (await isTwoWay(transaction, stored));
    return { items, record: items.length > 0 || mayHaveMoved ? stored : undefined };
  });
  if (items.includes(DELETION))
    return settleDeletion(database, `game/${id}`, await api("deleteGame", { id }));
  return record ? exchangeGame(api, database, record) : "done";
}

/** Sends the whole log, and takes in the answer. */
export async function exchangeGame(api: Api, database: Database, record: GameRecord): Promise<Step> {
  const { id } = record;
  const settle = async (transaction: Transaction): Promise<void> => dequeue(transaction, `game/${id}`);
  const reply = await post(api, record);
  if (reply.kind === "away") return reply;
  // The game expired between our two requests.
  if (reply.kind === "refused" && reply.status === 404) return AWAY;
  const game = reply.kind === "ok" ? reply.body : reply.status === 409 && reply.problem.game;
  if (game && (game.id !== id || !Array.isArray(game.moves))) return AWAY;
  // The server refuses this game for good, so it is played on this device only.
  if (!game || !isCopyOf(record, game)) return database.write(settle).then(() => "done");
  const moves = game.moves.map(withoutResult);
  // Moves from a newer app wait until this one has updated.
  if (!replay(record.puzzle, moves).ok) return AWAY;

  await database.write(async (transaction) => {
    const stored = await transaction.get("games", id);
    if (!stored) return;
    const isSame = sameJson(moves, stored.moves);
    // If the device that played it has not said when it ended, the arrival of its last move stands in.
    const ended = game.finished ?? (isSame ? stored.finished : momentOf(reply.modified));
    const theirs = { ...stored, moves, finished: game.status === "playing" ? undefined : ended };
    await takeIn(transaction, { ...stored, onServer: true, heardOn: serverDateOf(reply) }, theirs);
    const { moves: ours = [] } = (await transaction.get("games", id)) ?? {};
    if (ours.length <= moves.length || !sameJson(ours.slice(0, moves.length), moves))
      await settle(transaction);
  });
  return reply.kind === "ok" && moves.length < record.moves.length ? AWAY : "done";
}

/** For a linked device the game's object is a one-way copy, unless the game was opened by its link. */
async function isTwoWay(transaction: Transaction, record: GameRecord): Promise<boolean> {
  return record.isShared || (hasObject(record) && !(await isLinked(transaction)));
}

async function takeIn(transaction: Transaction, ours: GameRecord, theirs: GameRecord): Promise<void> {
  await putGame(transaction, ours);
  if (!(await isLinked(transaction))) {
    const hasOthersMoves = !sameJson(theirs.moves, ours.moves.slice(0, theirs.moves.length));
    await adoptGame(transaction, theirs, hasOthersMoves ? { isShared: true } : {});
  } else if (ours.isShared) {
    // The player object decides which branch keeps the id. Otherwise the two objects would keep overwriting each other.
    await addGame(transaction, theirs, true);
  }
}

/** A daily that was made through the API stays sealed on the server, and is known by its date. */
function isCopyOf({ puzzle, date }: GameRecord, game: Game): boolean {
  if (!game.sealed) return sameJson(game.puzzle, puzzle);
  return date !== undefined && game.date === date && game.game === puzzle.game;
}

async function post(api: Api, record: GameRecord): Promise<Reply<Game>> {
  const { id, puzzle, date, moves, finished, onServer } = record;
  // The whole log is sent, because the server can check only the length of what lies before `base`, and not its
  // moves.
  const postMoves = (): Promise<Reply<Game>> => api("playMoves", { id, body: { base: 0, moves, finished } });
  if (onServer) {
    const reply = await postMoves();
    if (reply.kind !== "refused" || reply.status !== 404) return reply;
  }
  let put = await api("putGame", { id, body: { puzzle, date, keepDays: KEEP_DAYS } });
  // A device whose clock runs ahead has dailies that the server does not know yet.
  if (put.kind === "refused" && put.problem.code === "invalid-date")
    put = await api("putGame", { id, body: { puzzle, keepDays: KEEP_DAYS } });
  return put.kind === "ok" ? postMoves() : put;
}
