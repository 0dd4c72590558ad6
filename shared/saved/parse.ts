import { fail, type Result } from "../api/failure.ts";
import type { Reason } from "../api/reasons.ts";
import { isDate } from "../dates.ts";
import { ID_PATTERN, withoutResult } from "../engine/game.ts";
import type { Move, Puzzle } from "../engine/model.ts";
import { makePuzzle, replay } from "../engine/parse.ts";
import { LEVELS } from "../engine/rules.ts";
import { type Fields, isObject, misfit } from "../engine/shape.ts";
import { MAX_SECONDS, type SavedGame, SOURCES, savedFields } from "./game.ts";
import { parseMoment } from "./moment.ts";

type Details = Omit<SavedGame, "puzzle" | "moves">;

const MOMENT: Fields = { date: "string", at: "string" };
const DETAILS: Fields = {
  id: "string",
  source: new Set(SOURCES),
  "date?": "string",
  "level?": new Set(LEVELS),
  started: MOMENT,
  "finished?": MOMENT,
  "seconds?": "integer",
  "forkOf?": "string",
};

/** A puzzle that was whole when it was written down, so nothing in it may be left to chance now. */
export function parseWholePuzzle(input: unknown): Result<{ puzzle: Puzzle }> {
  let incomplete = false;
  const made = makePuzzle(input, () => {
    incomplete = true;
    return 0;
  });
  return incomplete ? fail("invalid-request", { code: "scramble-missing" }) : made;
}

/** Checks everything, down to replaying the moves. */
export function parseSavedGame(input: unknown): Result<{ game: SavedGame }> {
  if (!isObject(input))
    return fail("invalid-request", { code: "wrong-type", path: "game", wanted: "object" });
  const { puzzle: givenPuzzle, moves: givenMoves, ...rest } = input;
  const details = rest as Details;
  const problem = misfit(DETAILS, rest, "game") ?? checkDetails(details);
  if (problem) return fail("invalid-request", problem);
  const started = parseMoment(details.started);
  const finished = details.finished && parseMoment(details.finished);
  if (!started || (details.finished && !finished)) return fail("invalid-request", { code: "bad-game-time" });
  const made = parseWholePuzzle(givenPuzzle);
  if (!made.ok) return made;
  if (!Array.isArray(givenMoves))
    return fail("invalid-request", { code: "wrong-type", path: "game.moves", wanted: "list" });
  const replayed = replay(made.puzzle, givenMoves as Move[]);
  if (!replayed.ok) return replayed;
  const over = replayed.state.status !== "playing";
  if (over !== (finished !== undefined)) return fail("invalid-request", { code: "finish-disagrees" });
  const moves = replayed.moves.map(withoutResult);
  return { ok: true, game: savedFields({ ...details, started, finished, puzzle: made.puzzle, moves }) };
}

function checkDetails({ id, forkOf = id, source, date, seconds = 0 }: Details): Reason | undefined {
  if (!ID_PATTERN.test(id) || !ID_PATTERN.test(forkOf)) return { code: "bad-game-id" };
  if ((source === "daily") !== (date !== undefined)) return { code: "stray-game-date" };
  if (date !== undefined && !isDate(date)) return { code: "bad-game-date" };
  return seconds < 0 || seconds > MAX_SECONDS ? { code: "bad-game-seconds", max: MAX_SECONDS } : undefined;
}
