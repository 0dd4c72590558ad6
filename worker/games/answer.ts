import type { Context, TypedResponse } from "hono";
import type { JSONParsed } from "hono/utils/types";
import type { Failure } from "../../shared/api/failure.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { RaceSnapshot } from "../../shared/people/race.ts";
import { ProblemError, type Refusal, refusalOf } from "../http/problem.ts";
import { withAdvice } from "./advice.ts";
import { meaningOf } from "./meaning.ts";
import { shareOf } from "./share.ts";
import { gameText, prefersText } from "./text.ts";

/** What an object answers about a game. `race` is the status of the race that it is part of. */
export type GameAnswer = { isNew?: boolean } & (
  | { game: Game; changedAt: number; refusal?: Refusal; race?: RaceSnapshot["status"] }
  | { game?: never; refusal: Refusal }
);

export function answerWith(
  game: Game,
  changedAt: number,
  failure?: Failure,
  race?: RaceSnapshot["status"],
): GameAnswer {
  return { game, changedAt, race, ...(failure && { refusal: refusalOf(failure.code, failure.reason) }) };
}

/** Both fields lead to the word, and a share is made to be passed on, so even a solver waits for the race to end. */
export function withEnding(game: Game, race: RaceSnapshot["status"] | undefined, url: string): Game {
  if (game.status === "playing" || (race && race !== "over")) return game;
  return { ...game, meaning: meaningOf(game, race !== undefined), share: shareOf(game, new URL(url).origin) };
}

/** Replies with the game, as text if the client prefers that, or throws the refusal. */
export function gameResponse<Status extends 200 | 201>(
  context: Context,
  answer: GameAnswer,
  status: Status,
): Response & TypedResponse<JSONParsed<Game>, Status, "json"> {
  if (!answer.game) throw ProblemError.of(answer.refusal);
  const headers = { "last-modified": new Date(answer.changedAt).toUTCString() };
  const { refusal, race } = answer;
  const game = withEnding(answer.game, race, context.req.url);
  if (refusal)
    throw ProblemError.of(
      { ...refusal, detail: withAdvice(refusal.detail, refusal.reason, game), game },
      headers,
    );
  if (!prefersText(context)) return context.json(game, status, headers);
  // curl does not show Location, and without the id that the server chose a new game cannot be played.
  const id = status === 201 && game.sealed ? `\nid: ${game.id}\n` : "";
  // A route's type names only its JSON.
  return context.body(gameText(game) + id, status, {
    ...headers,
    "content-type": "text/plain; charset=utf-8",
  }) as never;
}
