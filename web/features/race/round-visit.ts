import { computed, effect, signal, untracked } from "@preact/signals";
import { countMistakes } from "../../../shared/engine/game.ts";
import { rulesOf } from "../../../shared/games/registry.ts";
import { addressOf, everyoneIn } from "../../../shared/people/race.ts";
import type { Table } from "../../boards/contract.ts";
import { loadBoard } from "../../boards/load.ts";
import { onWake } from "../../browser/wake.ts";
import { api, connection, sync } from "../../session/network.ts";
import { keepRound } from "../../session/refereed-games.ts";
import { SealedSession } from "../../session/sealed-session.ts";
import { database } from "../../storage/device.ts";
import { activeIn } from "../../storage/memberships.ts";
import { memberships } from "../../storage/queries.ts";
import { AWAY } from "../../sync/api.ts";
import { type Away, Retry } from "../../sync/retry.ts";
import { askSealed, keyOf, type SealedAddress } from "../../sync/sealed-game.ts";
import { sealed as text } from "../../text/messages.ts";
import { LiveRace } from "./live.ts";

/** One round as this tab shows it: the snapshot, the player's seat, and their game once play begins. */
export class RoundVisit {
  readonly id: string;
  readonly live: LiveRace;
  readonly table = signal<Table<SealedSession> | undefined>(undefined);
  /** A spectator has no membership. */
  readonly membership = computed(() => activeIn(memberships.value, "race", addressOf(this.id).base)[0]);
  readonly token = computed(() => this.membership.value?.token);
  readonly seat = computed(() => this.membership.value?.seat);
  readonly onlyHosts = computed(() => !!this.membership.value && this.membership.value.seat === undefined);
  /** It is undefined unless this device plays in this round. */
  readonly me = computed(() =>
    this.live.snapshot.value?.players.find(({ seat }) => seat === this.seat.value),
  );
  /** Whether this device takes part as a player, a latecomer or the host. */
  readonly isIn = computed(() => {
    const race = this.live.snapshot.value;
    return this.onlyHosts.value || (!!race && everyoneIn(race).some(({ seat }) => seat === this.seat.value));
  });
  readonly isHost = computed(() => this.isIn.value && this.live.snapshot.value?.host === this.seat.value);
  /**
   * It is set when the player chooses to leave, since the snapshot may drop their seat before the request is
   * answered.
   */
  isLeaving = false;

  readonly #opening = new Retry(() => this.#openGame());
  readonly #keeping = new Retry(() => this.#keepGame());
  readonly #stops: (() => void)[];
  #isClosed = false;

  constructor(id: string) {
    this.id = id;
    const live = new LiveRace(id, this.token.peek());
    this.live = live;
    this.#stops = [
      this.#opening.stop,
      this.#keeping.stop,
      computed(() => live.snapshot.value?.status === "over").subscribe(
        (isOver) => isOver && this.#keeping.now(),
      ),
      onWake(this.#opening.now),
      // The server would close a socket that names a seat which the host has freed.
      effect(() => live.identify(live.snapshot.value && !this.isIn.value ? undefined : this.token.value)),
      live.connection.subscribe((state) => state === "here" && this.#reclaimSeat()),
      effect(() => {
        const race = live.snapshot.value;
        if (!race || !this.me.value || live.connection.value !== "here") return undefined;
        // The board is preloaded before the start. A failed download is retried when the board is needed.
        loadBoard(race.game).catch(() => {});
        if (race.status !== "playing") return undefined;
        const timer = setTimeout(
          () => untracked(() => this.#catchUp()),
          live.millisecondsUntil(race.startsAt),
        );
        return () => clearTimeout(timer);
      }),
    ];
  }

  /** A component that reads this subscribes to it. */
  get wasRemoved(): boolean {
    return !!this.token.value && !this.isIn.value && !this.isLeaving;
  }

  /**
   * Stores a solved game when the player leaves before the round ends. It fetches a snapshot, since ours may
   * lack their last move.
   */
  async keepSolved(): Promise<void> {
    const membership = this.membership.peek();
    const status = this.table.peek()?.session.game.peek().status ?? this.me.peek()?.status;
    if (!membership || status !== "won" || this.live.snapshot.peek()?.status === "over") return;
    const reply = await api("getRace", { id: this.id });
    if (reply.kind === "ok") await keepRound(reply.body, membership);
  }

  close(): void {
    void this.keepSolved();
    this.#isClosed = true;
    for (const stop of this.#stops) stop();
    this.live.close();
    this.table.peek()?.session.close();
  }

  /** A join whose answer was lost may have taken a seat, and its token gets that seat back. */
  #reclaimSeat(): void {
    const { base } = addressOf(this.id);
    const unanswered = memberships.value.find(({ id, state }) => id === base && state === "joining");
    if (unanswered) sync.repeatJoin(unanswered, () => this.live.look()).catch(() => {});
  }

  /** Opens or refreshes the game when play begins, the network returns, or this seat may have moved in another tab. */
  #catchUp(): void {
    const session = this.table.value?.session;
    if (!session) {
      this.#opening.now();
      return;
    }
    const { game: name, view, moves } = session.game.value;
    const { filled = 0, mistakes = 0 } = this.me.value ?? {};
    // A party's snapshot may lag behind this tab's own moves.
    const isBehind =
      filled > rulesOf(name).filledSlots(view).filter(Boolean).length ||
      mistakes > countMistakes(name, moves);
    if (session.connection.value === "away" || (isBehind && !session.pending.value)) session.look();
  }

  async #keepGame(): Promise<Away | undefined> {
    const [race, seat] = [this.live.snapshot.peek(), this.membership.peek()];
    const session = this.table.peek()?.session;
    // Input still queued in the session is dealt with from its stored copy, which outlives this visit.
    if (race?.players.some((player) => player.seat === seat?.seat && player.cutOff)) session?.close();
    return race && seat && !(await keepRound(race, seat, session?.game.peek())) ? AWAY : undefined;
  }

  /** Opens the stored game with its queued input, as after a reload, or else fetches the game from the server. */
  async #openGame(): Promise<Away | undefined> {
    const race = this.live.snapshot.peek();
    if (this.table.peek() || race?.status !== "playing" || this.me.peek()?.status !== "playing")
      return undefined;
    const address: SealedAddress = { kind: "races", id: this.id, token: this.token.peek() };
    const board = await loadBoard(race.game).catch(() => undefined);
    // The clock is running, so if storage cannot be read the server's copy is used, and the player is told.
    let record = await database
      .read((transaction) => transaction.get("sealed", keyOf(address)))
      .catch(() => null);
    const wasUnreadable = record === null;
    if (!record) {
      const answer = await askSealed(connection.api, address);
      if ("retryAfterMs" in answer) return answer;
      record = answer.game && { game: answer.game };
    }
    if (!board || !record || this.#isClosed) return AWAY;
    const session = new SealedSession(connection, board.controls, address, record);
    if (wasUnreadable) session.say(text.unreadable);
    this.table.value = { session, board };
    return undefined;
  }
}
