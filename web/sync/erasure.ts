// Deletes all that the server holds for this device's player.

import { addDays } from "../../shared/dates.ts";
import type { Database } from "../storage/database.ts";
import { pagesOfGames } from "../storage/find-games.ts";
import { playersToDelete } from "../storage/link.ts";
import { LINK, waitingDestinations } from "../storage/outbox.ts";
import type { Destination } from "../storage/records.ts";
import { FORMER_PLAYERS } from "../storage/unlinking.ts";
import { type Api, type Reply, serverDateOf } from "./api.ts";
import { type Erased, erase, mayBeOnServer } from "./memberships.ts";

/** The server keeps an idle game for 30 days. Two more allow for a margin. */
const KEPT_DAYS = 32;
const AT_ONCE = 6;
/** Stands in for the date of a game that may have reached the server at any time. It sorts after every date. */
const ANY_DAY = "unknown";

type Task = () => Promise<Erased>;

/** Returns the games that the server may have, the most recently seen there first. */
async function gamesToErase(
  database: Database,
  waiting: Set<Destination>,
): Promise<{ id: string; heardOn: string }[]> {
  // A request may have arrived without its answer, or a game may have moved and left its old object to be deleted.
  const games = [...waiting].flatMap((to) =>
    to.startsWith("game/") ? { id: to.slice("game/".length), heardOn: ANY_DAY } : [],
  );
  for await (const page of pagesOfGames(database))
    for (const { id, moves, source, finished, onServer, isOthers, heardOn = ANY_DAY } of page) {
      if (isOthers || waiting.has(`game/${id}`)) continue;
      // A race or a sealed game is stored under a hash of its id, which the server does not know.
      if (source === "race" || source === "sealed" || (moves.length === 0 && !onServer)) continue;
      // Another device may still be playing an unfinished game, which keeps it from expiring.
      games.push({ id, heardOn: finished ? heardOn : ANY_DAY });
    }
  return games.sort(
    (one, other) => Number(one.heardOn < other.heardOn) - Number(one.heardOn > other.heardOn),
  );
}

/** Returns undefined if all was deleted, or else why something may be left. Throws `Unreadable`. */
export async function eraseFromServer(
  api: Api,
  database: Database,
  stop: AbortSignal,
  onProgress: (done: number, total: number) => void,
): Promise<"unreached" | "refused" | "stopped" | undefined> {
  // Only the server's own clock can tell that it has forgotten a game.
  let expiredBefore = "";
  const outcomeOf = (reply: Reply<unknown>): Erased => {
    if (reply.kind === "away") return "unreached";
    if (reply.status !== 204) return "refused";
    const today = serverDateOf(reply);
    if (today) expiredBefore = addDays(today, -KEPT_DAYS);
    return "erased";
  };
  const [memberships, { players }, left, former, waiting] = await database.read((transaction) =>
    Promise.all([
      transaction.find("memberships"),
      LINK.read(transaction),
      playersToDelete(transaction),
      FORMER_PLAYERS.read(transaction),
      waitingDestinations(transaction),
    ]),
  );
  // A group may have yet to hear of an ending that has come from a linked device.
  const held = memberships.filter((each) => mayBeOnServer(each) || waiting.has(`group/${each.id}`));
  // An unanswered request to join a rematch can be repeated only with the seat in the race before it. So unanswered
  // requests are erased before any seat is.
  const erasing = (isUnanswered: boolean): Task[] =>
    held
      .filter(({ state }) => (state === "joining") === isUnanswered)
      .map((membership) => () => erase(api, membership));
  const first = erasing(true);
  const rest: Task[] = [
    ...erasing(false),
    ...(await gamesToErase(database, waiting)).map(
      ({ id, heardOn }) =>
        async () =>
          heardOn < expiredBefore ? "erased" : outcomeOf(await api("deleteGame", { id })),
    ),
  ];
  // The player is deleted last. Once a device finds its player deleted, it no longer deletes the games that other
  // devices sent.
  const last = [...new Set([...players, ...left, ...former])].map(
    (id) => async () => outcomeOf(await api("deletePlayer", { id })),
  );

  let failure: "unreached" | "refused" | undefined;
  let done = 0;
  const work = async (queue: Iterable<Task>): Promise<void> => {
    for (const task of queue) {
      if (failure === "unreached" || stop.aborted) return;
      const outcome = await task();
      if (outcome === "erased") onProgress(++done, first.length + rest.length + last.length);
      else failure = outcome === "unreached" ? outcome : (failure ?? outcome);
    }
  };
  for (const queue of [first.values(), rest.values(), last.values()])
    await Promise.all(Array.from({ length: AT_ONCE }, () => work(queue)));
  return stop.aborted ? "stopped" : failure;
}
