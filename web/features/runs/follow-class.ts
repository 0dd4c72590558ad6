import { effect, untracked } from "@preact/signals";
import { sameJson } from "../../../shared/json.ts";
import { follow } from "../../navigation/navigation.ts";
import { live } from "../../storage/queries.ts";
import type { RunVisit } from "./visit.ts";

/**
 * Updates a pupil's run when the teacher changes a word, a clue or their name. Returns a function that stops
 * watching.
 */
export function followClass(visit: RunVisit): () => void {
  const stored = live((transaction) => transaction.get("runs", visit.run.peek().id), undefined);
  const stop = effect(() => {
    const [run, shown] = [stored.value, visit.run.peek()];
    // An ending stays until the pupil goes on, which reads the run again.
    const isAtEnding = visit.table.peek()?.session.record.peek().finished;
    if (!run || sameJson([run.list, run.pupil], [shown.list, shown.pupil])) return;
    // Another game needs another board.
    if (run.list.game !== shown.list.game) untracked(follow);
    else if (!isAtEnding) untracked(visit.next);
  });
  return () => {
    stop();
    stored.stop();
  };
}
