import { acceptSocket, answerPings, NORMAL_CLOSURE, openSockets, send } from "../objects/sockets.ts";

/** The server's only message. A socket has no token, so it is not told what has changed. */
const CHANGED = "changed";
/** Enough for every member of a full group to watch on three devices. */
export const MAX_WATCHERS = 200;

/** The tag of a socket that also hears of results. */
const RESULTS = "results";

/** The sockets of the pages that show a group. */
export class Watchers {
  readonly #state: DurableObjectState;

  constructor(state: DurableObjectState) {
    this.#state = state;
    answerPings(state);
  }

  /** At the limit the oldest socket is closed. Its page opens another if it is still there. */
  accept(wantsResults: boolean, now: number): WebSocket {
    const openedAt = (socket: WebSocket): number => socket.deserializeAttachment().openedAt;
    const all = openSockets(this.#state);
    if (all.length >= MAX_WATCHERS)
      all.sort((one, other) => openedAt(one) - openedAt(other))[0]?.close(NORMAL_CLOSURE);
    return acceptSocket(this.#state, { openedAt: now }, CHANGED, wantsResults ? [RESULTS] : []);
  }

  tellOfChange(): void {
    for (const socket of openSockets(this.#state)) send(socket, CHANGED);
  }

  tellOfResults(): void {
    for (const socket of openSockets(this.#state, RESULTS)) send(socket, CHANGED);
  }

  closeAll(): void {
    for (const socket of openSockets(this.#state)) socket.close(NORMAL_CLOSURE);
  }
}
