import { problemBody } from "../../shared/api/problem.ts";
import { everyoneIn, type RaceSnapshot } from "../../shared/people/race.ts";
import { ProblemError, type Refusal, refusalOf } from "../http/problem.ts";
import {
  acceptSocket,
  answerPings,
  openSockets,
  POLICY_VIOLATION,
  pingedAt,
  send,
} from "../objects/sockets.ts";
import { AWAY_MS, MAX_MESSAGE_LENGTH, MAX_SOCKETS_A_SEAT, SPARE_SOCKETS } from "./limits.ts";
import { NO_SEAT } from "./record.ts";

interface Attachment {
  /** The order of arrival, which times cannot tell within a millisecond. */
  arrival: number;
  spokeAt: number;
  seat?: number;
}

interface Listener extends Attachment {
  socket: WebSocket;
  heardAt: number;
}

const CLOSE_CODES: Partial<Record<Refusal["code"], number>> = { "too-large": 1009, "rate-limited": 1013 };

/** The token in the one message, other than a ping, that a client may send. */
export function readToken(message: string | ArrayBuffer): string {
  if ((typeof message === "string" ? message.length : message.byteLength) > MAX_MESSAGE_LENGTH) {
    throw new ProblemError("too-large", { code: "message-too-long", max: MAX_MESSAGE_LENGTH });
  }
  try {
    const { token, ...rest } = JSON.parse(typeof message === "string" ? message : "");
    if (typeof token === "string" && token && Object.keys(rest).length === 0) return token;
  } catch {
    // What is no JSON gets the same refusal as the wrong JSON.
  }
  throw new ProblemError("invalid-request", { code: "message-unknown" });
}

export function dismiss(socket: WebSocket, refusal: Refusal): void {
  send(socket, JSON.stringify(problemBody(refusal)));
  socket.close(CLOSE_CODES[refusal.code] ?? POLICY_VIOLATION, refusal.code);
}

/** A race's hibernating WebSockets. Each is tagged with the round that it follows. */
export class Sockets {
  readonly #state: DurableObjectState;

  constructor(state: DurableObjectState) {
    this.#state = state;
    answerPings(state);
  }

  /** Returns the client's end. A new socket is always let in, since it may be a player's that has yet to send its token. */
  accept(index: number, race: RaceSnapshot, now: number): WebSocket {
    const listeners = this.#listeners(`${index}`);
    makeRoom(listeners, race, now);
    const attachment: Attachment = { arrival: (listeners.at(-1)?.arrival ?? 0) + 1, spokeAt: now };
    return acceptSocket(this.#state, attachment, JSON.stringify(race), [`${index}`]);
  }

  identify(socket: WebSocket, seat: number, now: number): void {
    const { arrival, seat: known } = this.describe(socket);
    if (known !== undefined) throw new ProblemError("rate-limited", { code: "token-repeated" });
    const others = this.#listeners(this.#state.getTags(socket)[0]).filter((each) => each.seat === seat);
    const [stalest] = others.toSorted((one, other) => one.heardAt - other.heardAt);
    if (stalest && others.length >= MAX_SOCKETS_A_SEAT) {
      dismiss(
        stalest.socket,
        refusalOf("rate-limited", { code: "seat-sockets-full", max: MAX_SOCKETS_A_SEAT }),
      );
    }
    socket.serializeAttachment({ arrival, spokeAt: now, seat } satisfies Attachment);
  }

  describe(socket: WebSocket): Listener {
    const attachment = socket.deserializeAttachment() as Attachment;
    return { ...attachment, socket, heardAt: Math.max(attachment.spokeAt, pingedAt(this.#state, socket)) };
  }

  /** Each socket's seat, and when it last gave a sign of life. */
  signs(): [seat: number, at: number][] {
    return this.#listeners().flatMap(({ seat, heardAt }) => (seat === undefined ? [] : [[seat, heardAt]]));
  }

  isAnyOpen(): boolean {
    return this.#state.getWebSockets().length > 0;
  }

  isAnyLive(now: number): boolean {
    return this.#listeners().some((each) => !isSilent(each, now));
  }

  broadcast(index: number, text: string): void {
    for (const socket of openSockets(this.#state, `${index}`)) send(socket, text);
  }

  dismissAll(refusal: Refusal): void {
    for (const socket of openSockets(this.#state)) dismiss(socket, refusal);
  }

  #listeners(round?: string): Listener[] {
    return openSockets(this.#state, round)
      .map((socket) => this.describe(socket))
      .sort((one, other) => one.arrival - other.arrival);
  }
}

function isSilent({ heardAt }: Listener, now: number): boolean {
  return now >= heardAt + AWAY_MS;
}

/**
 * At a round's limit, closes a silent socket, or else one that has no seat. That one is among the newest, so that a crowd
 * of newcomers displaces only its own. The very newest are spared, since they may be players who have just reconnected
 * and have yet to send their tokens.
 */
function makeRoom(listeners: Listener[], race: RaceSnapshot, now: number): void {
  const { seats } = race;
  const max = SPARE_SOCKETS + seats * MAX_SOCKETS_A_SEAT;
  if (listeners.length < max) return;
  const held = [NO_SEAT, ...everyoneIn(race).map(({ seat }) => seat)];
  const watchers = listeners.filter(({ seat }) => seat === undefined || !held.includes(seat));
  const leaver = [...watchers, ...listeners].find((each) => isSilent(each, now)) ?? watchers.at(-seats);
  if (leaver) dismiss(leaver.socket, refusalOf("rate-limited", { code: "race-sockets-full", max }));
}
