import { fail, type Result, trusted } from "../../../shared/api/failure.ts";
import { ID_PATTERN, withoutResult } from "../../../shared/engine/game.ts";
import { isGameName } from "../../../shared/games/registry.ts";
import { sameJson } from "../../../shared/json.ts";
import { daily } from "../../../shared/words/daily.ts";
import { parseChallenge, parseContinuation } from "../../navigation/links.ts";
import { api } from "../../session/network.ts";
import { createGame } from "../../session/new-game.ts";
import { database } from "../../storage/device.ts";
import { findChallenge } from "../../storage/find-games.ts";
import { addGame, putGame } from "../../storage/games.ts";
import { type GameRecord, momentOf, newRecord, type SealedRecord } from "../../storage/records.ts";
import { Unreadable } from "../../storage/transaction.ts";
import { AWAY, serverDateOf } from "../../sync/api.ts";
import type { Away } from "../../sync/retry.ts";

/** Opening a challenge again goes on with the same game. Throws `Unreadable`. */
export async function openChallenge(fragment: string): Promise<Result<{ record: GameRecord }>> {
  const parsed = parseChallenge(fragment);
  if (!parsed.ok) return parsed;
  const { puzzle: wanted } = parsed;
  const known = await database.read((transaction) => findChallenge(transaction, wanted));
  return { ok: true, record: known ?? createGame(wanted, { source: "challenge" }) };
}

type Found = Result<{ record: GameRecord } | { sealed: SealedRecord; wasUnreadable?: true }>;

const DAMAGED = fail("invalid-request", { code: "link-damaged" });

/** Finds the game at `/games/{id}` on the device, or else on the server. Throws `Unreadable`. */
export async function findLinkedGame(id: string, fragment: string): Promise<Found | Away> {
  if (!ID_PATTERN.test(id)) return DAMAGED;
  try {
    return (await findOnDevice(id, fragment)) ?? (await findOnServer(id, fragment));
  } catch (error) {
    // A sealed game can be played without storage. An open one cannot, since the device may have moves that the server
    // lacks.
    if (!(error instanceof Unreadable)) throw error;
    const reply = await api("getGame", { id });
    if (reply.kind !== "ok" || !reply.body.sealed) throw error;
    return { ok: true, sealed: { game: reply.body }, wasUnreadable: true };
  }
}

/** The game is marked as shared so that each move is sent at once: whoever sent the link may be watching. */
function keepShared(guest: GameRecord, staysHere: boolean): Promise<GameRecord> {
  return database.write(async (transaction) => {
    const shared: GameRecord = {
      ...(await addGame(transaction, guest, staysHere)),
      onServer: true,
      isShared: true,
    };
    await putGame(transaction, shared);
    return shared;
  });
}

async function findOnDevice(id: string, fragment: string): Promise<Found | undefined> {
  const known = await database.read((transaction) => transaction.get("games", id));
  const carried = parseContinuation(fragment);
  if (
    carried.ok &&
    carried.record.id === id &&
    sameJson(carried.record.puzzle, (known ?? carried.record).puzzle)
  )
    return { ok: true, record: await keepShared(carried.record, false) };
  if (known) return { ok: true, record: await keepShared(known, true) };
  const sealed = await database.read((transaction) => transaction.get("sealed", `/games/${id}`));
  return sealed && { ok: true, sealed };
}

async function findOnServer(id: string, fragment: string): Promise<Found | Away> {
  const reply = await api("getGame", { id });
  if (reply.kind === "away") return reply;
  if (reply.kind === "refused")
    return fragment ? DAMAGED : fail("invalid-request", { code: "game-not-found" });
  const { body: game, modified } = reply;
  if (!isGameName(game.game)) return AWAY;
  const { date } = game;
  // The device can compute any daily, so it judges a sealed daily itself. The server has already checked the date.
  const puzzle = date
    ? trusted(await daily(game.game, date, Date.parse(date), game.language)).puzzle
    : !game.sealed && game.puzzle;
  if (!puzzle) return { ok: true, sealed: { game } };
  const record = await keepShared(
    {
      ...newRecord(id, puzzle, date ? { source: "daily", date } : { source: "link" }, new Date()),
      moves: game.moves.map(withoutResult),
      ...(game.status !== "playing" && { finished: game.finished ?? momentOf(modified) }),
      heardOn: serverDateOf(reply),
    },
    true,
  );
  return { ok: true, record };
}
