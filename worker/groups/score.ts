import type { ResultInput } from "../../shared/api/operations.ts";
import type { Reason } from "../../shared/api/reasons.ts";
import { addDays, dateAt } from "../../shared/dates.ts";
import { countMistakes } from "../../shared/engine/game.ts";
import type { Puzzle } from "../../shared/engine/model.ts";
import { makePuzzle, replay } from "../../shared/engine/parse.ts";
import { view } from "../../shared/engine/referee.ts";
import type { GameName } from "../../shared/games/registry.ts";
import { LATE_DAYS, pointsOf } from "../../shared/people/group.ts";
import { parseMoment } from "../../shared/saved/parse.ts";
import type { Language } from "../../shared/words/alphabets.ts";
import { checkDaily } from "../games/check-daily.ts";
import { resolveToday } from "../games/today.ts";
import { orThrow, ProblemError } from "../http/problem.ts";
import type { StoredScore } from "./first-finish.ts";

export interface ScoredDaily {
  date: string;
  game: GameName;
  score: StoredScore;
}

function refuse(reason: Reason): never {
  throw new ProblemError("invalid-request", reason);
}

/** A puzzle with no language gets the group's, since by its letters alone the Spanish "casa" would pass for English. */
export function puzzleOf({ puzzle }: ResultInput, language: Language): Puzzle {
  return orThrow(makePuzzle(Object.assign({ language }, puzzle))).puzzle;
}

export function scoreOf(puzzle: Puzzle, { moves: given, seconds, finished }: ResultInput): StoredScore {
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
  const tries = puzzle.game === "spell" && {
    tries: moves.flatMap((move) => ("word" in move && move.result === "incorrect" ? move.word : [])),
  };
  return { ...counts, ...earned, ...tries, ...(finishedAt && { finishedAt }) };
}

/** Turns the refusal of one result into a 400 that names it. */
export function refusalAt(index: number, error: unknown): unknown {
  if (!(error instanceof ProblemError && error.problem.reason)) return error;
  const { code, reason: cause } = error.problem;
  return new ProblemError(code === "invalid-date" ? code : "invalid-request", {
    code: "in-result",
    index,
    cause,
  });
}

async function scoreDaily(result: ResultInput, language: Language, now: number): Promise<ScoredDaily> {
  const puzzle = puzzleOf(result, language);
  const date = resolveToday(result.date);
  if (date === undefined) refuse({ code: "missing", path: "date" });
  if (puzzle.language !== language)
    refuse({ code: "not-one-of", path: "puzzle.language", choices: [language] });
  await checkDaily(puzzle, date);
  if (date < addDays(dateAt(now, 0), -LATE_DAYS))
    throw new ProblemError("invalid-date", { code: "result-too-late", date, days: LATE_DAYS });
  return { date, game: puzzle.game, score: scoreOf(puzzle, result) };
}

/** Each result has to be a finished daily in the group's language, and at most `LATE_DAYS` old. */
export async function scoreDailies(
  results: ResultInput[],
  language: Language,
  now: number,
): Promise<ScoredDaily[]> {
  const scored: ScoredDaily[] = [];
  try {
    for (const result of results) scored.push(await scoreDaily(result, language, now));
    return scored;
  } catch (error) {
    throw refusalAt(scored.length, error);
  }
}
