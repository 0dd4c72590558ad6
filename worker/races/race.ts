import type { Reason } from "../../shared/api/reasons.ts";
import { isHint } from "../../shared/engine/hints.ts";
import type { Batch, Veto } from "../../shared/engine/log.ts";
import { MIN_PLAYERS, type RaceSnapshot } from "../../shared/people/race.ts";
import { answerWith, type GameAnswer } from "../games/answer.ts";
import { ProblemError } from "../http/problem.ts";
import { checkSeatExists, type Holder, hasLeft, unauthorized, withNewcomer } from "../seats/roster.ts";
import type { Deck } from "./deck.ts";
import { afterSign, handedOver, handOverAt } from "./hosting.ts";
import { COUNTDOWN_MS, PLAYER_AWAY_MS } from "./limits.ts";
import { following, newGame, nextRound, withoutList } from "./party.ts";
import { Presence } from "./presence.ts";
import {
  awaitsHost,
  hasListBy,
  isLastRound,
  isLate,
  NO_SEAT,
  type RacePlan,
  type RaceRecord,
  seatFor,
  statusOf,
  timeLimitMs,
} from "./record.ts";
import { unfinishedIn } from "./round.ts";
import type { Rounds } from "./rounds.ts";
import { ranksOf, scoresOf } from "./scores.ts";
import { describeRaceGame } from "./snapshot.ts";

/** A player's request about their game. It has moves, or asks to see the puzzle that they have solved. */
export interface Turn {
  batch?: Batch;
  wantsPuzzle?: boolean;
}

const refuseHints: Veto = (move) => (isHint(move) ? { code: "race-has-no-hints" } : undefined);

function conflict(reason: Reason): ProblemError {
  return new ProblemError("conflict", reason);
}

/** The rules of a race. A method that takes an `index` is about that round, and the others are about the latest. */
export class Race {
  readonly rounds: Rounds;
  readonly #presence = new Presence();

  constructor(rounds: Rounds) {
    this.rounds = rounds;
  }

  get record(): RaceRecord {
    return this.rounds.latest.record;
  }

  get status(): RaceSnapshot["status"] {
    return statusOf(this.record);
  }

  /** Finds a token's seat, which may be `NO_SEAT`, and notes that its holder is here. */
  authenticate(token: string | undefined, now: number): number {
    const seat = this.recognise(token, now);
    if (seat === undefined) throw unauthorized(token);
    return seat;
  }

  recognise(token: string | undefined, now: number): number | undefined {
    const seat = seatFor(this.record, token);
    if (seat !== undefined) this.see(seat, now, now);
    return seat;
  }

  /** Notes that a seat's holder sent a request or a ping at the time `at`. */
  see(seat: number, at: number, now: number): void {
    const { seats, away } = this.record;
    // A socket may outlast its seat.
    if (seat !== NO_SEAT && !seats.some((each) => each.seat === seat)) return;
    this.rounds.change(afterSign(this.record, seat, at, now));
    this.#presence.note(seat, at);
    if (now < at + PLAYER_AWAY_MS && away?.includes(seat))
      this.rounds.change({ away: away.filter((each) => each !== seat) });
  }

  join(player: Holder, now: number): number {
    const known = this.recognise(player.token, now);
    if (known === NO_SEAT) throw conflict({ code: "host-has-no-seat" });
    if (known !== undefined) return known;
    const { record } = this;
    const { seats, isParty, nextSeat: seat, firstLate = seat } = record;
    const hasBegun = isParty ? this.#hasPlayBegun(now) : this.status !== "waiting";
    if (hasBegun && isLastRound(record)) throw conflict({ code: "race-started" });
    if (record.isClosed) throw new ProblemError("forbidden", { code: "race-closed" });
    const { seats: max } = record.settings;
    if (seats.length >= max) throw conflict({ code: "race-full", max });
    this.rounds.change({
      ...withNewcomer(record, player),
      ...(hasBegun && { firstLate }),
      ...(seats.length === 0 && record.host !== NO_SEAT && { host: seat, hostSeenAt: now }),
      changedAt: now,
    });
    this.see(seat, now, now);
    return seat;
  }

  /** A party or a lobby frees the seat. A plain race that has started keeps it, with the player's result. */
  leave(token: string | undefined, seat: number, forget: boolean, now: number): void {
    if (hasLeft(this.record, seat, token)) return;
    const caller = this.authenticate(token, now);
    const { seats, host, isParty, away = [] } = this.record;
    checkSeatExists(this.record, seat);
    const isFreed = isParty || this.status === "waiting";
    if (caller !== seat && (caller !== host || !isFreed || forget))
      throw new ProblemError("forbidden", { code: "not-your-seat" });
    if (seat === host) this.#handOver(now);
    if (isFreed) {
      this.rounds.change({ seats: seats.filter((each) => each.seat !== seat), changedAt: now });
      if (away.includes(seat)) this.rounds.change({ away: away.filter((each) => each !== seat) });
    } else {
      this.#giveUp([seat], now);
      if (forget) this.rounds.change({ seats: seats.map((each) => (each.seat === seat ? { seat } : each)) });
    }
    // With no host left, nobody could open it again.
    if (this.record.seats.length === 0 && this.record.host !== NO_SEAT)
      this.rounds.change({ isClosed: false });
    this.#closeIfFinished(now);
  }

  setOpen(token: string | undefined, isOpen: boolean, now: number): void {
    this.checkHost(token, now);
    this.rounds.change({ isClosed: !isOpen });
  }

  start(index: number, token: string | undefined, now: number): void {
    this.checkHost(token, now);
    if (statusOf(this.rounds.at(index).record) !== "waiting") return;
    if (this.record.seats.length < MIN_PLAYERS) throw conflict({ code: "too-few-players", min: MIN_PLAYERS });
    this.rounds.change({ startsAt: now + COUNTDOWN_MS, changedAt: now });
  }

  checkHost(token: string | undefined, now: number): void {
    const caller = this.authenticate(token, now);
    const { host } = this.record;
    if (caller === host) return;
    throw new ProblemError(
      "forbidden",
      host === NO_SEAT ? { code: "host-only" } : { code: "not-host", host },
    );
  }

  checkMaker(token: string | undefined, author: string, now: number): void {
    if (author === this.record.id) return;
    this.authenticate(token, now);
    throw new ProblemError("forbidden", { code: "not-maker" });
  }

  /** Replaces that author's list with dealt words. A round whose play has begun keeps its word. */
  dropList(author: string, [fresh, ...deck]: Deck, now: number): void {
    if (!hasListBy(this.record, author)) return;
    const record = withoutList(this.record);
    const puzzle = this.#hasPlayBegun(now) ? record.puzzle : fresh;
    this.rounds.replan({ ...record, puzzle, deck: deck.slice(0, record.deck.length) }, undefined);
  }

  replan(index: number, plan: RacePlan, deck: Deck, now: number): void {
    const { seats } = this.record;
    if (statusOf(this.rounds.at(index).record) !== "waiting") throw conflict({ code: "race-started" });
    if (seats.length > plan.settings.seats) throw conflict({ code: "seats-taken", count: seats.length });
    this.rounds.replan({ ...this.record, ...newGame(plan, deck), changedAt: now }, plan.list);
  }

  /** A player's game, after the batch if there is one. */
  play(
    index: number,
    token: string | undefined,
    { batch, wantsPuzzle = false }: Turn,
    now: number,
  ): GameAnswer {
    const seat = this.authenticate(token, now);
    const round = this.rounds.at(index);
    const { startsAt } = round.record;
    if (seat === NO_SEAT) throw conflict({ code: "host-has-no-seat" });
    if (isLate(round.record, seat)) throw conflict({ code: "not-in-round" });
    if (startsAt === undefined) throw conflict({ code: "race-not-started" });
    if (now < startsAt)
      throw conflict({ code: "race-counting-down", startsAt: new Date(startsAt).toISOString() });
    const moves = round.logOf(seat);
    const failure = batch && moves.append(batch, now, { veto: refuseHints });
    if (batch && moves.log.state.status !== "playing") this.#closeIfFinished(now);
    return answerWith(
      describeRaceGame(this.rounds.at(index), seat, wantsPuzzle),
      moves.movedAt ?? startsAt,
      failure,
      statusOf(this.rounds.at(index).record),
    );
  }

  end(index: number, token: string | undefined, now: number): void {
    const caller = this.authenticate(token, now);
    const round = this.rounds.at(index);
    const { host, away = [] } = round.record;
    const status = statusOf(round.record);
    if (status === "waiting") throw conflict({ code: "race-not-started" });
    if (status === "over") return;
    if (caller !== host && unfinishedIn(round).some((seat) => !away.includes(seat)))
      throw new ProblemError("forbidden", { code: "players-still-here" });
    this.rounds.change({ endedEarly: true });
    this.#cutOff(now, now);
  }

  checkOver(index: number): void {
    const { record } = this.rounds.at(index);
    if (statusOf(record) !== "over" || !isLastRound(record)) throw conflict({ code: "race-not-over" });
  }

  /** Opens the lobby of a party's next game, unless someone has asked for it first. */
  playAgain(index: number, plan: RacePlan, deck: Deck, now: number): void {
    if (this.record.index === index)
      this.rounds.advance({ ...following(this.record, now), ...newGame(plan, deck) });
  }

  announceRematch(now: number): void {
    if (!this.record.rematched) this.rounds.change({ rematched: true, changedAt: now });
  }

  /**
   * When the race will next change with no request. Changes that only a connected client would notice count if
   * `isWatched`.
   */
  deadline(isWatched: boolean): number | undefined {
    const { latest } = this.rounds;
    const { startsAt } = latest.record;
    if (awaitsHost(latest.record)) return isWatched ? handOverAt(latest.record) : undefined;
    if (startsAt === undefined || this.status === "over") return undefined;
    const absences = isWatched ? this.#presence.dueTimes(latest).map(([, at]) => at) : [];
    return Math.min(startsAt + timeLimitMs(latest.record), ...absences);
  }

  /** Whether the sockets' ping times could change anything now. Reading them all on each move would be too slow. */
  needsPings(now: number): boolean {
    const { away = [] } = this.record;
    return awaitsHost(this.record) || away.length > 0 || now >= (this.deadline(true) ?? Infinity);
  }

  /** Does what is due: an alarm may ring late, so every request calls this too. */
  catchUp(now: number): void {
    this.#closeIfFinished(now);
    if (this.#marksAbsence()) this.#markAway(now);
    const isWaiting = awaitsHost(this.record);
    const deadline = this.deadline(isWaiting);
    if (deadline === undefined || now < deadline) return;
    if (isWaiting) this.#handOver(now);
    else this.#cutOff(deadline, now);
  }

  /** Stores the changes of one request, and returns whether the record has changed. */
  save(): boolean {
    if (this.#marksAbsence()) this.rounds.change(this.#presence.unstored(this.rounds.latest));
    return this.rounds.save();
  }

  #hasPlayBegun(now: number): boolean {
    return now >= (this.record.startsAt ?? Infinity) || this.status === "over";
  }

  /** In a plain race's lobby only the host's absence decides anything. */
  #marksAbsence(): boolean {
    return this.record.isParty || this.status === "playing";
  }

  #markAway(now: number): void {
    const due = this.#presence.dueTimes(this.rounds.latest);
    const missed = due.filter(([, at]) => now >= at).map(([seat]) => seat);
    if (missed.length > 0) this.rounds.change({ away: [...(this.record.away ?? []), ...missed] });
  }

  #handOver(now: number): void {
    const { latest } = this.rounds;
    const { isParty, seats } = latest.record;
    const heirs = isParty ? seats.map(({ seat }) => seat) : unfinishedIn(latest);
    this.rounds.change(handedOver(latest.record, heirs, now));
  }

  #closeIfFinished(now: number): void {
    const { latest } = this.rounds;
    const isFinished = latest.record.seats.length > 0 && unfinishedIn(latest).length === 0;
    if (isFinished && this.status === "playing") this.#close(now);
  }

  #cutOff(at: number, now: number): void {
    const cutOff = unfinishedIn(this.rounds.latest);
    this.#giveUp(cutOff, at);
    this.rounds.change({ cutOff });
    this.#close(now);
  }

  #close(now: number): void {
    this.rounds.change({ ranks: ranksOf(this.rounds.latest), hostSeenAt: now });
    if (!isLastRound(this.record))
      this.rounds.advance(nextRound(this.record, scoresOf(this.rounds.latest), now));
  }

  #giveUp(seats: number[], at: number): void {
    for (const moves of seats.map(this.rounds.latest.logOf))
      if (moves.log.state.status === "playing") moves.append({ moves: [{ action: "give-up" }] }, at);
  }
}
