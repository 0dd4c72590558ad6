import type { Database } from "../storage/database.ts";
import { LINK, type Link, PLAYER } from "../storage/outbox.ts";
import type { Destination, GameRecord } from "../storage/records.ts";

/** A browser limits how much a closing page may still send. */
const MAX_GAMES = 3;

export interface UnsentGame {
  to: Destination;
  record: GameRecord;
  /**
   * Returns the link under which the game was queued. Its transaction has already read the link, so no disk access is
   * needed.
   */
  readLink(): Promise<Link>;
}

/** The games that this tab has last played and not sent. They are kept in memory, since a closing page cannot wait for its database. */
export class UnsentGames {
  /** By the key of the outbox entry, the latest last. */
  readonly #games = new Map<string, UnsentGame>();

  constructor(database: Database) {
    database.subscribe(({ topics, transaction }) => {
      for (const key of this.#games.keys()) if (topics?.has(`outbox/${key}`)) this.#games.delete(key);
      for (const record of transaction?.written("games").slice(-MAX_GAMES) ?? []) {
        const own: Destination = `game/${record.id}`;
        for (const [to, key] of [
          [own, `${own} `],
          [PLAYER, `${PLAYER} games ${record.id}`],
        ] as const)
          if (record.moves.length > 0 && transaction?.writes.get("outbox")?.get(key))
            this.#games.set(key, { to, record, readLink: () => LINK.read(transaction) });
      }
      for (const key of [...this.#games.keys()].slice(0, -2 * MAX_GAMES)) this.#games.delete(key);
    });
  }

  take(): UnsentGame[] {
    const games = [...this.#games.values()];
    this.#games.clear();
    return games;
  }
}
