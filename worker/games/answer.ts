import type { Context, TypedResponse } from "hono";
import type { JSONParsed } from "hono/utils/types";
import type { Failure } from "../../shared/api/failure.ts";
import type { Game } from "../../shared/engine/game.ts";
import { ProblemError, type Refusal, refusalOf } from "../http/problem.ts";

/** What an object answers about a game. */
export type GameAnswer =
  { game: Game; changedAt: number; refusal?: Refusal } | { game?: never; refusal: Refusal };

export function answerWith(game: Game, changedAt: number, failure?: Failure): GameAnswer {
  return { game, changedAt, ...(failure && { refusal: refusalOf(failure.code, failure.reason) }) };
}

/** Replies with the game, or throws the refusal. */
export function gameResponse<Status extends 200 | 201>(
  context: Context,
  answer: GameAnswer,
  status: Status,
): Response & TypedResponse<JSONParsed<Game>, Status, "json"> {
  if (!answer.game) throw ProblemError.of(answer.refusal);
  context.header("last-modified", new Date(answer.changedAt).toUTCString());
  if (answer.refusal) throw ProblemError.of({ ...answer.refusal, game: answer.game });
  return context.json(answer.game, status);
}
