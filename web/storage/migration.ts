// Brings in what releases 1 and 2 stored: version 1 of the database, and the keys of `localStorage` beside it.

import type { IDBPTransaction } from "idb";
import { countMistakes } from "../../shared/engine/game.ts";
import { countHints } from "../../shared/engine/hints.ts";
import { extendAll, start } from "../../shared/engine/referee.ts";
import type { SavedList } from "../../shared/lists/saved.ts";
import { FIRST_LIST } from "../../shared/people/class.ts";
import type { GroupTable } from "../../shared/people/group.ts";
import type { ClassPlace, GroupSeat } from "../../shared/people/player.ts";
import { savedFields } from "../../shared/saved/game.ts";
import { keepSeconds, putGame } from "./games.ts";
import { keepLists } from "./homework.ts";
import { LAST_NAME } from "./last-name.ts";
import { LEFT } from "./left-games.ts";
import { LISTS } from "./made.ts";
import { GROUP_TABLES, LAST_RACE, membershipOf, putMembership } from "./memberships.ts";
import { enqueue, enqueueForPlayer, LINK, type Link } from "./outbox.ts";
import { isRefusal, PREFERENCES_KEY, prefer, preferences } from "./preferences.ts";
import { type GameRecord, isInHistory, type Membership, type Run, type SealedRecord } from "./records.ts";
import { BEST_TIME } from "./runs.ts";
import { EMPTY, Transaction, type Writes } from "./transaction.ts";

type OldGame = GameRecord & { sync: string; heldByPlayer?: number };
type OldRun = Run & { pupil?: { token: string; refusal?: { code: string } } };
type RaceSeats = Record<string, { token: string; seat?: number; onlyHosts?: true }>;

/** Beside the sealed games, the store `sealed` held the player's cursor, and a mark for each game that the player lacked. */
type OldSealed = Map<string, unknown>;

/** By the key's suffix. Release 1 kept its seats and its puzzles dealt ahead among the preferences. */
interface OldKeys {
  "": { name: string; seats: RaceSeats; upcoming: object };
  "-class-places": { places: ClassPlace[] };
  "-group-seats": { seats: GroupSeat[] };
  "-groups": { tables: GroupTable[]; joining: Record<string, string> };
  "-last-race": { round: string; seenAt: number };
  "-link": Link & { farewells: { id: string; device: string }[] };
  "-list-drafts": { drafts: unknown[] };
  "-lists": { lists: SavedList[] };
  "-runs": { runs: OldRun[]; bestSeconds: number };
  "-seats": { races: RaceSeats };
  "-time": { time: { id: string; seconds: number } };
  "-unfinished": { games: { id: string; on: string }[] };
  "-upcoming": { games: object };
}

/**
 * If `localStorage` fails to answer, the migration stops and is tried again later. Damaged JSON counts as empty,
 * since it will never parse.
 */
function oldKey<Suffix extends keyof OldKeys>(suffix: Suffix): Partial<OldKeys[Suffix]> {
  try {
    return JSON.parse(localStorage.getItem(PREFERENCES_KEY + suffix) ?? "{}") ?? {};
  } catch (error) {
    if (error instanceof SyntaxError || isRefusal(error)) return {};
    throw error;
  }
}

/**
 * A tab of release 1 played phrases and loose accents by its own rules, so such a game is replayed by the puzzle's.
 * `heardOn` is dropped, because it came from the device's clock.
 */
function recordOf(old: OldGame): GameRecord {
  const { puzzle, moves, started, finished = started, onServer, isShared } = old;
  const record = { ...savedFields(old), onServer, isShared };
  if (!("accents" in puzzle) && !("word" in puzzle && /\P{L}/u.test(puzzle.word))) return record;
  const { log } = extendAll({ state: start(puzzle), moves: [] }, moves);
  const isOver = log.state.status !== "playing";
  return { ...record, moves: moves.slice(0, log.moves.length), finished: isOver ? finished : undefined };
}

async function moveGames(transaction: Transaction, games: OldGame[], sealed: OldSealed): Promise<void> {
  for (const game of games) {
    await putGame(transaction, recordOf(game));
    if (game.sync === "pending") enqueue(transaction, `game/${game.id}`);
  }
  for (const [key, record] of sealed)
    if (key.startsWith("/")) transaction.put("sealed", key, withCounts(record as SealedRecord));
}

/** A sealed game of release 1 did not carry its counts. */
function withCounts({ game, ...rest }: SealedRecord): SealedRecord {
  const counts = { mistakes: countMistakes(game.game, game.moves), hints: countHints(game.moves) };
  return { ...rest, game: { ...game, ...counts } };
}

/**
 * This runs after the games are stored, so that only the games which the player lacks are queued. Every later step
 * queues all that it stores.
 */
async function moveLink(transaction: Transaction, games: OldGame[], sealed: OldSealed): Promise<void> {
  const { players = [], device, devices, farewells = [] } = oldKey("-link");
  for (const farewell of farewells) enqueue(transaction, `farewell/${farewell.id}`, farewell.device);
  if (players.length === 0) return;
  const bookmark = sealed.get("bookmark") as { player: string; cursor?: string } | undefined;
  const cursor = bookmark?.player === players[0] ? bookmark?.cursor : undefined;
  await LINK.change(transaction, () => ({ players, device, devices, cursor }));
  for (const game of games) {
    // A tab of release 1 left no outbox mark for its moves, so the number of moves is compared too.
    const isHeld = cursor && !sealed.has(`outbox/${game.id}`) && game.heldByPlayer === game.moves.length;
    if (!isHeld && isInHistory(game)) await enqueueForPlayer(transaction, "games", game.id);
  }
}

async function moveListsAndRuns(transaction: Transaction): Promise<void> {
  for (const saved of oldKey("-lists").lists ?? []) await LISTS.put(transaction, saved);
  const { runs = [] } = oldKey("-runs");
  for (const [index, run] of runs.entries()) {
    const pupil = run.pupil && { group: run.pupil.group, name: run.pupil.name };
    transaction.put("runs", run.id, { ...run, pupil, order: runs.length - index });
  }
}

function unanswered(kind: Membership["kind"], id: string, token: string, name: string): Membership {
  const request = { operation: kind === "race" ? "joinRace" : "joinGroup", id, body: { name } } as const;
  return { key: token, kind, id, token, role: "member", state: "joining", request };
}

/** This runs after the games and the runs are stored, since storing an active membership queues their results. */
async function moveMemberships(transaction: Transaction): Promise<void> {
  const { name = "?", seats: firstRaces } = oldKey("");
  const { seats = [] } = oldKey("-group-seats");
  const put = (membership: Membership): Promise<void> => putMembership(transaction, membership);

  for (const [id, { token, seat, onlyHosts }] of Object.entries({
    ...firstRaces,
    ...oldKey("-seats").races,
  })) {
    // A rematch has the token of the race before it.
    const key = `${token} ${id}`;
    if (seat === undefined && !onlyHosts) await put({ ...unanswered("race", id, token, name), key });
    else
      await put({
        key,
        kind: "race",
        id,
        token,
        seat,
        role: onlyHosts ? "owner" : "member",
        state: "active",
      });
  }
  // If a linked device has joined meanwhile, asking again would seat the player twice.
  for (const [id, token] of Object.entries(oldKey("-groups").joining ?? {}))
    if (!seats.some(({ group, ended }) => group === id && !ended))
      await put(unanswered("group", id, token, name));
  for (const { pupil, list } of oldKey("-runs").runs ?? []) {
    const isFull = pupil?.refusal?.code === "group-full" || undefined;
    if (!pupil || (pupil.refusal && !isFull)) continue;
    const { group, token, name } = pupil;
    await put({ ...unanswered("class", group, token, name), title: list.title, name, isFull });
  }
  // A pupil whom the class has seated has a place, which replaces the request above.
  for (const entry of [...seats, ...(oldKey("-class-places").places ?? [])]) await put(membershipOf(entry));
}

/** A class of those releases had one list. It has no version here, so the device reads it again when it can. */
async function moveTables(transaction: Transaction): Promise<void> {
  const tables = (oldKey("-groups").tables ?? []).map((table) => {
    if (!table.list) return table;
    const { title, game, entries } = table.list;
    const summary = { id: FIRST_LIST, title, game, words: entries.length, version: "" };
    return { ...table, open: true, listId: FIRST_LIST, lists: [summary] };
  });
  await GROUP_TABLES.change(transaction, () => tables);
  for (const table of tables) await keepLists(transaction, table);
}

async function moveNotes(transaction: Transaction): Promise<void> {
  const { round, seenAt } = oldKey("-last-race");
  await LAST_RACE.change(transaction, () => ({ round, seenAt }));
  await LAST_NAME.change(transaction, () => oldKey("").name ?? "");
  await LEFT.change(transaction, () => oldKey("-unfinished").games ?? []);
  await moveTables(transaction);
  await BEST_TIME.change(transaction, () => oldKey("-runs").bestSeconds);
  transaction.put("notes", "dealt ahead", { ...oldKey("").upcoming, ...oldKey("-upcoming").games });
  transaction.put("notes", "list drafts", oldKey("-list-drafts").drafts ?? []);
  const { time } = oldKey("-time");
  if (time) await keepSeconds(transaction, time.id, time.seconds);
}

/** Returns the rows of the new database, and changes nothing itself. */
export async function migrate(upgrade: IDBPTransaction<unknown, string[], "versionchange">): Promise<Writes> {
  const isNew = upgrade.db.objectStoreNames.length === 0;
  const [games, keys, values]: [OldGame[], IDBValidKey[], unknown[]] = isNew
    ? [[], [], []]
    : await Promise.all([
        upgrade.objectStore("games").getAll(),
        upgrade.objectStore("sealed").getAllKeys(),
        upgrade.objectStore("sealed").getAll(),
      ]);
  const sealed: OldSealed = new Map(keys.map((key, index) => [`${key}`, values[index]]));
  const transaction = new Transaction(EMPTY);
  await moveGames(transaction, games, sealed);
  await moveLink(transaction, games, sealed);
  await moveListsAndRuns(transaction);
  await moveMemberships(transaction);
  await moveNotes(transaction);
  return transaction.writes;
}

/**
 * Deletes the migrated keys of `localStorage`. It runs each time the database has opened, so an interrupted run is
 * finished later.
 */
export function forgetLeftovers(): void {
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(`${PREFERENCES_KEY}-`)) localStorage.removeItem(key);
  } catch {
    // A key that is left does no harm, since it is never read again.
  }
  const moved = { name: undefined, seats: undefined, upcoming: undefined };
  if (Object.keys(moved).some((field) => Reflect.get(preferences.peek(), field))) prefer(moved as object);
}
