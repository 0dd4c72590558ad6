import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Reason } from "../../../shared/api/reasons.ts";
import type { RowWord } from "../../../shared/games/riddle/circles.ts";
import { loadRowWords } from "../../../shared/games/riddle/maker.ts";
import type { Entry } from "../../../shared/lists/list.ts";
import { seededRandom } from "../../../shared/random.ts";
import { type MadeGame, type MadePuzzle, parseMadePuzzle } from "../../../shared/saved/puzzle.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import { makePath } from "../../navigation/links.ts";
import { address, settle } from "../../navigation/navigation.ts";
import { keepLanguage } from "../../offline/keep-language.ts";
import { randomId } from "../../session/new-game.ts";
import { database, writeIfPossible } from "../../storage/device.ts";
import { PUZZLES } from "../../storage/made.ts";
import { wordLanguage } from "../../storage/preferences.ts";
import { DRAFTS, type Draft, draftOf, keyOf } from "./draft.ts";
import { withNewRows, withRowReplaced } from "./rows.ts";
import { readEntry } from "./word-entry.ts";

/** Whether one puzzle is an edit of the other, which is so if they share their solution, or their question or clue. */
function isRevision(one: MadePuzzle, other: MadePuzzle): boolean {
  const partsOf = (puzzle: MadePuzzle): (string | undefined)[] =>
    puzzle.game === "riddle" ? [puzzle.answer, puzzle.question] : [puzzle.word, puzzle.clue];
  return partsOf(one).some((part, index) => part && part === partsOf(other)[index]);
}

/** One puzzle in the maker. */
export class Making {
  readonly draft: Signal<Draft>;
  /** Why the answer has no rows. */
  readonly trouble = signal<Reason | "no words" | undefined>(undefined);
  /** Set once the maker has tried to finish, after which an empty field is an error. */
  readonly isChecked = signal(false);
  /** The word seeds its scramble, so that its link stays the same. */
  readonly entry = computed(() =>
    readEntry(this.draft.value, seededRandom(this.draft.value.word.toLowerCase())),
  );
  readonly puzzle = computed(() => {
    const { game, language, question, solution, rows } = this.draft.value;
    const parsed = parseMadePuzzle(
      game === "riddle" ? { game, language, question, answer: solution, rows } : this.entry.value.puzzle,
    );
    return parsed.ok ? parsed.puzzle : undefined;
  });

  readonly #words = new Map<Language, RowWord[]>();
  #from: MadePuzzle | undefined;

  private constructor(from: MadePuzzle | undefined, draft: Draft) {
    this.#from = from;
    this.draft = signal(draft);
    void this.#loadWords();
  }

  /** A puzzle can be made and shared while the database cannot be read. */
  static async open(from?: MadePuzzle): Promise<Making> {
    const stored = await database
      .read((transaction) => DRAFTS.read(transaction, keyOf(from)))
      .catch(() => undefined);
    return new Making(from, stored ?? draftOf(from, wordLanguage.peek()));
  }

  set(change: Partial<Draft>): void {
    const draft = { ...this.draft.peek(), ...change };
    const from = this.#from;
    this.draft.value = draft;
    void writeIfPossible((transaction) => DRAFTS.put(transaction, keyOf(from), draft));
  }

  setGame(game: MadeGame): void {
    this.set({ game });
    this.isChecked.value = false;
    void this.#loadWords();
  }

  /** Applies a change that the rows depend on, and generates them again. */
  setAndRefill(change: Partial<Draft>): void {
    const before = this.draft.peek();
    const isTranslated = (change.language ?? before.language) !== before.language;
    batch(() => {
      this.set({ ...(isTranslated && { own: [], list: undefined }), ...change, rows: [], swapped: [] });
      this.#fill();
    });
    void this.#loadWords();
  }

  /** Returns the reason if the row cannot be replaced. */
  replaceRow(index: number, entry?: Entry): Reason | "no words" | undefined {
    const words = this.#words.get(this.draft.peek().language);
    if (!words) return "no words";
    const made = withRowReplaced(this.draft.peek(), words, index, entry);
    if (made.ok) this.set(made.draft);
    return made.ok ? undefined : made.reason;
  }

  /**
   * Saves the puzzle, and returns whether there was room. The address then names this puzzle, so `/make`
   * starts a new one.
   */
  async keep(puzzle: MadePuzzle): Promise<boolean> {
    const [from, shown] = [this.#from, address.peek()];
    const saved = { id: randomId(), made: new Date().toISOString(), puzzle };
    const hadRoom = await database.write(async (transaction) => {
      const replaced = from && isRevision(from, puzzle) ? from : undefined;
      if (!(await PUZZLES.keep(transaction, saved, replaced))) return false;
      await DRAFTS.put(transaction, keyOf(from));
      return true;
    });
    if (hadRoom && address.peek() === shown) {
      this.#from = puzzle;
      settle(makePath(puzzle));
    }
    return hadRoom;
  }

  #fill(): void {
    const draft = this.draft.peek();
    if (draft.rows.length > 0) return;
    const words = this.#words.get(draft.language);
    const made = words && /\p{L}|\d/u.test(draft.answer) ? withNewRows(draft, words) : undefined;
    if (made?.ok) this.set(made.draft);
    const reason = made?.ok === false ? made.reason : undefined;
    // The error shows under the answer field, so the wrapper that names that field is removed.
    this.trouble.value = reason?.code === "in-answer" ? reason.cause : reason;
  }

  async #loadWords(): Promise<void> {
    const { game, language } = this.draft.peek();
    if (game !== "riddle" || this.#words.has(language)) return;
    const words = await loadRowWords(language).catch(() => undefined);
    if (words) {
      this.#words.set(language, words);
      keepLanguage(language).catch(() => {});
    }
    if (language !== this.draft.peek().language) return;
    if (words) this.#fill();
    else this.trouble.value = "no words";
  }
}
