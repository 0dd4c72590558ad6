import type { Context } from "hono";
import { accepts } from "hono/accepts";
import { printable } from "../../shared/api/quote.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { View } from "../../shared/engine/model.ts";
import { writtenAnswer } from "../../shared/games/answer.ts";
import { boardWithClues, gameInPlay, textOf } from "../../shared/games/texts.ts";

/** Only a client that names text and prefers it gets it: many list `text/plain` after JSON by default. */
export function prefersText(context: Context): boolean {
  if (!context.req.header("accept")?.toLowerCase().includes("text/plain")) return false;
  const supports = ["application/json", "text/plain"];
  return accepts(context, { header: "Accept", supports, default: "application/json" }) === "text/plain";
}

/** A letter costs a guess if it is played again in the same mode, and no board shows which those are. */
function usedLetters(view: View): string[] {
  if (!("usedIn" in view)) return [];
  return Object.entries({ IN: view.usedIn, OUT: view.usedOut })
    .filter(([, letters]) => letters.length > 0)
    .map(([mode, letters]) => `Used in ${mode} mode: ${letters.join(", ")}`);
}

/** What the next move needs besides the board. */
function linesInPlay({ game, view }: Game): string[] {
  const warning = textOf(game).warning?.(view)?.trimEnd();
  const lacksClue = game === "spell" && !("clue" in view);
  return [
    ...(warning ? [warning] : []),
    ...(lacksClue ? ['Spell the word from its clue: send {"moves":[{"action":"clue"}]}'] : []),
    ...usedLetters(gameInPlay(game, view).view),
  ];
}

function endingLines({ game, view, status, puzzle, meaning, share }: Game): string[] {
  if (!puzzle) return [];
  return [
    "",
    textOf(game).ending?.(view) ?? `You ${status} the game`,
    `Solution: ${printable(writtenAnswer(puzzle))}`,
    ...(meaning?.split("\n") ?? []).map((line) => `Meaning: ${printable(line)}`),
    ...(share ? ["", share] : []),
  ];
}

/** The terminal's board, and then what is needed to play on, or how the game ended. */
export function gameText(game: Game): string {
  const rest = game.status === "playing" ? linesInPlay(game) : endingLines(game);
  return `${[boardWithClues(game.game, game.view), ...rest].join("\n")}\n`;
}
