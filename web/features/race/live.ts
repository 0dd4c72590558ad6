import { signal } from "@preact/signals";
import { pathOf } from "../../../shared/api/operations.ts";
import type { RaceSnapshot } from "../../../shared/people/race.ts";
import { api } from "../../session/network.ts";
import { type Reply, reasonOf } from "../../sync/api.ts";
import { LiveSocket } from "../../sync/live-socket.ts";

const PING_MS = 5000;

/** Whether our own server has said that the race is not found or its id is malformed. A proxy's refusal may pass. */
function isMissing(reply: Reply<unknown>): boolean {
  const isMalformed = reply.kind === "refused" && reply.problem.code === "invalid-request";
  return isMalformed || reasonOf(reply)?.code === "race-not-found";
}

/** A race's snapshot, kept fresh. */
export class LiveRace {
  readonly snapshot = signal<RaceSnapshot | undefined>(undefined);
  readonly connection = signal<"here" | "away" | "gone">("here");

  readonly #id: string;
  readonly #socket: LiveSocket;
  #token: string | undefined;
  #clockOffset = 0;
  #closed = false;

  constructor(id: string, token: string | undefined) {
    this.#id = id;
    this.#token = token;
    this.#socket = new LiveSocket(pathOf("watchRace", { id }), {
      pingMs: PING_MS,
      greeting: () => this.#token && JSON.stringify({ token: this.#token }),
      onMessage: (text) => this.#take(JSON.parse(text)),
      onPing: (wasAnswered) => {
        this.connection.value = wasAnswered ? "here" : "away";
      },
      onDoubt: () => void this.look(),
    });
    void this.look();
  }

  /** Uses the server's clock, since a phone's may be minutes off. */
  millisecondsUntil(time: string | undefined): number {
    return time ? Math.max(0, Date.parse(time) - Date.now() - this.#clockOffset) : 0;
  }

  secondsUntil(time: string | undefined): number {
    return Math.ceil(this.millisecondsUntil(time) / 1000);
  }

  /** A socket sends its token only when it opens, so a new token needs a new socket. */
  identify(token: string | undefined): void {
    if (token === this.#token) return;
    this.#token = token;
    this.#socket.reconnect();
  }

  async look(): Promise<void> {
    if (this.#closed) return;
    const reply = await api("getRace", { id: this.#id, token: this.#token });
    if (reply.kind === "ok") this.#take(reply.body, true);
    else this.connection.value = isMissing(reply) ? "gone" : "away";
    if (isMissing(reply)) this.close();
  }

  close(): void {
    this.#closed = true;
    this.#socket.close();
  }

  #take(snapshot: RaceSnapshot, fetched = false): void {
    // A message without players is an error, not a snapshot.
    if (!snapshot.players) return;
    this.connection.value = "here";
    // Fetched and pushed snapshots can overtake each other. If their times are equal the socket wins, since its
    // messages are ordered.
    const { now = "" } = this.snapshot.peek() ?? {};
    if (snapshot.now < now || (fetched && snapshot.now === now)) return;
    this.#clockOffset = Date.parse(snapshot.now) - Date.now();
    this.snapshot.value = snapshot;
  }
}
