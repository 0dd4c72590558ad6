import type { Game } from "../../shared/engine/game.ts";
import { duration } from "../text/duration.ts";
import { results as text } from "../text/messages.ts";
import { outcomeOf, tally } from "./tally.ts";

/** A finished game in one line: "Won · 1 mistake · 48 sec". */
export function resultLine(game: Game, seconds: number | undefined): string {
  return [text.outcomes[outcomeOf(game)], tally(game), seconds !== undefined && duration(seconds)]
    .filter(Boolean)
    .join(" · ");
}
