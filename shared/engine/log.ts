import { type Failure, fail } from "../api/failure.ts";
import type { Reason } from "../api/reasons.ts";
import { withoutResult } from "./game.ts";
import type { JudgedMove, Move, Replay } from "./model.ts";
import { parseMove } from "./parse.ts";
import { extendAll, failureAt } from "./referee.ts";

export interface Batch {
  /** The position of the first move. Without it, the batch follows the last move of the log. */
  base?: number | undefined;
  moves: Move[];
}

export interface Appended {
  log: Replay;
  /** The moves that the caller has to store, even with a failure, since the moves before a refused one are kept. */
  added: Move[];
  failure?: Failure;
}

function isSpeltAs(stored: JudgedMove, move: Move): boolean {
  const sent: Record<string, unknown> = { ...move };
  const fields = Object.entries(stored);
  return (
    fields.length === Object.keys(sent).length + 1 &&
    fields.every(([name, value]) => name === "result" || sent[name] === value)
  );
}

/** An extra rule on top of the game's own. It returns why a new move is not allowed, if it is not. */
export type Veto = (move: Move) => Reason | undefined;

/** Applies each move of a batch exactly once, however often the batch arrives. */
export function append(log: Replay, { base = log.moves.length, moves }: Batch, veto?: Veto): Appended {
  const count = log.moves.length;
  if (base > count)
    return { log, added: [], failure: fail("conflict", { code: "base-past-end", base, count }) };
  const { puzzle } = log.state;

  const differing = log.moves.slice(base, base + moves.length).findIndex((stored, index) => {
    const sent = moves[index] as Move;
    // The app sends its whole log each time, and normalising all of it again would be most of a move's work.
    if (isSpeltAs(stored, sent)) return false;
    const parsed = parseMove(puzzle, sent);
    return !(parsed.ok && isSpeltAs(stored, parsed.move));
  });
  if (differing >= 0) {
    const failure = fail("conflict", { code: "move-differs", index: differing, position: base + differing });
    return { log, added: [], failure };
  }

  const { log: longer, failure } = extendAll(log, moves.slice(count - base), (input) => {
    const vetoed = veto?.(input);
    return vetoed ? fail("move-refused", vetoed) : parseMove(puzzle, input);
  });
  const index = longer.moves.length - base;
  // Moves that follow the game's last move in the same request are ignored, on a retry as on the first try.
  const isIgnored = failure?.code === "game-over" && index > 0;
  return {
    log: longer,
    added: longer.moves.slice(count).map(withoutResult),
    ...(failure && !isIgnored && { failure: failureAt(index, failure) }),
  };
}
