import type { Signal } from "@preact/signals";
import type { Problem } from "../../shared/api/problem.ts";
import { fnv128 } from "../../shared/hash.ts";
import { type GroupSeat, PAGE_GAMES, type SyncReply } from "../../shared/people/player.ts";
import { parseSavedGame } from "../../shared/saved/parse.ts";
import { type GroupSeats, withSeats } from "../storage/group-seats.ts";
import type { Outbox } from "../storage/outbox.ts";
import { prefetch } from "../storage/prefetch.ts";
import type { Store } from "../storage/stored.ts";
import { AWAY } from "./api.ts";
import { batchOf, parseAll } from "./batch.ts";
import {
  type BelongingStores,
  countOf,
  damagedIn,
  firstBatchOf,
  NO_BELONGINGS,
  parseBelongings,
  settledWith,
  takeIn,
  unsentIn,
} from "./belongings.ts";
import type { SyncContext } from "./context.ts";
import { mergePlayer } from "./merge-player.ts";
import type { Away } from "./retry.ts";

export interface PlayerContext extends SyncContext, BelongingStores {
  outbox: Outbox;
  seats: Store<GroupSeats>;
  /** Set to whether another of the player's devices is awake. */
  isWatched: Signal<boolean>;
}

export type Exchanged =
  | Away
  | { refusal: Problem }
  /** `left` counts what is still to send or to fetch, and `moved` what this request carried. */
  | { reply: SyncReply; left: number; moved: number }
  | "again";

function fingerprint(seats: GroupSeat[]): string {
  return fnv128(JSON.stringify(seats));
}

/** One request to a player: sends a batch unless `onlyFetch`, and takes in a page. Throws `Unreadable`. */
export async function exchangeWithPlayer(
  context: PlayerContext,
  id: string,
  { device, onlyFetch }: { device: string | undefined; onlyFetch: boolean },
): Promise<Exchanged> {
  const { api, library, outbox, seats } = context;
  const stored = await outbox.bookmark();
  const bookmark = stored?.player === id ? stored : await outbox.begin(id);
  const { records, waiting } = onlyFetch ? { records: [], waiting: 0 } : await outbox.next(PAGE_GAMES);
  const unsent = onlyFetch ? NO_BELONGINGS : unsentIn(context, bookmark.settled);
  const ours = firstBatchOf(unsent);
  // Lists and places go first and by themselves, since one list may fill a request.
  const sendsOurs = countOf(ours) > 0;
  const { games, unsendable } = batchOf(sendsOurs ? [] : records);
  const held = seats.peek().seats;
  const sendsSeats = !onlyFetch && bookmark.seats !== fingerprint(held);
  const body = {
    since: bookmark.cursor,
    games,
    ...(sendsSeats && { seats: held }),
    ...(sendsOurs && ours),
    device,
  };

  const answer = await api("syncPlayer", { id, body });
  if (answer.kind === "away") return answer;
  if (answer.kind === "refused") {
    if (answer.status !== 400) return { refusal: answer.problem };
    // A game or a list that was damaged on this device must not hold up the rest.
    const damagedGames = games.filter((game) => !parseSavedGame(game).ok);
    const damaged = damagedIn(ours);
    if (damagedGames.length + countOf(damaged) === 0) return { refusal: answer.problem };
    const settled = settledWith(context, bookmark.settled, damaged);
    await outbox.advance(bookmark, { ...bookmark, settled }, damagedGames);
    return "again";
  }
  const reply = answer.body;
  if (reply.restarted) {
    await outbox.begin(id);
    return "again";
  }
  const theirs = Array.isArray(reply.games) && parseAll(reply.games);
  const belongings = parseBelongings(reply);
  if (!theirs || !belongings) return AWAY;

  await library.change(async (stored) => {
    const ready = await prefetch(stored, theirs);
    for (const game of theirs) await mergePlayer(ready, game);
  });
  const hasSeats = reply.seats.length === 0 || seats.update((value) => withSeats(value, reply.seats));
  const hasBelongings = takeIn(context, belongings);
  // What is in memory alone would be lost with this tab, and never fetched again.
  if (!library.isDurable || !hasSeats || !hasBelongings) return AWAY;
  const next = {
    player: id,
    cursor: reply.cursor,
    seats: sendsSeats ? fingerprint(held) : bookmark.seats,
    settled: settledWith(context, bookmark.settled, ours, belongings),
  };
  if (!(await outbox.advance(bookmark, next, [...unsendable, ...games, ...theirs]))) return "again";
  const left = waiting - games.length - unsendable.length + countOf(unsent) - countOf(ours) + reply.left;
  return { reply, left, moved: Math.max(games.length + countOf(ours), theirs.length + countOf(belongings)) };
}
