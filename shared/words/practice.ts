// Decides when a word that went badly is dealt again. It uses no storage, so any record of attempts will do.
import { addDays } from "../dates.ts";
import type { ListGame } from "../lists/list.ts";

/** The days that a word waits: after it has gone badly, and then after it has gone well once. */
const WAITS = [2, 7];

/** One mistake in a Jumble may be a slip of the finger, and In And Out cannot be played without guessing. */
const SLIPS_ALLOWED: Record<ListGame, number> = { "in-and-out": 3, jumble: 1, spell: 0 };

export function wentWell({ game, status, mistakes, hints }: Outcome): boolean {
  return status === "won" && mistakes + hints <= SLIPS_ALLOWED[game];
}

interface Outcome {
  game: ListGame;
  status: "playing" | "won" | "lost";
  mistakes: number;
  hints: number;
}

export interface Attempt {
  word: string;
  date: string;
  wentWell: boolean;
}

export interface WordToPractise<Each extends Attempt> {
  /** The last attempt that went badly. */
  missed: Each;
  /** How often it has gone well since then, when it was due. */
  passes: number;
  due: string;
}

/** Where a word stands after one more attempt. It is undefined if the word needs no practice. */
export function afterAttempt<Each extends Attempt>(
  before: WordToPractise<Each> | undefined,
  attempt: Each,
): WordToPractise<Each> | undefined {
  const waiting = (missed: Each, passes: number): WordToPractise<Each> | undefined => {
    const days = WAITS[passes];
    return days === undefined ? undefined : { missed, passes, due: addDays(attempt.date, days) };
  };
  if (!attempt.wentWell) return waiting(attempt, 0);
  // A word that was seen only yesterday proves little.
  return before && attempt.date >= before.due ? waiting(before.missed, before.passes + 1) : before;
}

/** Takes attempts in the order in which they were made, and gives the words in the order in which they are due. */
export function wordsToPractise<Each extends Attempt>(attempts: Each[]): WordToPractise<Each>[] {
  const words = new Map<string, WordToPractise<Each>>();
  for (const attempt of attempts) {
    const after = afterAttempt(words.get(attempt.word), attempt);
    if (after) words.set(attempt.word, after);
    else words.delete(attempt.word);
  }
  return [...words.values()].sort((one, other) => one.due.localeCompare(other.due));
}
