import {
  acceptSocket,
  answerPings,
  NORMAL_CLOSURE,
  openSockets,
  pingedAt,
  send,
} from "../objects/sockets.ts";
import { MAX_SOCKETS } from "./record.ts";

/** The one thing that the server says. The sync that follows tells what has changed. */
const SYNC = "sync";
/** A socket that has not pinged for this long is taken for a device that has lost its network. */
const SILENT_MS = 60_000;

interface Attachment {
  device: string;
  openedAt: number;
}

/** The sockets of a player's devices that are awake. */
export class Listeners {
  readonly #state: DurableObjectState;

  constructor(state: DurableObjectState) {
    this.#state = state;
    answerPings(state);
  }

  /** The other devices are told to sync, since they hold moves back while no linked device is listening. */
  accept(device: string, now: number): WebSocket {
    const [stalest, ...rest] = this.#all().sort((one, other) => one.heardAt - other.heardAt);
    if (rest.length + 1 >= MAX_SOCKETS) stalest?.socket.close(NORMAL_CLOSURE);
    this.tellOthers(device);
    return acceptSocket(this.#state, { device, openedAt: now } satisfies Attachment, SYNC);
  }

  tellOthers(device: string): void {
    for (const { socket } of this.#others(device)) send(socket, SYNC);
  }

  isWatched(device: string, now: number): boolean {
    return this.#others(device).some(({ heardAt }) => now < heardAt + SILENT_MS);
  }

  closeAll(): void {
    for (const socket of openSockets(this.#state)) socket.close(NORMAL_CLOSURE);
  }

  #others(device: string): { socket: WebSocket; heardAt: number }[] {
    return this.#all().filter((each) => !device || each.device !== device);
  }

  #all(): { socket: WebSocket; device: string; heardAt: number }[] {
    return openSockets(this.#state).map((socket) => {
      const { device, openedAt } = socket.deserializeAttachment() as Attachment;
      return { socket, device, heardAt: Math.max(openedAt, pingedAt(this.#state, socket)) };
    });
  }
}
