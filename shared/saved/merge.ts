import { earlier } from "../dates.ts";
import { reconcile } from "../engine/reconcile.ts";
import { fnv128 } from "../hash.ts";
import { sameJson } from "../json.ts";
import type { SavedGame } from "./game.ts";

export interface Merged<Host> {
  /** What stands under the id. */
  game: Host;
  /** Set when the guest is another line, which goes on under this id. */
  forkId?: string;
}

/** Two copies of one id, on a device or in a player's object. Merging the same guest again changes nothing. */
export function merge<Host extends SavedGame>(host: Host, guest: SavedGame): Merged<Host> {
  if (!sameJson(host.puzzle, guest.puzzle))
    return { game: host, forkId: fnv128(host.id + JSON.stringify(guest.puzzle)) };
  // A game's own object does not know where it came from.
  const { source, date, level } = host.source === "link" ? guest : host;
  const game = { ...host, source, date, level, started: earlier(host.started, guest.started) };
  const { moves, forkId } = reconcile(host.id, host.moves, guest.moves);
  if (forkId) return { game, forkId };
  const { seconds } = (guest.seconds ?? -1) > (host.seconds ?? -1) ? guest : host;
  const finished = earlier(host.finished, guest.finished);
  return { game: { ...game, moves, finished, seconds, forkOf: host.forkOf ?? guest.forkOf } };
}
