import { DurableObject } from "cloudflare:workers";
import type { BodyOf, ReplyOf, Ticket } from "../../shared/api/operations.ts";
import { addressOf, goesOn, type RaceSnapshot } from "../../shared/people/race.ts";
import { type CodesEnv, clearRemains, reduceToRemains } from "../codes/remains.ts";
import type { GameAnswer } from "../games/answer.ts";
import { ProblemError, problemResponse, refusalOf } from "../http/problem.ts";
import { armExpiry, isOverdue, keepAlarm } from "../objects/expiry.ts";
import { release } from "../objects/sockets.ts";
import { type Outcome, refused } from "../outcome.ts";
import { newId } from "../random.ts";
import { type Holder, seatOf } from "../seats/roster.ts";
import { digestOf, type Receipt } from "../seats/ticket.ts";
import { Announcer } from "./announcer.ts";
import { dealDeck } from "./deck.ts";
import { readRecord } from "./migration.ts";
import { newGame, newRecord, wordsHad } from "./party.ts";
import { nextPlan } from "./plan.ts";
import { Race, type Turn } from "./race.ts";
import {
  hasListBy,
  lastActiveAt,
  makerOf,
  NO_SEAT,
  type RacePlan,
  type RaceRecord,
  RECORD_KEY,
  seatFor,
} from "./record.ts";
import { Rounds } from "./rounds.ts";
import { idOf } from "./snapshot.ts";
import { dismiss, readToken, Sockets } from "./sockets.ts";

/** What makes a race. A maker with no name takes no seat. */
interface Opening {
  plan: RacePlan;
  isParty: boolean;
  name: string | undefined;
}

interface RaceEnv extends CodesEnv {
  RACES: DurableObjectNamespace<RaceObject>;
}

const NOT_FOUND = refusalOf("not-found", { code: "race-not-found" });

/**
 * The Durable Object of one race, with all its rounds. It stores what `Race` decides, sets the alarm and tells the
 * sockets. A request for an unknown id stores nothing.
 */
export class RaceObject extends DurableObject<RaceEnv> {
  readonly #sockets = new Sockets(this.ctx);
  #loaded: { race: Race; announcer: Announcer } | undefined;

  receipt(): Receipt | undefined {
    const record = this.#readRecord();
    if (!record?.code) return undefined;
    const seat = makerOf(record);
    return { code: record.code, seat: seat === NO_SEAT ? undefined : seat };
  }

  /** Does nothing if this id has a race. */
  async create(ticket: Ticket, opening: Opening): Promise<Receipt> {
    await this.#open(ticket, opening);
    return this.receipt() ?? ticket;
  }

  /** Seats a player in a plain race's rematch. The first player to ask creates it. */
  async joinOrCreate(id: string, plan: RacePlan, player: Holder): Promise<Outcome<number>> {
    await this.#open({ id, token: player.token }, { plan, isParty: false, name: player.name });
    return this.join(1, player);
  }

  async erase(index: number, token: string | undefined): Promise<Outcome<void>> {
    const author = await this.#authorOf(token);
    const checked = this.#visit(index, (race, now) => {
      race.checkMaker(token, author, now);
      return race.record;
    });
    if (checked.refusal) return checked;
    return { value: this.#end(checked.value) };
  }

  join(index: number, player: Holder): Outcome<number> {
    return this.#visit(index, (race, now) => race.join(player, now));
  }

  async leave(
    index: number,
    token: string | undefined,
    seat: number,
    forget: boolean,
  ): Promise<Outcome<void>> {
    const author = await this.#authorOf(token);
    const left = this.#visit(index, (race, now) => {
      race.leave(token, seat, forget, now);
      if (forget) race.rounds.erasePastTitles(author);
      return forget && hasListBy(race.record, author) ? race.record : undefined;
    });
    if (left.refusal) return left;
    if (!left.value) return { value: undefined };
    const deck = await dealDeck({ settings: left.value.settings }, wordsHad(left.value));
    return this.#visit(index, (race, now) => race.dropList(author, deck, now));
  }

  start(index: number, token: string | undefined): Outcome<RaceSnapshot> {
    return this.#show(index, (race, now) => race.start(index, token, now));
  }

  setOpen(index: number, token: string | undefined, isOpen: boolean): Outcome<RaceSnapshot> {
    return this.#show(index, (race, now) => race.setOpen(token, isOpen, now));
  }

  end(index: number, token: string | undefined): Outcome<RaceSnapshot> {
    return this.#show(index, (race, now) => race.end(index, token, now));
  }

  read(index: number, token: string | undefined): Outcome<RaceSnapshot> {
    return this.#show(index, (race, now) => race.recognise(token, now));
  }

  /** The id that the race's code leads to: the latest round's, while the race goes on or anyone is watching it. */
  presentId(): string | undefined {
    const outcome = this.#visit(1, ({ rounds, record }, now) => {
      const race = rounds.snapshot(record.index, now);
      return goesOn(race) || this.#sockets.isAnyLive(now) ? race.id : undefined;
    });
    return outcome.refusal ? undefined : outcome.value;
  }

  play(index: number, token: string | undefined, turn: Turn): GameAnswer {
    const outcome = this.#visit(index, (race, now) => race.play(index, token, turn, now));
    return outcome.refusal ? { refusal: outcome.refusal } : outcome.value;
  }

  async replan(
    index: number,
    token: string | undefined,
    input: BodyOf<"replanRace">,
  ): Promise<Outcome<RaceSnapshot>> {
    const author = await this.#authorOf(token);
    const checked = this.#visit(index, (race, now) => {
      race.checkHost(token, now);
      if (!race.record.isParty) throw new ProblemError("conflict", { code: "not-a-party" });
      return { plan: nextPlan(race.rounds.plan, input, author), had: race.record.had };
    });
    if (checked.refusal) return checked;
    const { plan, had } = checked.value;
    const deck = await dealDeck(plan, had);
    return this.#show(index, (race, now) => race.replan(index, plan, deck, now));
  }

  async rematch(index: number, token: string | undefined): Promise<Outcome<ReplyOf<"joinRematch">>> {
    const checked = this.#visit(index, (race, now) => {
      race.authenticate(token, now);
      race.checkOver(index);
      return { record: race.record, plan: race.rounds.plan };
    });
    if (checked.refusal) return checked;
    const { record, plan } = checked.value;
    const held = seatOf(record, token);
    if (held && !record.isParty) return this.#seatInRematch(record.rematchId, plan, held.player);
    const ticket = { id: idOf(record, index + 1), seat: held?.seat };
    if (record.index > index) return { value: ticket };
    const deck = await dealDeck(plan, wordsHad(record));
    return this.#visit(index, (race, now) => {
      race.playAgain(index, plan, deck, now);
      return ticket;
    });
  }

  /** Opens a socket, which only `fetch` can hand to the Worker. */
  override fetch({ url }: Request): Response {
    const { index } = addressOf(decodeURIComponent(new URL(url).pathname.split("/").at(-2) ?? ""));
    // The socket is accepted after the visit has announced its changes, so that it does not get the same snapshot
    // twice.
    const outcome = this.#visit(index, (race, now) => ({ race, now }));
    if (outcome.refusal) return problemResponse(outcome.refusal);
    const { race, now } = outcome.value;
    const wasWatched = this.#sockets.isAnyLive(now);
    this.#loaded?.announcer.expectNewcomer();
    const webSocket = this.#sockets.accept(index, race.rounds.snapshot(index, now), now);
    if (!wasWatched && race.deadline(true) !== undefined) this.#arm(race, now);
    return new Response(null, { status: 101, webSocket });
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    // Messages that were already on their way still arrive after a socket has been closed.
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
    // The time of a socket's last ping is lost when it closes. It is noted here, so that a player who only reloads the
    // page is not marked as away.
    this.#load()?.race.see(seat, heardAt, Date.now());
    this.#visit(1, () => {});
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  override async alarm(alarm?: AlarmInvocationInfo): Promise<void> {
    await keepAlarm(this.ctx.storage, alarm);
    const record = this.#readRecord();
    if (!record) return clearRemains(this.ctx, this.env);
    try {
      this.#visit(1, () => {}, { mustArm: true });
    } catch (error) {
      // A race with a damaged log expires too.
      armExpiry(this.ctx.storage, lastActiveAt(this.ctx.storage.kv, record));
      throw error;
    }
  }

  async #open(
    { id, code, token }: Omit<Ticket, "code"> & Partial<Ticket>,
    { plan, isParty, name }: Opening,
  ): Promise<void> {
    const deck = await dealDeck(plan);
    if (!this.#load()) await clearRemains(this.ctx, this.env);
    if (this.#load()) return;
    const hostToken = name === undefined ? token : undefined;
    const record = newRecord(
      { ...newGame(plan, deck), id, code, isParty, rematchId: newId(), hostToken },
      Date.now(),
    );
    const rounds = new Rounds(this.ctx.storage.kv, record, { isNew: true });
    rounds.replan(record, plan.list);
    this.#take(rounds);
    this.#visit(1, (race, now) => name === undefined || race.join({ name, token }, now));
  }

  /**
   * The rematch is announced only after it has been created, so that nobody follows its id to a race that is not there
   * yet.
   */
  async #seatInRematch(id: string, plan: RacePlan, player: Holder): Promise<Outcome<ReplyOf<"joinRematch">>> {
    const seated = await this.env.RACES.getByName(id).joinOrCreate(id, plan, player);
    if (seated.refusal) return { refusal: seated.refusal };
    return this.#visit(1, (race, now) => {
      race.announceRematch(now);
      return { id, seat: seated.value };
    });
  }

  /**
   * Identifies who supplied a list, even after they have left, without storing their token. It is the token's digest,
   * except for the maker, whose identifier is the race's id. The two differ in a rematch and in older stored races.
   */
  async #authorOf(token = ""): Promise<string> {
    const digest = await digestOf("race", token);
    const record = this.#readRecord();
    return record && seatFor(record, token) === makerOf(record) ? record.id : digest;
  }

  #show(index: number, act: (race: Race, now: number) => unknown): Outcome<RaceSnapshot> {
    return this.#visit(index, (race, now) => {
      act(race, now);
      return race.rounds.snapshot(index, now);
    });
  }

  /**
   * Every request, message and alarm runs through this: it does what is overdue, acts, saves and tells the sockets.
   * It has no `await`, so events cannot interleave. The runtime holds messages back until the writes are stored.
   */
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
      if (index > race.record.index) return { refusal: NOT_FOUND };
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
    const record = this.#loaded?.race.record ?? readRecord(storage.kv, RECORD_KEY);
    // `changedAt` is tested first, since `lastActiveAt` has to read every seat's log.
    if (!record || !isOverdue(record.changedAt) || !isOverdue(lastActiveAt(storage.kv, record)))
      return record;
    this.#end(record);
    return undefined;
  }

  #end(record: RaceRecord): void {
    this.#loaded?.announcer.stop();
    this.#loaded = undefined;
    this.#sockets.dismissAll(NOT_FOUND);
    reduceToRemains(this.ctx, record);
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
