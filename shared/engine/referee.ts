// Judges moves by their game's rules, and adds what all games share: giving up, hints and the limit on moves.
// A move has to be normalised already. The app's controls make it so, and `parse.ts` does for moves from outside.
import { type Failure, fail, type Result, trusted } from "../api/failure.ts";
import { rulesOf } from "../games/registry.ts";
import { HINT_RESULTS, isHint, refuseHint, timesAsked } from "./hints.ts";
import type { Hint, JudgedMove, MeaningOf, Move, Puzzle, Replay, ResultCode, State, View } from "./model.ts";

export const MAX_MOVES = 5000;

export function start(puzzle: Puzzle): State {
  return { puzzle, status: "playing", moveCount: 0, hints: [], position: rulesOf(puzzle.game).start(puzzle) };
}

/** A refusal costs nothing: the caller keeps the state it had. */
export function judge(state: State, move: Move): Result<{ state: State; move: Move; result: ResultCode }> {
  const { puzzle, status } = state;
  if (status !== "playing") return fail("game-over", { code: "game-over", status });
  const moveCount = state.moveCount + 1;
  if ("action" in move && move.action === "give-up")
    return { ok: true, move, result: "gave-up", state: { ...state, moveCount, status: "lost" } };
  if (moveCount > MAX_MOVES) return fail("move-refused", { code: "move-limit", max: MAX_MOVES });
  const rules = rulesOf(puzzle.game);
  const played = isHint(move) ? playHint(state, move) : rules.play(state.position, move, puzzle);
  if (!played.ok) return played;
  const { position, result } = played;
  const hints = isHint(move) ? [...state.hints, move] : state.hints;
  return {
    ok: true,
    move,
    result,
    state: { puzzle, position, moveCount, hints, status: rules.status(position, puzzle) },
  };
}

function playHint(state: State, hint: Hint): Result<{ position: State["position"]; result: ResultCode }> {
  const { puzzle, position, hints } = state;
  const refusal = refuseHint(puzzle.game, view(state), hints, hint);
  if (refusal) return fail("move-refused", refusal);
  const { reveal, ownHints } = rulesOf(puzzle.game);
  const next =
    hint.action === "reveal"
      ? reveal(position, hint, puzzle)
      : (ownHints?.noteClue(position, puzzle) ?? position);
  return { ok: true, position: next, result: HINT_RESULTS[hint.action] };
}

/**
 * Returns what the player may see. A clue's text is the puzzle's own, else what `meaningOf` gives for the word, else
 * `null`.
 */
export function view({ puzzle, position, hints }: State, meaningOf?: MeaningOf): View {
  return rulesOf(puzzle.game).view(position, puzzle, ({ word, clue }, target) =>
    timesAsked(hints, { action: "clue", ...target }) > 0 ? { clue: clue ?? meaningOf?.(word) ?? null } : {},
  );
}

/** Plays a move, and gives a new log that ends with it. */
export function extend(log: Replay, input: Move): Result<{ log: Replay; move: Move }> {
  const played = judge(log.state, input);
  if (!played.ok) return played;
  const { state, move, result } = played;
  return { ok: true, move, log: { state, moves: [...log.moves, { ...move, result }] } };
}

/** Checks and normalises a move that comes from outside, before the rules see it. */
export type Admit = (input: Move) => Result<{ move: Move }>;

/** Plays moves until one is refused. The moves before it are kept, so the log's length tells which one it was. */
export function extendAll(
  log: Replay,
  inputs: readonly Move[],
  admit?: Admit,
): { log: Replay; failure?: Failure } {
  let { state } = log;
  const moves: JudgedMove[] = [...log.moves];
  for (const input of inputs) {
    const admitted =
      admit && state.status === "playing" ? admit(input) : ({ ok: true, move: input } as const);
    // Calling `extend` here would copy the whole log for each move.
    const played = admitted.ok ? judge(state, admitted.move) : admitted;
    if (!played.ok) return { log: { state, moves }, failure: played };
    state = played.state;
    moves.push({ ...played.move, result: played.result });
  }
  return { log: { state, moves } };
}

export function failureAt(index: number, { code, reason }: Failure): Failure {
  return fail(code, { code: "in-move", index, cause: reason });
}

export function judgeAll(puzzle: Puzzle, moves: readonly Move[], admit?: Admit): Result<Replay> {
  const { log, failure } = extendAll({ state: start(puzzle), moves: [] }, moves, admit);
  return failure ? failureAt(log.moves.length, failure) : { ok: true, ...log };
}

/** Replays moves that were judged before they were stored, so a refusal means damage or a bug. */
export function restore(puzzle: Puzzle, moves: readonly Move[]): Replay {
  const replayed = trusted(judgeAll(puzzle, moves));
  return { state: replayed.state, moves: replayed.moves };
}
