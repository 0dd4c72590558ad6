import { fold, LANGUAGES } from "./alphabets.ts";
import { fail, type Result } from "./failure.ts";
import { HINT_RESULTS, isHint, refuseHint, timesAsked } from "./hints.ts";
import { type Random, seededRandom } from "./random.ts";
import { GAME_NAMES, type GameName, isGameName, rulesOf, type TypesOf } from "./registry.ts";
import type { Status } from "./rules.ts";
import { type Fields, isObject, misfit } from "./shape.ts";

export const MAX_MOVES = 5000;

export type Puzzle<Name extends GameName = GameName> = TypesOf<Name>["puzzle"];
export type View<Name extends GameName = GameName> = TypesOf<Name>["view"];
export type Target<Name extends GameName = GameName> = TypesOf<Name>["target"];
export type Hint<Name extends GameName = GameName> = { action: "clue" | "reveal" } & Target<Name>;
export type Move<Name extends GameName = GameName> =
  TypesOf<Name>["move"] | Hint<Name> | { action: "give-up" };
export type ResultCode<Name extends GameName = GameName> =
  TypesOf<Name>["result"] | "clue" | "revealed" | "gave-up";
/** Looks a word up for its clue. A clue's text is no part of the rules, so a log outlives any dictionary. */
export type MeaningOf = (word: string) => string | undefined;
export type JudgedMove<Name extends GameName = GameName> = Move<Name> & { result: ResultCode<Name> };

/** Never stored: it is the replay of a puzzle's moves. It holds the secret, so show players its `view`. */
export interface State {
  readonly puzzle: Puzzle;
  readonly status: Status;
  readonly moveCount: number;
  readonly hints: readonly Hint[];
  readonly position: TypesOf["position"];
}

export function puzzleShape(game: GameName): Fields {
  return { game: new Set([game]), "language?": new Set(LANGUAGES), ...rulesOf(game).shapes.puzzle };
}

export const ACTIONS = ["give-up", "clue", "reveal"] as const;

function shapeFor(game: GameName, input: unknown): Fields {
  const { move, target } = rulesOf(game).shapes;
  if (!isObject(input) || !("action" in input)) return move;
  // An unknown action keeps its row, so that the refusal is about the action.
  return { action: new Set(ACTIONS), ...(input.action !== "give-up" && target) };
}

/** Checks and normalises a puzzle. Without `random`, a missing scramble is the same one every time. */
export function makePuzzle(input: unknown, random?: Random): Result<{ puzzle: Puzzle }> {
  if (!isObject(input) || !isGameName(input.game)) {
    return fail("invalid-request", `puzzle.game must be one of ${GAME_NAMES.join(", ")}`);
  }
  const problem = misfit(puzzleShape(input.game), input, "puzzle");
  if (problem) return fail("invalid-request", problem);
  return rulesOf(input.game).makePuzzle(
    input as TypesOf["input"],
    random ?? seededRandom(JSON.stringify(input)),
  );
}

export function start(puzzle: Puzzle): State {
  return { puzzle, status: "playing", moveCount: 0, hints: [], position: rulesOf(puzzle.game).start(puzzle) };
}

/** The one spelling of a move, fields in a fixed order and letters folded, so that logs can be compared. */
export function parseMove(
  { game, language }: Pick<Puzzle, "game" | "language">,
  input: unknown,
): Result<{ move: Move }> {
  const shape = shapeFor(game, input);
  const problem = misfit(shape, input, "move");
  if (problem) return fail("move-refused", problem);
  const fields = Object.keys(shape).map((name) => {
    const value = (input as Record<string, unknown>)[name];
    return [name, typeof value === "string" ? fold(value, language) : value];
  });
  return { ok: true, move: Object.fromEntries(fields) };
}

/** A refusal costs nothing: the caller keeps the state it had. `move` comes back normalised. */
export function play(state: State, input: Move): Result<{ state: State; move: Move; result: ResultCode }> {
  const { puzzle, status } = state;
  if (status !== "playing") return fail("game-over", `The game is over: it was ${status}`);
  const parsed = parseMove(puzzle, input);
  if (!parsed.ok) return parsed;
  const { move } = parsed;
  const moveCount = state.moveCount + 1;
  if ("action" in move && move.action === "give-up")
    return { ok: true, move, result: "gave-up", state: { ...state, moveCount, status: "lost" } };
  if (moveCount > MAX_MOVES)
    return fail("move-refused", `After ${MAX_MOVES} moves only giving up is accepted`);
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
  const next = hint.action === "reveal" ? rulesOf(puzzle.game).reveal(position, hint, puzzle) : position;
  return { ok: true, position: next, result: HINT_RESULTS[hint.action] };
}

/** A clue is the puzzle's own, else the meaning of an English word, else `null`. */
export function view({ puzzle, position, hints }: State, meaningOf?: MeaningOf): View {
  return rulesOf(puzzle.game).view(position, puzzle, ({ word, clue }, target) =>
    timesAsked(hints, { action: "clue", ...target }) > 0
      ? { clue: clue ?? (puzzle.language === "en" ? meaningOf?.(word) : undefined) ?? null }
      : {},
  );
}

/** A game played up to its last move. */
export interface Replay {
  state: State;
  moves: JudgedMove[];
}

export function replay(puzzle: Puzzle, moves: readonly Move[]): Result<Replay> {
  let state = start(puzzle);
  const judged: JudgedMove[] = [];
  for (const move of moves) {
    const played = play(state, move);
    if (!played.ok) return fail(played.code, `moves[${judged.length}]: ${played.detail}`);
    state = played.state;
    judged.push({ ...played.move, result: played.result });
  }
  return { ok: true, state, moves: judged };
}
