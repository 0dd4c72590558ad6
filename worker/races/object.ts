import { DurableObject } from "cloudflare:workers";
import type { Batch } from "../../shared/engine/log.ts";
import { addressOf, type RaceSnapshot } from "../../shared/people/race.ts";
import type { GameAnswer } from "../games/answer.ts";
import { ProblemError, problemResponse, refusalOf } from "../http/problem.ts";
import { armExpiry, dropRows, eraseStorage, isOverdue } from "../objects/expiry.ts";
import { release } from "../objects/sockets.ts";
import { type Outcome, refused } from "../outcome.ts";
import { newId } from "../random.ts";
import { type Holder, seatOf } from "../seats/roster.ts";
import { Announcer } from "./announcer.ts";
import { dealDeck } from "./deck.ts";
import { withGame, wordsHad } from "./party.ts";
import { Race } from "./race.ts";
import {
  indexOf,
  lastActiveAt,
  NO_SEAT,
  newRecord,
  type RacePlan,
  type RaceRecord,
  RECORD_KEY,
} from "./record.ts";
import { Rounds } from "./rounds.ts";
import { idOf } from "./snapshot.ts";
import { dismiss, readToken, Sockets } from "./sockets.ts";

/** What makes a race. A maker with no name takes no seat. */
export interface Opening {
  id: string;
  plan: RacePlan;
  isParty: boolean;
  code?: string;
  maker: Pick<Holder, "token"> & Partial<Holder>;
}

/** A party's next game is in its own object. A plain race's is another race, which the Worker then opens. */
export type Rematch = { id: string; seat: number | undefined } | { opening: Opening };

const NOT_FOUND = refusalOf("not-found", { code: "race-not-found" });

/**
 * One race, with all its rounds: it stores what `Race` decides, sets the alarm and has the sockets told. An unknown id
 * stores nothing.
 */
export class RaceObject extends DurableObject<unknown> {
  readonly #sockets = new Sockets(this.ctx);
  #loaded: { race: Race; announcer: Announcer } | undefined;

  /** Gives the maker's seat, in a new race unless this id has one. */
  async open({
    id,
    plan,
    isParty,
    code,
    maker: { name, token },
  }: Opening): Promise<Outcome<number | undefined>> {
    const deck = await dealDeck(plan);
    if (!this.#load()) {
      const { level } = plan.settings;
      const plain = newRecord({ id, level, puzzle: deck[0], rematchId: newId(), code }, Date.now());
      const record = name === undefined ? { ...plain, host: NO_SEAT, hostToken: token } : plain;
      const rounds = new Rounds(this.ctx.storage.kv, record, { isNew: true });
      if (isParty) rounds.replan(withGame(record, plan, deck), plan.list);
      this.#take(rounds);
    }
    return this.#visit(1, (race, now) => (name === undefined ? undefined : race.join({ name, token }, now)));
  }

  join(index: number, player: Holder): Outcome<number> {
    return this.#visit(index, (race, now) => race.join(player, now));
  }

  leave(index: number, token: string | undefined, seat: number, forget: boolean): Outcome<void> {
    return this.#visit(index, (race, now) => race.leave(token, seat, forget, now));
  }

  start(index: number, token: string | undefined): Outcome<RaceSnapshot> {
    return this.#show(index, (race, now) => race.start(index, token, now));
  }

  end(index: number, token: string | undefined): Outcome<RaceSnapshot> {
    return this.#show(index, (race, now) => race.end(index, token, now));
  }

  read(index: number, token: string | undefined): Outcome<RaceSnapshot> {
    return this.#show(index, (race, now) => race.recognise(token, now));
  }

  exists(): boolean {
    return this.#readRecord() !== undefined;
  }

  /** What the race's code names: its latest round, until the last is over. */
  presentId(): string | undefined {
    const outcome = this.#visit(1, ({ status, record }) => (status === "over" ? undefined : idOf(record)));
    return outcome.refusal ? undefined : outcome.value;
  }

  play(index: number, token: string | undefined, batch?: Batch): GameAnswer {
    const outcome = this.#visit(index, (race, now) => race.play(index, token, batch, now));
    return outcome.refusal ? { refusal: outcome.refusal } : outcome.value;
  }

  async replan(index: number, token: string | undefined, plan: RacePlan): Promise<Outcome<RaceSnapshot>> {
    const checked = this.#visit(index, (race, now) => {
      race.checkHost(token, now);
      if (!race.record.party) throw new ProblemError("conflict", { code: "not-a-party" });
      return race.record.party.had;
    });
    if (checked.refusal) return checked;
    const deck = await dealDeck(plan, checked.value);
    return this.#show(index, (race, now) => race.replan(index, plan, deck, now));
  }

  async rematch(index: number, token: string | undefined): Promise<Outcome<Rematch>> {
    const checked = this.#visit(index, (race, now) => {
      race.authenticate(token, now);
      race.checkOver(index);
      return { record: race.record, plan: race.rounds.plan };
    });
    if (checked.refusal) return checked;
    const { record, plan } = checked.value;
    const held = seatOf(record, token);
    if (held && !record.party)
      return { value: { opening: { id: record.rematchId, plan, isParty: false, maker: held.player } } };
    const ticket = { id: idOf(record, index + 1), seat: held?.seat };
    if (indexOf(record) > index) return { value: ticket };
    const deck = await dealDeck(plan, wordsHad(record));
    return this.#visit(index, (race, now) => {
      race.playAgain(index, plan, deck, now);
      return ticket;
    });
  }

  announceRematch(): Outcome<void> {
    return this.#visit(1, (race, now) => race.announceRematch(now));
  }

  /** Opens a socket, which only `fetch` can hand to the Worker. */
  override fetch({ url }: Request): Response {
    const { index } = addressOf(decodeURIComponent(new URL(url).pathname.split("/").at(-2) ?? ""));
    // The visit ends first, so that the new socket is not told what its greeting holds.
    const outcome = this.#visit(index, (race, now) => ({ race, now }));
    if (outcome.refusal) return problemResponse(outcome.refusal);
    const { race, now } = outcome.value;
    const wasWatched = this.#sockets.isAnyLive(now);
    this.#loaded?.announcer.expectNewcomer();
    const webSocket = this.#sockets.accept(index, race.rounds.snapshot(index, now), now);
    if (!wasWatched && race.status !== "over") this.#arm(race, now);
    return new Response(null, { status: 101, webSocket });
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    // The rest of a flood, which was on its way when the socket was closed.
    if (socket.readyState !== WebSocket.OPEN) return;
    const { refusal } = this.#visit(1, (race, now) =>
      this.#sockets.identify(socket, race.authenticate(readToken(message), now), now),
    );
    if (refusal) dismiss(socket, refusal);
  }

  override webSocketClose(socket: WebSocket): void {
    const { seat, heardAt } = this.#sockets.describe(socket);
    release(socket);
    if (seat === undefined) return;
    // Its pings are forgotten with it, and someone who only reloads the page has not been away.
    this.#load()?.race.see(seat, heardAt, Date.now());
    this.#visit(1, () => {});
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  override async alarm(): Promise<void> {
    const record = this.#readRecord();
    if (!record) return eraseStorage(this.ctx);
    try {
      this.#visit(1, () => {}, { mustArm: true });
    } catch (error) {
      // A race with a damaged log expires too.
      armExpiry(this.ctx.storage, lastActiveAt(this.ctx.storage.kv, record));
      throw error;
    }
  }

  #show(index: number, act: (race: Race, now: number) => unknown): Outcome<RaceSnapshot> {
    return this.#visit(index, (race, now) => {
      act(race, now);
      return race.rounds.snapshot(index, now);
    });
  }

  /** Every event passes here. It has no `await`, and the runtime holds messages back until the writes are safe. */
  #visit<Value>(
    index: number,
    act: (race: Race, now: number) => Value,
    { mustArm = false } = {},
  ): Outcome<Value> {
    const loaded = this.#load();
    if (!loaded) return { refusal: NOT_FOUND };
    const { race, announcer } = loaded;
    const now = Date.now();
    try {
      if (race.needsPings(now)) for (const [seat, at] of this.#sockets.signs()) race.see(seat, at, now);
      race.catchUp(now);
      if (index > indexOf(race.record)) return { refusal: NOT_FOUND };
      return { value: act(race, now) };
    } catch (error) {
      return refused(error);
    } finally {
      if (race.save() || mustArm) this.#arm(race, now);
      announcer.announce();
    }
  }

  /** While nobody is listening, the next request finds who is away, so the alarm need not ring for that. */
  #arm(race: Race, now: number): void {
    const { storage } = this.ctx;
    const deadline = race.deadline(this.#sockets.isAnyLive(now));
    if (deadline === undefined) armExpiry(storage, lastActiveAt(storage.kv, race.record));
    else void storage.setAlarm(deadline);
  }

  #readRecord(): RaceRecord | undefined {
    const { storage } = this.ctx;
    const record = this.#loaded?.race.record ?? storage.kv.get<RaceRecord>(RECORD_KEY);
    // The first test spares a race in play the reads of the second.
    if (!record || !isOverdue(record.changedAt) || !isOverdue(lastActiveAt(storage.kv, record)))
      return record;
    this.#loaded?.announcer.stop();
    this.#loaded = undefined;
    this.#sockets.dismissAll(NOT_FOUND);
    dropRows(storage);
    return undefined;
  }

  #load(): { race: Race; announcer: Announcer } | undefined {
    const record = this.#readRecord();
    if (record && !this.#loaded) this.#take(new Rounds(this.ctx.storage.kv, record));
    return this.#loaded;
  }

  #take(rounds: Rounds): void {
    this.#loaded = { race: new Race(rounds), announcer: new Announcer(rounds, this.#sockets) };
  }
}
