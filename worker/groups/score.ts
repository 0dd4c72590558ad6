import type { ResultInput } from "../../shared/api/operations.ts";
import { excerpt } from "../../shared/api/quote.ts";
import type { Reason } from "../../shared/api/reasons.ts";
import { addDays, dateAt, isDate } from "../../shared/dates.ts";
import { countMistakes } from "../../shared/engine/game.ts";
import type { Puzzle } from "../../shared/engine/model.ts";
import { makePuzzle, replay } from "../../shared/engine/parse.ts";
import { view } from "../../shared/engine/referee.ts";
import type { GameName } from "../../shared/games/registry.ts";
import type { WordList } from "../../shared/lists/list.ts";
import { LATE_DAYS, pointsOf } from "../../shared/people/group.ts";
import { parseMoment } from "../../shared/saved/parse.ts";
import type { Language } from "../../shared/words/alphabets.ts";
import { checkDaily } from "../games/check-daily.ts";
import { orThrow, ProblemError } from "../http/problem.ts";
import type { StoredScore } from "./first-finish.ts";

export interface ScoredDaily {
  date: string;
  game: GameName;
  score: StoredScore;
}

export interface ScoredWord {
  word: string;
  score: StoredScore;
}

function refuse(reason: Reason): never {
  throw new ProblemError("invalid-request", reason);
}

/** In the group's language unless it says otherwise: the letters alone would take the Spanish "casa" for English. */
function puzzleOf({ puzzle }: ResultInput, language: Language): Puzzle {
  return orThrow(makePuzzle(Object.assign({ language }, puzzle))).puzzle;
}

function scoreOf(puzzle: Puzzle, { moves: given, seconds, finished }: ResultInput): StoredScore {
  const finishedAt = finished && parseMoment(finished)?.at;
  if (finished && !finishedAt)
    throw new ProblemError("invalid-request", "finished must have a date, and an instant with its zone");
  const { state, moves } = orThrow(replay(puzzle, given));
  if (state.status === "playing") refuse({ code: "result-unfinished" });
  const counts = {
    status: state.status,
    mistakes: countMistakes(puzzle.game, moves),
    hints: state.hints.length,
    ...(seconds !== undefined && { seconds }),
  };
  const shown = view(state);
  const earned =
    "climbed" in shown
      ? { points: 0, height: shown.climbed.length, steps: shown.steps, lives: shown.lives }
      : { points: pointsOf(counts) };
  return { ...counts, ...earned, ...(finishedAt && { finishedAt }) };
}

/** Throws a 400 that names the first result that is refused. */
async function scoreEach<Scored>(
  results: ResultInput[],
  score: (result: ResultInput) => Scored | Promise<Scored>,
): Promise<Scored[]> {
  const scored: Scored[] = [];
  try {
    for (const result of results) scored.push(await score(result));
    return scored;
  } catch (error) {
    if (!(error instanceof ProblemError && error.problem.reason)) throw error;
    const { code, reason: cause } = error.problem;
    const reason: Reason = { code: "in-result", index: scored.length, cause };
    throw new ProblemError(code === "invalid-date" ? code : "invalid-request", reason);
  }
}

/** Each has to be a finished daily of the last days, in the group's language. */
export function scoreDailies(
  results: ResultInput[],
  language: Language,
  now: number,
): Promise<ScoredDaily[]> {
  return scoreEach(results, async (result) => {
    const puzzle = puzzleOf(result, language);
    const { date } = result;
    if (date === undefined) refuse({ code: "missing", path: "date" });
    if (puzzle.language !== language)
      refuse({ code: "not-one-of", path: "puzzle.language", choices: [language] });
    await checkDaily(puzzle, date);
    if (date < addDays(dateAt(now, 0), -LATE_DAYS))
      throw new ProblemError("invalid-date", { code: "result-too-late", date, days: LATE_DAYS });
    return { date, game: puzzle.game, score: scoreOf(puzzle, result) };
  });
}

/** Each has to be a finished game of one of the list's words. Its scramble and its clue are the player's own affair. */
export function scoreWords(
  results: ResultInput[],
  { game, language, entries }: WordList,
): Promise<ScoredWord[]> {
  const words = new Set(entries.map(({ word }) => word));
  return scoreEach(results, (result) => {
    const puzzle = puzzleOf(result, language);
    if (puzzle.game !== game || puzzle.language !== language || !words.has(puzzle.word))
      refuse({ code: "not-in-list" });
    // The reply may be dated by it.
    if (result.date !== undefined && !isDate(result.date))
      throw new ProblemError("invalid-date", { code: "not-a-date", text: excerpt(result.date) });
    return { word: puzzle.word, score: scoreOf(puzzle, result) };
  });
}
