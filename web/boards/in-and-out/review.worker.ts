import { Coach } from "../../../shared/coach/coach.ts";
import { hasDictionary, loadDictionary } from "../../../shared/coach/dictionary.ts";
import { type ReviewSummary, reviewGame } from "../../../shared/coach/review.ts";
import { DICTIONARY_WIDTH } from "../../../shared/coach/search.ts";
import type { ReviewStep } from "../../../shared/coach/step.ts";
import type { Move, Puzzle } from "../../../shared/engine/model.ts";

/** The page sends the pack: a worker is bundled apart, and would have its own copy of every language. */
export type ReviewRequest = { puzzle: Puzzle<"in-and-out">; moves: Move[]; pack: string[] };
export type ReviewProgress = { step: ReviewStep } | { summary: ReviewSummary };

/** Each step is sent as soon as it is known, so the first shows while the rest are worked out. */
async function sendReview({ puzzle, moves, pack }: ReviewRequest): Promise<void> {
  const wide = hasDictionary(puzzle.language)
    ? new Coach(await loadDictionary(), DICTIONARY_WIDTH)
    : undefined;
  const review = reviewGame(puzzle, moves, { usual: new Coach(pack), wide });
  let next = review.next();
  for (; !next.done; next = review.next()) postMessage({ step: next.value } satisfies ReviewProgress);
  postMessage({ summary: next.value } satisfies ReviewProgress);
  // That frees the search's memory while the review is being read.
  close();
}

// The page hears of an error that is reported, but not of a rejected promise.
addEventListener("message", ({ data }: MessageEvent<ReviewRequest>) => sendReview(data).catch(reportError));
