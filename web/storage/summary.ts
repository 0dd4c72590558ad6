import type { Puzzle } from "../../shared/engine/model.ts";
import type { GameName } from "../../shared/games/registry.ts";
import { rulesOf } from "../../shared/games/registry.ts";
import type { Language } from "../../shared/words/alphabets.ts";
import type { Change, Library } from "./library.ts";
import { countGames, getGames, pagesOf } from "./reads.ts";
import type { GameRecord } from "./record.ts";
import { outcomeOf, type Stats, statsOf, type Totals, withGame } from "./stats.ts";
import type { Store } from "./stored.ts";

interface Digest {
  /** How many records it has seen. Another number in the library means that it has missed some. */
  count: number;
  /** The solution of every puzzle that the device has had. */
  had: string[];
  /** Of the settled games, by `kindOf`. */
  totals: Partial<Record<string, Totals>>;
  /** The ids of the games that are neither settled nor dailies, which are read when they are needed. */
  loose: string[];
}

export interface StoredSummary {
  format: 1;
  digest?: Digest | undefined;
}

/** Each language has its own stats. */
function kindOf({ game, language }: Pick<Puzzle, "game" | "language">): string {
  return language === "en" ? game : `${language}/${game}`;
}

/** Whether it counts by itself and for good. A daily has rivals, and a game from a link may prove to be a daily. */
function isSettled({ finished, date, forkOf, source }: GameRecord): boolean {
  return finished !== undefined && !date && !forkOf && source !== "link";
}

function withRecords(
  library: Library,
  digest: Digest,
  created: GameRecord[],
  changed: GameRecord[] = [],
): Digest {
  const loose = new Set([...digest.loose, ...created.map(({ id }) => id)]);
  // One that was lost with a tab's memory has been counted already.
  const count = digest.count + loose.size - digest.loose.length;
  const totals = { ...digest.totals };
  for (const record of [...created, ...changed]) {
    // It may yet be lost with its tab, and the summary would outlast it.
    if (library.isInMemory(record.id)) continue;
    const kind = kindOf(record.puzzle);
    if (record.date) loose.delete(record.id);
    else if (isSettled(record) && loose.delete(record.id))
      totals[kind] = withGame(totals[kind], outcomeOf(record));
  }
  const solutions = created.map(({ puzzle }) => rulesOf(puzzle.game).solution(puzzle));
  return {
    count,
    had: [...new Set([...digest.had, ...solutions])],
    totals,
    loose: [...loose],
  };
}

/**
 * What stats and dealing need of the history, kept up as games are written, so that neither reads all of it.
 * It is only a cache: when it is missing or out of step, the history is read once to make it again.
 */
export class Summary {
  readonly #library: Library;
  readonly #stored: Store<StoredSummary>;
  #remaking: { done: Promise<Digest>; meanwhile: Change[] } | undefined;

  constructor(library: Library, stored: Store<StoredSummary>) {
    this.#library = library;
    this.#stored = stored;
  }

  /** Has to be given every change that this tab makes. */
  take(change: Change): void {
    const { created, written, rewrites } = change;
    if (!rewrites && created.length === 0 && !written.some(isSettled)) return;
    if (this.#remaking) this.#remaking.meanwhile.push(change);
    // The line that has gone may have been added up.
    else
      this.#update((digest) => (rewrites ? undefined : withRecords(this.#library, digest, created, written)));
  }

  /** Counting takes longer the longer the history, so dealing does not wait for a `check`. */
  async had(): Promise<Set<string>> {
    await this.#library.settled();
    return new Set((this.#stored.peek().digest ?? (await this.#remake())).had);
  }

  async stats(game: GameName, today: string, language: Language = "en"): Promise<Stats> {
    const kind = kindOf({ game, language });
    const { digest, loose } = await this.check();
    // An earlier build finishes games without a word to the summary.
    this.#update((latest) => withRecords(this.#library, latest, [], loose));
    // A settled game counts with its forks, so it comes out of the totals again.
    const parentIds = new Set(loose.flatMap(({ forkOf }) => forkOf ?? []));
    const parents = await getGames(
      this.#library,
      [...parentIds].filter((id) => !digest.loose.includes(id)),
    );
    const earlier = parents
      .filter((parent) => kindOf(parent.puzzle) === kind && isSettled(parent))
      .reduce((totals, parent) => withGame(totals, outcomeOf(parent), -1), digest.totals[kind]);
    const dailies = await this.#library.find({ game, language, from: "0000-01-01", to: "9999-12-31" });
    return statsOf(
      [...loose, ...parents, ...dailies].filter(({ puzzle }) => kindOf(puzzle) === kind),
      game,
      today,
      earlier,
    );
  }

  /** Gives a digest that is in step with the library, and its loose games. */
  async check(): Promise<{ digest: Digest; loose: GameRecord[] }> {
    const count = await countGames(this.#library);
    let { digest } = this.#stored.peek();
    let loose = await getGames(this.#library, digest?.loose ?? []);
    if (digest?.count !== count || loose.length < digest.loose.length) {
      digest = await this.#remake();
      loose = await getGames(this.#library, digest.loose);
    }
    return { digest, loose };
  }

  #update(change: (digest: Digest) => Digest | undefined): void {
    this.#stored.update((stored) => ({ ...stored, digest: stored.digest && change(stored.digest) }));
  }

  #remake(): Promise<Digest> {
    const meanwhile: Change[] = [];
    this.#remaking ??= {
      meanwhile,
      done: this.#readHistory(meanwhile).finally(() => {
        this.#remaking = undefined;
      }),
    };
    return this.#remaking.done;
  }

  async #readHistory(meanwhile: Change[]): Promise<Digest> {
    // The old one hears of no change from here on, so it must not be left if this fails.
    this.#update(() => undefined);
    let digest: Digest = { count: 0, had: [], totals: {}, loose: [] };
    const seen = new Set<string>();
    const add = (records: GameRecord[]): void => {
      const unseen = records.filter(({ id }) => !seen.has(id));
      for (const { id } of unseen) seen.add(id);
      digest = withRecords(this.#library, digest, unseen, records);
    };
    for await (const page of pagesOf(this.#library)) add(page);
    const changes = meanwhile.splice(0);
    if (changes.some(({ rewrites }) => rewrites)) return this.#readHistory(meanwhile);
    for (const { written } of changes) add(written);
    this.#stored.update((stored) => ({ ...stored, digest }));
    return digest;
  }
}
