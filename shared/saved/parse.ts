import { fail, type Result } from "../api/failure.ts";
import type { Reason } from "../api/reasons.ts";
import { isDate, type Moment } from "../dates.ts";
import { ID_PATTERN, withoutResult } from "../engine/game.ts";
import type { Move, Puzzle } from "../engine/model.ts";
import { makePuzzle, replay } from "../engine/parse.ts";
import { LEVELS } from "../engine/rules.ts";
import { type Fields, isObject, misfit } from "../engine/shape.ts";
import { MAX_SECONDS, type SavedGame, SOURCES, savedFields } from "./game.ts";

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

/**
 * Parses a puzzle from a link or a saved game. It must be complete, since a scramble made up now would differ from
 * the one that was played.
 */
export function parseWholePuzzle(input: unknown): Result<{ puzzle: Puzzle }> {
  let incomplete = false;
  const made = makePuzzle(input, () => {
    incomplete = true;
    return 0;
  });
  return incomplete ? fail("invalid-request", { code: "scramble-missing" }) : made;
}

/** Checks every field of a saved game, and replays its moves. */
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

/** Gives a moment's instant its canonical form in UTC, because moments are ordered by comparing text. */
export function parseMoment({ date, at }: Moment): Moment | undefined {
  const instant = new Date(parseInstant(at));
  // A zone can push an instant out of the four-digit years, and then it could not be read back.
  const year = instant.getUTCFullYear();
  return isDate(date) && year >= 0 && year <= 9999 ? { date, at: instant.toISOString() } : undefined;
}

/** Tools that rewrite JSON may respell an instant. Any ISO 8601 form that names its zone is still that instant. */
function parseInstant(text: string): number {
  const parts = /^(\d{4}-\d\d-\d\d)[T ]([\d:.]+)(?:Z|([+-]\d\d):?(\d\d))$/.exec(text);
  const [, day = "", time, hours = "+00", minutes = "00"] = parts ?? [];
  return isDate(day) ? Date.parse(`${day}T${time}${hours}:${minutes}`) : Number.NaN;
}
