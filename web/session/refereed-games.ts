// Games that the server judged go into the history once their word is known.

import type { Game } from "../../shared/engine/game.ts";
import { withoutResult } from "../../shared/engine/game.ts";
import { fnv128 } from "../../shared/hash.ts";
import type { RaceSnapshot } from "../../shared/people/race.ts";
import type { SavedGame } from "../../shared/saved/game.ts";
import { database } from "../storage/device.ts";
import { addGame } from "../storage/games.ts";
import type { Membership } from "../storage/records.ts";
import { momentOf } from "../storage/records.ts";
import type { Transaction } from "../storage/transaction.ts";
import { api } from "./network.ts";
import { tellUnplayed } from "./unplayed.ts";

/** The record's id is a hash of the server's, so that this device never syncs or deletes the server's game. */
async function keep(key: string, { moves }: Game, game: Omit<SavedGame, "id" | "moves">): Promise<void> {
  const record = { id: fnv128(key), moves: moves.map(withoutResult), ...game };
  const add = (transaction: Transaction): Promise<unknown> => addGame(transaction, record, true);
  await database.write(add, async (transaction) => transaction.put("games", record.id, record));
}

export async function keepSealed(game: Game): Promise<void> {
  const { id, puzzle } = game;
  const now = momentOf(new Date());
  if (puzzle) await keep(id, game, { puzzle, source: "sealed", started: now, finished: now });
}

/**
 * A win is kept at any time, and a loss once the round is over. A game that the round's end cut off is neither, and is
 * left out. Gives false if it must be tried again.
 */
export async function keepRound(
  race: RaceSnapshot,
  { seat, token }: Membership,
  known?: Game,
): Promise<boolean> {
  const { id, startsAt = "" } = race;
  const me = race.players.find((player) => player.seat === seat);
  if (me?.cutOff) return tellUnplayed(race, token);
  if (!me || (!race.puzzle && me.status !== "won")) return true;
  const isKnown = race.puzzle && known && known.status !== "playing";
  const reply = isKnown ? undefined : await api("getRaceGame", { id, token, query: { puzzle: "true" } });
  const game = reply?.kind === "ok" ? reply.body : known;
  const puzzle = race.puzzle ?? game?.puzzle;
  if (!puzzle || !game || game.status === "playing") return reply?.kind !== "away";
  const { seconds = 0 } = me;
  const [started, finished] = [0, seconds].map((after) =>
    momentOf(new Date(Date.parse(startsAt) + after * 1000)),
  );
  if (started) await keep(`${id} ${seat}`, game, { puzzle, source: "race", started, finished, seconds });
  return true;
}
