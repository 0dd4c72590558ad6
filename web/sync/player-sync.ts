import { signal } from "@preact/signals";
import type { Problem } from "../../shared/api/problem.ts";
import { sameJson } from "../../shared/json.ts";
import { type Link, unlinked, withoutPlayer, withPlayer } from "../storage/link.ts";
import type { Store } from "../storage/stored.ts";
import { AWAY, type Reply } from "./api.ts";
import { awayIfUnreadable } from "./context.ts";
import { Pace } from "./pace.ts";
import { exchangeWithPlayer, type PlayerContext } from "./player-exchange.ts";
import { type Away, Retry } from "./retry.ts";

type Step = Away | "again" | "done";

/** Keeps the device's games, seats, lists and places the same as its player's. A device that has no player sends nothing. */
export class PlayerSync {
  /** How the last request went, if there has been one. A full player takes no more, and still gives. */
  readonly state = signal<"reached" | "away" | "full" | undefined>(undefined);
  /** While more than one request's worth is on its way. */
  readonly progress = signal<{ done: number; total: number } | undefined>(undefined);

  readonly #context: PlayerContext;
  readonly #link: Store<Link>;
  readonly #retry = new Retry(() => this.#catchUp());
  readonly #pace = new Pace(() => this.#sendNews());
  #isFull = false;
  #hadPlayer = false;

  constructor(context: PlayerContext, link: Store<Link>) {
    const { library, hurry } = context;
    this.#context = context;
    this.#link = link;
    library.subscribe(({ written }) => {
      // A first move tells the others that the daily is taken.
      const isUrgent = written.some(({ finished, moves }) => finished || moves.length === 1);
      if (link.peek().players.length > 0) this.#pace.offer(isUrgent || hurry.peek());
    });
    hurry.subscribe((isHurried) => isHurried && this.#pace.flush());
  }

  readonly now = this.#retry.now;

  /** For `online` and becoming visible. */
  readonly wake = (): void => {
    this.#isFull = false;
    this.now();
  };

  /** Makes this device, and any that are linked with it, part of that player. Gives whether that could be stored. */
  join(player: string, device: string): boolean {
    if (!this.#link.peek().players.includes(player)) this.state.value = undefined;
    const isSaved = this.#link.update((link) =>
      withPlayer({ ...link, device: link.device ?? device }, player),
    );
    this.now();
    return isSaved;
  }

  /** Gives whether the device and its player now hold the same. */
  async catchUp(): Promise<boolean> {
    return !(await this.#catchUp());
  }

  /** It tries to leave nothing unsent, and unlinks either way. */
  async unlink(): Promise<void> {
    await this.catchUp();
    await this.#inTurn(async () => this.#link.update(unlinked));
    this.now();
  }

  /** Takes what the others have sent, and deletes the player, which is all that they have a right to. */
  async unlinkOthers(): Promise<boolean> {
    if (!(await this.catchUp())) return false;
    const [id] = this.#link.peek().players;
    return !id || (await this.#inTurn(() => this.#delete(id))) === "again";
  }

  /** Many a write is no news to the player, least of all one that came from it. */
  #sendNews(): void {
    const hasNews = async (): Promise<boolean> => (await this.#context.outbox.next(1)).waiting > 0;
    this.#inTurn(hasNews).then((has) => has && !this.#isFull && this.now(), this.now);
  }

  async #catchUp(): Promise<Away | undefined> {
    for (;;) {
      const step = await this.#inTurn(() => this.#step().catch(awayIfUnreadable));
      if (step === "done") return undefined;
      if (step === "again") continue;
      this.state.value = "away";
      return this.#context.turns.heed(step);
    }
  }

  #inTurn<Outcome>(work: () => Promise<Outcome>): Promise<Outcome> {
    return this.#context.turns.take("player", work);
  }

  async #step(): Promise<Step> {
    const { players, device, farewells: [farewell] = [] } = this.#link.peek();
    const [id, ...others] = players;
    if (!id) await this.#rest();
    if (farewell) return this.#sayFarewell(farewell);
    if (!id) return "done";
    this.#hadPlayer = true;
    const into = others.at(-1);
    this.#pace.noteRequest();
    const outcome = await exchangeWithPlayer(this.#context, id, {
      device,
      onlyFetch: !!into || this.#isFull,
    });
    if (outcome === "again" || "retryAfterMs" in outcome) return outcome;
    if ("refusal" in outcome) return this.#follow(id, outcome.refusal);
    if (this.#link.peek().players[0] !== id) return "again";

    const { reply, left, moved } = outcome;
    const done = (this.progress.peek()?.done ?? 0) + moved;
    this.progress.value = left > 0 ? { done, total: done + left } : undefined;
    this.state.value = this.#isFull ? "full" : "reached";
    this.#context.isWatched.value = reply.watched;
    if (reply.devices !== this.#link.peek().devices && !into)
      this.#link.update((link) => ({ ...link, devices: reply.devices }));
    if (left > 0) return "again";
    if (into) return this.#move(id, into, reply.cursor);
    return reply.alone ? this.#delete(id) : "done";
  }

  async #sayFarewell(farewell: { id: string; device: string }): Promise<Step> {
    const reply = await this.#context.api("unlinkDevice", farewell);
    if (reply.kind === "away") return reply;
    this.#link.update((link) => ({
      ...link,
      farewells: link.farewells?.filter((each) => !sameJson(each, farewell)),
    }));
    return "again";
  }

  async #rest(): Promise<void> {
    if (this.#hadPlayer) await this.#context.outbox.end();
    this.state.value = this.progress.value = undefined;
    this.#context.isWatched.value = this.#isFull = this.#hadPlayer = false;
  }

  async #move(id: string, into: string, cursor: string): Promise<Step> {
    return this.#leaveAfter(id, await this.#context.api("movePlayer", { id, body: { into, cursor } }));
  }

  async #delete(id: string): Promise<Step> {
    return this.#leaveAfter(id, await this.#context.api("deletePlayer", { id }));
  }

  #leaveAfter(id: string, reply: Reply<unknown>): Step {
    if (reply.kind === "away") return reply;
    if (reply.kind === "refused") return this.#follow(id, reply.problem);
    return reply.status === 204 ? this.#leave(id) : AWAY;
  }

  /** Only our server's own word counts. */
  #follow(id: string, { reason }: Problem): Step {
    switch (reason?.code) {
      case "player-deleted":
        return this.#leave(id);
      case "player-moved":
        return this.#leave(id, reason.into);
      case "player-full":
        this.#isFull = true;
        return "again";
      case "player-changed":
        return "again";
      default:
        return AWAY;
    }
  }

  #leave(id: string, into?: string): Step {
    this.#link.update((link) =>
      withoutPlayer(into && link.players.includes(id) ? withPlayer(link, into) : link, id),
    );
    return "again";
  }
}
