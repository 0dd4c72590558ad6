import { type ReviewSummary, reviewGame } from "../../../shared/coach/review.ts";
import type { ReviewStep } from "../../../shared/coach/step.ts";
import type { Move, Puzzle } from "../../../shared/engine/model.ts";

/** The page sends the pack: a worker is bundled apart, and would have its own copy of every language. */
export type ReviewRequest = { puzzle: Puzzle<"in-and-out">; moves: Move[]; pack: string[] };
export type ReviewProgress = { step: ReviewStep } | { summary: ReviewSummary };

// Each step is sent as soon as it is known, so the first shows while the rest are worked out.
addEventListener("message", ({ data }: MessageEvent<ReviewRequest>) => {
  const review = reviewGame(data.puzzle, data.moves, data.pack);
  let next = review.next();
  for (; !next.done; next = review.next()) postMessage({ step: next.value } satisfies ReviewProgress);
  postMessage({ summary: next.value } satisfies ReviewProgress);
});
