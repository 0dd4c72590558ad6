import ReconnectingWebSocket from "partysocket/ws";
import { PING, PONG } from "../../shared/api/heartbeat.ts";
import { onWake } from "../browser/wake.ts";

const PATIENCE_MS = 3000;

interface Listener {
  /** How often the socket is tested, and the longest wait to open it again. */
  pingMs: number;
  /** What to send on each connection. */
  greeting?(): string | undefined;
  onMessage(text: string): void;
  /** Whether a ping was answered in time. */
  onPing(wasAnswered: boolean): void;
  /**
   * Called when a message may have been missed. The listener should then poll, which also works where sockets are
   * blocked.
   */
  onDoubt(): void;
}

/**
 * A socket that reconnects when it drops or stops answering pings. Its server sends the first message on each
 * connection.
 */
export class LiveSocket {
  readonly #socket: ReconnectingWebSocket;
  readonly #listener: Listener;
  readonly #stops: (() => void)[];
  #deadline: ReturnType<typeof setTimeout> | undefined;
  /** Whether the server's first message has arrived on this connection. A pong proves only that the socket is alive. */
  #isCurrent = false;

  constructor(path: string, listener: Listener) {
    const { pingMs, onDoubt } = listener;
    const socket = new ReconnectingWebSocket(location.origin.replace("http", "ws") + path, [], {
      minReconnectionDelay: 1000,
      maxReconnectionDelay: pingMs,
      maxEnqueuedMessages: 0,
    });
    this.#socket = socket;
    this.#listener = listener;
    socket.onopen = () => {
      const greeting = listener.greeting?.();
      if (greeting) socket.send(greeting);
      this.#isCurrent = false;
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.#stopWaiting();
      if (data === PONG) return listener.onPing(true);
      this.#isCurrent = true;
      listener.onMessage(data);
    };
    socket.onclose = onDoubt;
    const pings = setInterval(() => this.#ping(), pingMs);
    addEventListener("offline", onDoubt);
    this.#stops = [
      () => clearInterval(pings),
      () => removeEventListener("offline", onDoubt),
      onWake(() => {
        if (socket.readyState === WebSocket.CLOSED) socket.reconnect();
        this.#ping();
        onDoubt();
      }),
    ];
  }

  reconnect(): void {
    this.#socket.reconnect();
  }

  close(): void {
    this.#stopWaiting();
    for (const stop of this.#stops) stop();
    this.#socket.onclose = null;
    this.#socket.close();
  }

  #ping(): void {
    const isOpen = this.#socket.readyState === WebSocket.OPEN;
    if (!isOpen || !this.#isCurrent) this.#listener.onDoubt();
    if (!isOpen || this.#deadline) return;
    this.#socket.send(PING);
    this.#deadline = setTimeout(() => {
      this.#stopWaiting();
      this.#listener.onPing(false);
      this.reconnect();
    }, PATIENCE_MS);
  }

  #stopWaiting(): void {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }
}
