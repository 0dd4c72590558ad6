import type { Problem } from "../../shared/api/problem.ts";
import { type ClassPlaces, placesIn, withPlaces } from "../storage/class-places.ts";
import { getGames } from "../storage/reads.ts";
import { firstSteps, type Pupil, type Run, type Runs, withChange } from "../storage/runs.ts";
import type { Store } from "../storage/stored.ts";
import { AWAY, type Reply } from "./api.ts";
import { awayIfUnreadable, type SyncContext } from "./context.ts";
import { type Away, Retry } from "./retry.ts";

interface ClassContext extends SyncContext {
  runs: Store<Runs>;
  places: Store<ClassPlaces>;
  today(): string;
}

/** Seats each pupil of this device in their class, and sends their first result for each word. */
export class ClassSync {
  readonly #context: ClassContext;
  readonly #retry = new Retry(() => this.#sendAll().catch(awayIfUnreadable));

  constructor(context: ClassContext) {
    this.#context = context;
    context.library.subscribe(
      ({ written }) => written.some(({ source, finished }) => source === "list" && finished) && this.now(),
    );
  }

  readonly now = this.#retry.now;

  /** Safe to repeat. */
  async join({ group, token, name }: Pupil, title: string): Promise<Reply<unknown>> {
    const { api, turns, places, today } = this.#context;
    const reply = await turns.take(`group/${group}`, () =>
      api("joinGroup", { id: group, body: { name, token } }),
    );
    if (reply.kind !== "ok") return reply;
    const pupil = { seat: reply.body.seat, name };
    places.update((stored) => withPlaces(stored, [{ group, token, title, since: today(), pupil }]));
    return reply;
  }

  /** Ends that place, or all in a class that has gone. */
  end(group: string, token?: string): void {
    const { places } = this.#context;
    const ended = placesIn(places.peek(), group)
      .filter((place) => place.token === (token ?? place.token))
      .map((place) => ({ ...place, ended: true as const }));
    if (ended.length > 0) places.update((stored) => withPlaces(stored, ended));
  }

  async #sendAll(): Promise<Away | undefined> {
    for (const run of this.#context.runs.peek().runs) {
      const away = run.pupil && (await this.#send(run, run.pupil));
      if (away) return this.#context.turns.heed(away);
    }
    return undefined;
  }

  async #send(run: Run, pupil: Pupil): Promise<Away | undefined> {
    const { api, library, turns, places } = this.#context;
    const { group: id, token, sent, refusal } = pupil;
    const place = places.peek().places.find((each) => each.token === token);
    // A full class may have room by now.
    if (place?.ended || (refusal && refusal.code !== "group-full")) return undefined;
    if (!place) {
      const reply = await this.join(pupil, run.list.title);
      if (reply.kind !== "ok")
        return reply.kind === "away" ? reply : this.#refused(run, pupil, reply.problem);
      this.#note(run, () => ({ refusal: undefined }));
    }
    const unsent = firstSteps(run).filter(({ entry }) => !sent.includes(entry.word));
    if (unsent.length === 0) return undefined;
    const words = new Map(unsent.map((step) => [step.id, step.entry.word]));
    for (const { id: gameId, puzzle, moves, seconds, finished } of await getGames(library, [
      ...words.keys(),
    ])) {
      const word = words.get(gameId);
      if (!finished || !word) continue;
      const body = { results: [{ puzzle, moves, seconds }] };
      const reply = await turns.take(`group/${id}`, () => api("postResults", { id, token, body }));
      if (reply.kind === "away") return reply;
      // A result that does not replay never will, and must not hold up the rest.
      if (reply.kind === "refused" && reply.problem.reason?.code !== "in-result")
        return this.#refused(run, pupil, reply.problem);
      this.#note(run, (latest) => ({ sent: [...new Set([...latest.sent, word])] }));
    }
    return undefined;
  }

  /** Only our server's own word counts. */
  #refused(run: Run, { group, token }: Pupil, { reason }: Problem): Away | undefined {
    if (reason?.code === "group-not-found") this.end(group);
    else if (reason?.code === "token-unknown") this.end(group, token);
    else if (reason?.code !== "group-full") return AWAY;
    this.#note(run, () => ({ refusal: reason }));
    return undefined;
  }

  #note({ id }: Run, change: (pupil: Pupil) => Partial<Pupil>): void {
    this.#context.runs.update((stored) =>
      withChange(stored, id, ({ pupil }) => ({ pupil: pupil && { ...pupil, ...change(pupil) } })),
    );
  }
}
