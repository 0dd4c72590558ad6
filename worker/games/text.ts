import type { Context, MiddlewareHandler } from "hono";
import { accepts } from "hono/accepts";
import { printable } from "../../shared/api/quote.ts";
import type { Game } from "../../shared/engine/game.ts";
import { writtenAnswer } from "../../shared/games/answer.ts";
import { boardWithClues, textOf } from "../../shared/games/texts.ts";

/** Only a client that names text and prefers it gets it: many list `text/plain` after JSON by default. */
function prefersText(context: Context): boolean {
  if (!context.req.header("accept")?.toLowerCase().includes("text/plain")) return false;
  const supports = ["application/json", "text/plain"];
  return accepts(context, { header: "Accept", supports, default: "application/json" }) === "text/plain";
}

/** The terminal's board and, once the game is over, how it ended. */
function gameText({ game, view, status, puzzle }: Game): string {
  const board = `${boardWithClues(game, view)}\n`;
  if (status === "playing") return board + (textOf(game).warning?.(view) ?? "");
  if (!puzzle) return board;
  const ending = textOf(game).ending?.(view) ?? `You ${status} the game`;
  return `${board}\n${ending}\nSolution: ${printable(writtenAnswer(puzzle))}\n`;
}

/** The middleware of a route that replies with a game: it makes that text for a client that prefers it. */
export const offerText: MiddlewareHandler = async (context, next) => {
  await next();
  if (!context.res.ok || !prefersText(context)) return;
  const game = await context.res.json<Game>();
  // curl does not show Location, and without its id a new game cannot be played.
  const id = context.res.headers.has("location") ? `\nid: ${game.id}\n` : "";
  const headers = { "content-type": "text/plain; charset=utf-8" };
  context.res = new Response(gameText(game) + id, { status: context.res.status, headers });
};
