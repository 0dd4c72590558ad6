// Brings in what releases 1 and 2 stored: version 1 of the database, and the keys of `localStorage` beside it.
import type { IDBPTransaction } from "idb";
import { extendAll, start } from "../../shared/engine/referee.ts";
import type { SavedList } from "../../shared/lists/saved.ts";
import type { GroupTable } from "../../shared/people/group.ts";
import type { ClassPlace, GroupSeat } from "../../shared/people/player.ts";
import { savedFields } from "../../shared/saved/game.ts";
import { keepSeconds, LEFT, putGame } from "./games.ts";
import { startAfresh } from "./link.ts";
import { GROUP_TABLES, LAST_RACE, membershipOf, putMembership } from "./memberships.ts";
import { dequeue, enqueue, LINK, type Link, PLAYER } from "./outbox.ts";
import { isRefusal, PREFERENCES_KEY, prefer, preferences } from "./preferences.ts";
import type { GameRecord, Membership, Run, SealedRecord } from "./records.ts";
import { BEST_TIME } from "./runs.ts";
import { EMPTY, Transaction, type Writes } from "./transaction.ts";

type OldGame = GameRecord & { sync: string; heldByPlayer?: number };
type OldRun = Run & { pupil?: { token: string; refusal?: { code: string } } };
type RaceSeats = Record<string, { token: string; seat?: number; onlyHosts?: true }>;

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

/** Storage that fails to answer stops the migration, which is then tried again. Damaged text never will read. */
function oldKey<Suffix extends keyof OldKeys>(suffix: Suffix): Partial<OldKeys[Suffix]> {
  try {
    return JSON.parse(localStorage.getItem(PREFERENCES_KEY + suffix) ?? "{}") ?? {};
  } catch (error) {
    if (error instanceof SyntaxError || isRefusal(error)) return {};
    throw error;
  }
}

/** A tab of release 1 played phrases and loose accents by its own rules. This gives the game as the puzzle's rules have it. */
function mended(old: OldGame): GameRecord {
  const { puzzle, moves, started, finished, onServer, isShared } = old;
  const record = { ...savedFields(old), onServer, isShared };
  if (!("accents" in puzzle) && !("word" in puzzle && /\P{L}/u.test(puzzle.word))) return record;
  const { log } = extendAll({ state: start(puzzle), moves: [] }, moves);
  const isOver = log.state.status !== "playing";
  return {
    ...record,
    moves: moves.slice(0, log.moves.length),
    finished: isOver ? (finished ?? started) : undefined,
  };
}

async function moveNotes(transaction: Transaction): Promise<void> {
  const { round, seenAt } = oldKey("-last-race");
  await LAST_RACE.change(transaction, () => ({ round, seenAt }));
  await LEFT.change(transaction, () => oldKey("-unfinished").games ?? []);
  await GROUP_TABLES.change(transaction, () => oldKey("-groups").tables ?? []);
  await BEST_TIME.change(transaction, () => oldKey("-runs").bestSeconds);
  transaction.put("notes", "dealt ahead", { ...oldKey("").upcoming, ...oldKey("-upcoming").games });
  transaction.put("notes", "list drafts", oldKey("-list-drafts").drafts ?? []);
}

function oldMemberships(runs: OldRun[]): Membership[] {
  const { name = "?", seats: firstSeats } = oldKey("");
  const joining = (kind: Membership["kind"], id: string, token: string, name: string): Membership => {
    const operation = kind === "race" ? "joinRace" : "joinGroup";
    return {
      key: token,
      kind,
      id,
      token,
      role: "member",
      state: "joining",
      request: { operation, id, body: { name } },
    };
  };
  const races = Object.entries({ ...firstSeats, ...oldKey("-seats").races }).map(
    ([id, { token, seat, onlyHosts }]): Membership => ({
      ...(seat === undefined && !onlyHosts
        ? joining("race", id, token, name)
        : { kind: "race", id, token, seat, role: onlyHosts ? "owner" : "member", state: "active" }),
      key: `${token} ${id}`,
    }),
  );
  const pupils = runs.flatMap(({ pupil, list }) =>
    pupil && (pupil.refusal?.code ?? "group-full") === "group-full"
      ? { ...joining("class", pupil.group, pupil.token, pupil.name), title: list.title, name: pupil.name }
      : [],
  );
  const groups = Object.entries(oldKey("-groups").joining ?? {}).map(([id, token]) =>
    joining("group", id, token, name),
  );
  const answered = [...(oldKey("-group-seats").seats ?? []), ...(oldKey("-class-places").places ?? [])];
  // A request that was answered comes later, and replaces the one that was not.
  return [...races, ...pupils, ...groups, ...answered.map(membershipOf)];
}

/** The store `sealed` also held the player's cursor, and a mark for each game that the player lacked. */
async function moveLink(
  transaction: Transaction,
  games: OldGame[],
  sealed: Map<string, unknown>,
): Promise<void> {
  const { players = [], device, devices, farewells = [] } = oldKey("-link");
  for (const farewell of farewells) enqueue(transaction, `farewell/${farewell.id}`, farewell.device);
  if (players.length === 0) return;
  await LINK.change(transaction, () => ({ players, device, devices }));
  await startAfresh(transaction);
  const bookmark = sealed.get("bookmark") as { player: string; cursor?: string } | undefined;
  if (!bookmark || bookmark.player !== players[0]) return;
  await LINK.change(transaction, (link) => ({ ...link, cursor: bookmark.cursor }));
  for (const { id, moves, heldByPlayer } of games)
    if (heldByPlayer === moves.length && !sealed.has(`outbox/${id}`))
      dequeue(transaction, PLAYER, `games ${id}`);
}

/** Gives the rows of the new database. It changes nothing itself. */
export async function migrate(upgrade: IDBPTransaction<unknown, string[], "versionchange">): Promise<Writes> {
  const isNew = upgrade.db.objectStoreNames.length === 0;
  const [games, keys, values]: [OldGame[], IDBValidKey[], unknown[]] = isNew
    ? [[], [], []]
    : await Promise.all([
        upgrade.objectStore("games").getAll(),
        upgrade.objectStore("sealed").getAllKeys(),
        upgrade.objectStore("sealed").getAll(),
      ]);
  const sealed = new Map(keys.map((key, index) => [`${key}`, values[index]]));
  const transaction = new Transaction(EMPTY);

  for (const game of games) {
    await putGame(transaction, mended(game));
    if (game.sync === "pending") enqueue(transaction, `game/${game.id}`);
  }
  const { time } = oldKey("-time");
  if (time) await keepSeconds(transaction, time.id, time.seconds);
  for (const [key, record] of sealed)
    if (key.startsWith("/")) transaction.put("sealed", key, record as SealedRecord);
  for (const saved of oldKey("-lists").lists ?? []) transaction.put("lists", saved.id, saved);
  const { runs = [] } = oldKey("-runs");
  for (const [index, { pupil, ...run }] of runs.entries()) {
    const order = runs.length - index;
    transaction.put("runs", run.id, {
      ...run,
      order,
      pupil: pupil && { group: pupil.group, name: pupil.name },
    });
  }
  for (const membership of oldMemberships(runs)) await putMembership(transaction, membership);
  await moveNotes(transaction);
  await moveLink(transaction, games, sealed);
  return transaction.writes;
}

/** For once the database has opened, and so holds all of this. If it is cut short, the next opening finishes it. */
export function forgetMigrated(): void {
  const moved = { seats: undefined, upcoming: undefined };
  if (Object.keys(moved).some((field) => Reflect.get(preferences.peek(), field))) prefer(moved as object);
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(`${PREFERENCES_KEY}-`)) localStorage.removeItem(key);
  } catch {
    // They are never read again.
  }
}
