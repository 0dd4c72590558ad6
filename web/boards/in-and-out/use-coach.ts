import { useEffect, useState } from "preact/hooks";
import { coachsPack } from "../../../shared/coach/pack.ts";
import type { ReviewSummary } from "../../../shared/coach/review.ts";
import type { ReviewStep } from "../../../shared/coach/step.ts";
import { withoutResult } from "../../../shared/engine/game.ts";
import type { JudgedMove, Puzzle } from "../../../shared/engine/model.ts";
import type { ReviewProgress, ReviewRequest } from "./review.worker.ts";

export interface Coaching {
  steps: ReviewStep[];
  summary?: ReviewSummary;
  failed?: true;
}

/** Works out a finished game's review off the main thread. */
export function useCoach(puzzle: Puzzle<"in-and-out">, moves: JudgedMove[]): Coaching {
  const [coaching, setCoaching] = useState<Coaching>({ steps: [] });
  useEffect(() => {
    const worker = new Worker(new URL("./review.worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<ReviewProgress>) =>
      setCoaching((known) =>
        "step" in data ? { steps: [...known.steps, data.step] } : { ...known, ...data },
      );
    const fail = (): void => setCoaching((known) => ({ ...known, failed: true }));
    worker.onerror = (event) => {
      event.preventDefault();
      fail();
    };
    coachsPack(puzzle.language).then(
      (pack) => worker.postMessage({ puzzle, moves: moves.map(withoutResult), pack } satisfies ReviewRequest),
      fail,
    );
    return () => worker.terminate();
  }, []);
  return coaching;
}
