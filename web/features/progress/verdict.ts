import { type Game, isPerfect } from "../../../shared/engine/game.ts";
import { day as text } from "../../text/messages.ts";

/** Most climbs end below the top, which is neither a win nor a loss. */
export type Mark = "perfect" | "won" | "climbed" | "lost" | "waiting";

export function markOf(game: Game | undefined): Mark {
  if (!game || game.status === "playing") return "waiting";
  if (game.status === "lost" && "climbed" in game.view && game.view.climbed.length > 0) return "climbed";
  return isPerfect(game) ? "perfect" : game.status;
}

/**
 * Sums up the day. A climb can save a day from counting as lost, but never lowers the verdict that the other
 * games earned.
 */
export function verdictOf(games: (Game | undefined)[]): string {
  const marks = games.map(markOf);
  const done = marks.filter((mark) => mark !== "waiting").length;
  if (done < marks.length) return text.progress(done, marks.length);
  if (marks.every((mark) => mark === "lost")) return text.verdicts.lost;
  const others = games.filter((game) => game?.game !== "climb").map(markOf);
  if (others.includes("lost")) return text.verdicts.mixed;
  return others.includes("won") ? text.verdicts.won : text.verdicts.perfect;
}
