import { type JudgedMove, type Move, type Puzzle, parseMove, play, type Replay, replay } from "./engine.ts";
import { type Failure, fail } from "./failure.ts";

/** Moves and puzzles are normalised before they are kept, so equal ones are spelled alike. */
export function same<Value extends Move | Puzzle>(one: Value | undefined, other: Value | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function withoutResult({ result: _, ...move }: JudgedMove): Move {
  return move;
}

/** Replays moves that were judged before they were stored, so a refusal means damage or a bug. */
export function restore(puzzle: Puzzle, moves: readonly Move[]): Replay {
  const replayed = replay(puzzle, moves);
  if (!replayed.ok) throw new Error(`A stored game does not replay: ${replayed.detail}`);
  return { state: replayed.state, moves: replayed.moves };
}

export interface Batch {
  /** The position of the first move. Without it, the batch follows the last move of the log. */
  base?: number | undefined;
  moves: readonly Move[];
}

export interface Appended {
  log: Replay;
  /** What the caller has to store, also when there is a failure: moves before a refused one stand. */
  added: Move[];
  failure?: Failure;
}

/** A rule on top of the game's own: why a new move is not allowed here, if it is not. */
export type Veto = (move: Move) => string | undefined;

/** Applies each move of a batch exactly once, however often the batch arrives. */
export function append(log: Replay, { base = log.moves.length, moves }: Batch, veto?: Veto): Appended {
  const stored = log.moves.length;
  if (base > stored) {
    return { log, added: [], failure: fail("conflict", `base is ${base}, but the game has ${stored} moves`) };
  }
  let { state } = log;
  const judged: JudgedMove[] = [];
  let failure: Failure | undefined;
  for (const [index, move] of moves.entries()) {
    const known = log.moves[base + index];
    if (known) {
      const parsed = parseMove(state.puzzle, move);
      if (parsed.ok && same(parsed.move, withoutResult(known))) continue;
      failure = fail("conflict", `moves[${index}] differs from the move stored at position ${base + index}`);
      break;
    }
    // Moves that follow the last move in its own request are ignored, on a retry as on the first try.
    if (state.status !== "playing" && index > 0) break;
    const vetoed = state.status === "playing" && veto?.(move);
    const played = vetoed ? fail("move-refused", vetoed) : play(state, move);
    if (!played.ok) {
      failure = fail(played.code, `moves[${index}]: ${played.detail}`);
      break;
    }
    state = played.state;
    judged.push({ ...played.move, result: played.result });
  }
  return {
    log: { state, moves: log.moves.concat(judged) },
    added: judged.map(withoutResult),
    ...(failure && { failure }),
  };
}
