import type { Failure } from "../../shared/failure.ts";
import type { Game } from "../../shared/game.ts";
import type { ProblemCode } from "../../shared/problem.ts";
import { problemResponse } from "../http/problem.ts";

export interface Refusal {
  code: ProblemCode;
  detail: string;
}

/** What an object answers about a game. The game travels as JSON, so that the Worker need not encode it again. */
export type GameAnswer =
  { json: string; changedAt: number; refusal?: Refusal } | { json?: never; refusal: Refusal };

export function answerWith(game: Game, changedAt: number, failure?: Failure): GameAnswer {
  return { json: JSON.stringify(game), changedAt, ...(failure && { refusal: failure }) };
}

export function gameResponse(
  answer: GameAnswer,
  status = 200,
  headers: Record<string, string> = {},
): Response {
  if (answer.json === undefined) return problemResponse(answer.refusal);
  const modified = { "last-modified": new Date(answer.changedAt).toUTCString() };
  if (answer.refusal) return problemResponse({ ...answer.refusal, game: JSON.parse(answer.json) }, modified);
  return new Response(answer.json, {
    status,
    headers: { "content-type": "application/json", "cache-control": "no-store", ...modified, ...headers },
  });
}
