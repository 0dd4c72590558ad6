import { fail, type Result, trusted } from "../../../shared/api/failure.ts";
import { ID_PATTERN, withoutResult } from "../../../shared/engine/game.ts";
import { isGameName, rulesOf } from "../../../shared/games/registry.ts";
import { sameJson } from "../../../shared/json.ts";
import { daily } from "../../../shared/words/daily.ts";
import { library } from "../../session/device.ts";
import { api } from "../../session/network.ts";
import { createGame } from "../../session/new-game.ts";
import { summary } from "../../session/summary.ts";
import { mergeGuest } from "../../storage/merge.ts";
import { pagesOf } from "../../storage/reads.ts";
import { type GameRecord, momentOf, newRecord, type SealedRecord } from "../../storage/record.ts";
import { sealedStore } from "../../storage/sealed.ts";
import { Unreadable } from "../../storage/unreadable.ts";
import { AWAY } from "../../sync/api.ts";
import type { Away } from "../../sync/retry.ts";
import { parseChallenge, parseContinuation } from "./links.ts";

/** Opening a challenge again goes on with the same game. Throws `Unreadable`. */
export async function openChallenge(fragment: string): Promise<Result<{ record: GameRecord }>> {
  const parsed = parseChallenge(fragment);
  if (!parsed.ok) return parsed;
  const { puzzle: wanted } = parsed;
  // Most challenges are new, and need no search of the history.
  const mayBeKnown = (await summary.had()).has(rulesOf(wanted.game).solution(wanted));
  for await (const page of mayBeKnown ? pagesOf(library) : []) {
    const record = page.find(({ source, puzzle }) => source === "challenge" && sameJson(puzzle, wanted));
    if (record) return { ok: true, record };
  }
  return { ok: true, record: createGame(wanted, { source: "challenge" }) };
}

type Found = Result<{ record: GameRecord } | { sealed: SealedRecord; wasUnreadable?: true }>;

const DAMAGED = fail("invalid-request", { code: "link-damaged" });

/** The game at `/games/{id}`: from the device if it has it, else from the server. Throws `Unreadable`. */
export async function findLinkedGame(id: string, fragment: string): Promise<Found | Away> {
  if (!ID_PATTERN.test(id)) return DAMAGED;
  try {
    return (await findOnDevice(id, fragment)) ?? (await findOnServer(id, fragment));
  } catch (error) {
    // A sealed game needs nothing of the device. An open one may have moves here that the server lacks.
    if (!(error instanceof Unreadable)) throw error;
    const reply = await api("getGame", { id });
    if (reply.kind !== "ok" || !reply.body.sealed) throw error;
    return { ok: true, sealed: { format: 1, game: reply.body }, wasUnreadable: true };
  }
}

/** Whoever sent the link may be watching the game. */
function keepShared(guest: GameRecord): Promise<GameRecord> {
  return library.change(async (records) => {
    const merged = await mergeGuest(records, guest);
    const shared: GameRecord = { ...merged, isShared: true };
    if (!merged.isShared) records.put(shared);
    return shared;
  });
}

async function findOnDevice(id: string, fragment: string): Promise<Found | undefined> {
  const known = await library.get(id);
  const carried = parseContinuation(fragment);
  if (
    carried.ok &&
    carried.record.id === id &&
    sameJson(carried.record.puzzle, (known ?? carried.record).puzzle)
  )
    return { ok: true, record: await keepShared({ ...carried.record, sync: "pending" }) };
  if (known) return { ok: true, record: await keepShared(known) };
  const sealed = await sealedStore.get(`/games/${id}`);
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
  // The device can have any daily, so it can judge a sealed one itself. The server has vouched for the date.
  const puzzle = date
    ? trusted(await daily(game.game, date, Date.parse(date), game.language)).puzzle
    : !game.sealed && game.puzzle;
  if (!puzzle) return { ok: true, sealed: { format: 1, game } };
  const record = await keepShared({
    ...newRecord(id, puzzle, date ? { source: "daily", date } : { source: "link" }, new Date()),
    moves: game.moves.map(withoutResult),
    ...(game.status !== "playing" && { finished: game.finished ?? momentOf(modified) }),
    sync: "synced",
    onServer: true,
  });
  return { ok: true, record };
}
