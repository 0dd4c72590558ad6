import { sameJson } from "../../shared/json.ts";
import { BOOKMARK_KEY, gameIn, MARK_PREFIX, read, type Transaction } from "./database.ts";
import { type Bookmark, isSameGame, type Outbox } from "./outbox.ts";

function marks(): IDBKeyRange {
  return IDBKeyRange.bound(MARK_PREFIX, `${MARK_PREFIX}\uffff`);
}

function transact<Outcome>(
  work: (transaction: Transaction) => Promise<Outcome>,
  nothing: Outcome,
): Promise<Outcome> {
  return read(async (database) => {
    const transaction = database.transaction(["games", "sealed"], "readwrite");
    return (await Promise.all([work(transaction), transaction.done]))[0];
  }, nothing);
}

async function bookmarkIn(transaction: Transaction): Promise<Bookmark | undefined> {
  const found = await transaction.objectStore("sealed").get(BOOKMARK_KEY);
  return typeof found === "object" && "player" in found ? found : undefined;
}

/** A tab of version 1 marks nothing. This marks those of the games that the player lacks, and gives whether it did. */
export function markUnheld(ids: string[]): Promise<boolean> {
  return transact(async (transaction) => {
    if (!(await bookmarkIn(transaction))) return false;
    const [games, notes] = [transaction.objectStore("games"), transaction.objectStore("sealed")];
    const mark = async (id: string): Promise<unknown> => {
      const { moves = [], heldByPlayer = 0 } = (await gameIn(games, id)) ?? {};
      const key = MARK_PREFIX + id;
      return moves.length > heldByPlayer && !(await notes.getKey(key)) && notes.put(true, key);
    };
    return (await Promise.all(ids.map(mark))).some(Boolean);
  }, false);
}

export const indexedOutbox: Outbox = {
  bookmark: () => transact(bookmarkIn, undefined),

  begin: (player) =>
    transact(
      async (transaction) => {
        const notes = transaction.objectStore("sealed");
        const ids = await transaction.objectStore("games").getAllKeys();
        await Promise.all([
          notes.put({ player }, BOOKMARK_KEY),
          ...ids.map((id) => notes.put(true, MARK_PREFIX + id)),
        ]);
        return { player };
      },
      { player },
    ),

  next: (limit) =>
    transact(
      async (transaction) => {
        const [games, notes] = [transaction.objectStore("games"), transaction.objectStore("sealed")];
        const keys = await notes.getAllKeys(marks(), limit);
        const found = await Promise.all(keys.map((key) => gameIn(games, key.slice(MARK_PREFIX.length))));
        const waiting = keys.length < limit ? keys.length : await notes.count(marks());
        return { records: found.flatMap((record) => record ?? []), waiting };
      },
      { records: [], waiting: 0 },
    ),

  advance: (from, to, settled) =>
    transact(async (transaction) => {
      const [games, notes] = [transaction.objectStore("games"), transaction.objectStore("sealed")];
      if (!sameJson(await bookmarkIn(transaction), from)) return false;
      const unmark = settled.map(
        async (game) => isSameGame(await gameIn(games, game.id), game) && notes.delete(MARK_PREFIX + game.id),
      );
      await Promise.all([notes.put(to, BOOKMARK_KEY), ...unmark]);
      return true;
    }, true),

  end: () =>
    transact(async (transaction) => {
      const notes = transaction.objectStore("sealed");
      await Promise.all([notes.delete(BOOKMARK_KEY), notes.delete(marks())]);
    }, undefined),
};
