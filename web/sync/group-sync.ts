import type { ResultInput } from "../../shared/api/operations.ts";
import { addDays } from "../../shared/dates.ts";
import { DEALT_GAMES } from "../../shared/games/dealers.ts";
import { type GroupTable, LATE_DAYS } from "../../shared/people/group.ts";
import type { GroupSeat } from "../../shared/people/player.ts";
import type { Language } from "../../shared/words/alphabets.ts";
import { type GroupCache, withoutGroup, withTable } from "../storage/group-cache.ts";
import { type GroupSeats, seatsIn, withSeats } from "../storage/group-seats.ts";
import { firstFinished, type GameRecord } from "../storage/record.ts";
import { isOnTime } from "../storage/stats.ts";
import type { Store } from "../storage/stored.ts";
import { AWAY, type Reply } from "./api.ts";
import { awayIfUnreadable, type SyncContext } from "./context.ts";
import { type Away, Retry } from "./retry.ts";

interface GroupContext extends SyncContext {
  seats: Store<GroupSeats>;
  cache: Store<GroupCache>;
  today(): string;
}

/** A daily that counts, under a name that tells it from the others. */
type Due = { key: string; language: Language; result: ResultInput & { date: string } };

/** Sends each finished daily to each of the player's groups, and keeps the tables that come back. */
export class GroupSync {
  readonly #context: GroupContext;
  readonly #retry = new Retry(() => this.#sendResults().catch(awayIfUnreadable));

  constructor(context: GroupContext) {
    this.#context = context;
    context.library.subscribe(
      ({ written }) => written.some(({ date, finished }) => date && finished) && this.now(),
    );
  }

  readonly now = this.#retry.now;

  /** Reads a table, and learns from it which of this device's seats are still there. */
  look(id: string, date = this.#context.today()): Promise<Reply<GroupTable>> {
    const { api, cache } = this.#context;
    return this.#ask(id, () => api("getGroup", { id, token: cache.peek().joining[id], query: { date } }));
  }

  addSeat(group: string, { seat, token }: { seat: number; token: string }): void {
    const { seats, cache, today } = this.#context;
    seats.update((value) => withSeats(value, [{ group, seat, token, since: today() }]));
    cache.update(({ joining: { [group]: _, ...joining }, ...rest }) => ({ ...rest, joining }));
    this.now();
  }

  endSeats(ended: GroupSeat[]): void {
    const marked = ended.map((seat): GroupSeat => ({ ...seat, ended: true }));
    if (marked.length > 0) this.#context.seats.update((value) => withSeats(value, marked));
  }

  /** In turn, so that an older table never replaces a newer one. */
  #ask(id: string, request: () => Promise<Reply<GroupTable>>): Promise<Reply<GroupTable>> {
    const { turns, seats, cache, today } = this.#context;
    return turns.take(`group/${id}`, async () => {
      // A seat that is taken meanwhile is not in this table yet.
      const held = seatsIn(seats.peek(), id);
      const reply = await request();
      if (reply.kind === "refused" && reply.problem.reason?.code === "group-not-found") {
        this.endSeats(held);
        cache.update((value) => withoutGroup(value, id));
      }
      if (reply.kind !== "ok") return reply;
      const table = reply.body;
      if (table.id !== id) return AWAY;
      this.endSeats(held.filter((mine) => !table.members.some(({ seat }) => seat === mine.seat)));
      if (table.date === today()) cache.update((value) => withTable(value, table));
      // A request to join was carried out, and its answer lost.
      const [token, seat] = [cache.peek().joining[id], table.you?.seat];
      if (token && seat !== undefined && held.length === 0) this.addSeat(id, { seat, token });
      return reply;
    });
  }

  async #sendResults(): Promise<Away | undefined> {
    const held = seatsIn(this.#context.seats.peek());
    if (held.length === 0) return undefined;
    const due = await this.#readDue();
    const outcomes = await Promise.all(held.map((seat) => this.#sendTo(seat, due)));
    return outcomes.find(Boolean);
  }

  async #sendTo({ group: id, token, since }: GroupSeat, due: Due[]): Promise<Away | undefined> {
    const { api, turns, cache, today } = this.#context;
    // One a request, since one that is refused would take the others with it.
    for (const { key, language, result } of due) {
      // Until its table has been seen, the group itself refuses what is in another language.
      if (language !== (cache.peek().tables.find((table) => table.id === id)?.language ?? language)) continue;
      if (result.date < since || cache.peek().sent[token]?.includes(key)) continue;
      const request = { id, token, body: { results: [result] }, query: { date: today() } };
      const reply = await this.#ask(id, () => api("postResults", request));
      if (reply.kind === "away") return turns.heed(reply);
      const reason = reply.kind === "refused" ? reply.problem.reason : undefined;
      if (reason?.code === "group-not-found") return undefined;
      if (reason?.code === "token-unknown") return (await this.look(id)).kind === "away" ? AWAY : undefined;
      // Any other refusal may pass, as when this device's clock runs ahead.
      const isFinal = reason?.code === "in-result" && reason.cause.code !== "date-not-begun";
      if (reply.kind === "refused" && !isFinal) continue;
      cache.update(({ sent, ...rest }) => {
        const kept = (sent[token] ?? []).filter((each) => due.some((other) => other.key === each));
        return { ...rest, sent: { ...sent, [token]: [...kept, key] } };
      });
    }
    return undefined;
  }

  /** Throws `Unreadable`. */
  async #readDue(): Promise<Due[]> {
    const { library, today } = this.#context;
    const [from, to] = [addDays(today(), -LATE_DAYS), addDays(today(), 1)];
    const due: Due[] = [];
    for (const game of DEALT_GAMES) {
      const records = await library.find({ game, from, to });
      const keyOf = ({ date, puzzle }: GameRecord): string => `${date} ${game} ${puzzle.language}`;
      for (const key of new Set(records.map(keyOf))) {
        const counted = firstFinished(records.filter((record) => keyOf(record) === key));
        if (!counted?.date || !isOnTime(counted)) continue;
        const { puzzle, moves, date, seconds } = counted;
        due.push({ key, language: puzzle.language, result: { puzzle, moves, date, seconds } });
      }
    }
    return due;
  }
}
