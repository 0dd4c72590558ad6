import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import { addressOf, COUNTDOWN_SECONDS, goesOn } from "../../../shared/people/race.ts";
import { noteRace } from "../../session/last-race.ts";
import { withdrawUnplayed } from "../../session/unplayed.ts";
import { lastRace } from "../../storage/queries.ts";
import { RoundVisit } from "./round-visit.ts";

/** One race as this tab shows it. A party keeps one address while this moves from round to round. */
export class RaceVisit {
  readonly round: Signal<RoundVisit>;
  /** The next round or the rematch. It is opened early, so that switching to it is instant. */
  readonly sequel = signal<RoundVisit | undefined>(undefined);
  readonly table = computed(() => this.round.value.table.value);
  readonly race = computed(() => this.round.value.live.snapshot.value);

  readonly #stops: (() => void)[];

  constructor(id: string) {
    const { round: last = id } = lastRace.value;
    this.round = signal(new RoundVisit(addressOf(last).base === addressOf(id).base ? last : id));
    const stage = computed(() => {
      const { isIn } = this.round.value;
      return `${this.race.value?.id} ${this.race.value?.status} ${isIn.value} ${this.#isGone}`;
    });
    this.#stops = [
      computed(() => this.race.value?.latest ?? this.race.value?.next).subscribe((next) => {
        this.sequel.peek()?.close();
        this.sequel.value = next ? new RoundVisit(next) : undefined;
      }),
      effect(() => {
        const race = this.race.value;
        const sequel = this.sequel.value;
        if (!race?.party || !sequel?.live.snapshot.value) return undefined;
        const wait = this.round.peek().live.millisecondsUntil(race.nextAt) - COUNTDOWN_SECONDS * 1000;
        const timer = setTimeout(() => untracked(() => this.#goOn(sequel)), race.latest ? 0 : wait);
        return () => clearTimeout(timer);
      }),
      stage.subscribe(() => this.#remember()),
    ];
  }

  close(): void {
    this.#remember();
    for (const stop of this.#stops) stop();
    this.round.peek().close();
    this.sequel.peek()?.close();
  }

  get #isGone(): boolean {
    return this.round.value.live.connection.value === "gone";
  }

  #goOn(sequel: RoundVisit): void {
    this.round.peek().close();
    withdrawUnplayed();
    batch(() => {
      this.sequel.value = undefined;
      this.round.value = sequel;
    });
  }

  #remember(): void {
    const { id, isIn, isLeaving } = this.round.peek();
    const race = this.race.peek();
    if (this.#isGone) void noteRace(id, false);
    else if (race) void noteRace(id, isIn.peek() && !isLeaving && goesOn(race));
  }
}
