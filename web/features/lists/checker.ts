// A language's words and spelling check, kept while the editor shows a list in that language.
import { signal } from "@preact/signals";
import { type KnownWords, loadKnownWords } from "../../../shared/lists/known-words.ts";
import type { Verdict } from "../../../shared/lists/speller.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import type { HunspellRequest } from "./hunspell.worker.ts";

/** Batches are small, so that a long list's first warnings show soon. */
const WORDS_AT_ONCE = 25;

export class Checker {
  readonly known = signal<KnownWords | undefined>(undefined);
  readonly verdicts = signal<ReadonlyMap<string, Verdict>>(new Map());
  /** Whether the words or the dictionary failed to download. */
  readonly hasFailed = signal(false);
  #worker: Worker | undefined;
  #isBusy = false;

  constructor(language: Language) {
    loadKnownWords(language).then(
      (known) => {
        this.known.value = known;
      },
      () => this.#fail(),
    );
  }

  /** Checks the next batch of unchecked words, unless one is in progress. Call it again when `verdicts` changes. */
  check(all: readonly string[]): void {
    const known = this.known.value;
    const words = all.filter((word) => !this.verdicts.value.has(word)).slice(0, WORDS_AT_ONCE);
    if (!known || this.#isBusy || words.length === 0) return;
    this.#isBusy = true;
    const { language, common, speller } = known;
    if (speller) this.#keep(words, words.map(speller));
    else if (language !== "en") this.#askHunspell({ language, common, words });
  }

  close(): void {
    this.#worker?.terminate();
  }

  #askHunspell(request: HunspellRequest): void {
    this.#worker ??= new Worker(new URL("./hunspell.worker.ts", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }: MessageEvent<Verdict[]>) => this.#keep(request.words, data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#fail();
    };
    this.#worker.postMessage(request);
  }

  #keep(words: string[], answers: Verdict[]): void {
    const added = answers.map((verdict, index) => [words[index] as string, verdict] as const);
    this.#isBusy = false;
    this.verdicts.value = new Map([...this.verdicts.value, ...added]);
  }

  #fail(): void {
    this.hasFailed.value = true;
  }
}
