import { countMistakes, type Game, isMistake } from "../../shared/game.ts";
import { countHints, isHint } from "../../shared/hints.ts";
import { rulesOf } from "../../shared/registry.ts";
import { count, dateName } from "../ui/wording.ts";
import { challengePath } from "./links.ts";

const MAX_MARKS = 40;

export function tally({ game, moves }: Pick<Game, "game" | "moves">): string {
  const mistakes = countMistakes(game, moves);
  const hints = countHints(moves);
  const clean = moves.at(-1)?.result === "gave-up" ? "Gave up" : "No mistakes";
  return `${mistakes > 0 ? count(mistakes, "mistake") : clean}${hints > 0 ? ` · ${count(hints, "hint")}` : ""}`;
}

/** A finished game in a few lines that hold no letter of it, and a link to play the same puzzle. */
export function resultText(game: Game, date: string | undefined, origin: string): string {
  const marks = game.moves.map((move) => {
    if (move.result === "gave-up") return "🏳️";
    if (isHint(move)) return "💡";
    return isMistake(game.game, move) ? "🔸" : "🟦";
  });
  const rows = [0, 10, 20, 30].map((start) => marks.slice(start, start + 10).join("")).filter(Boolean);
  const path = date ? `/${game.game}/${date}` : game.puzzle && challengePath(game.puzzle);
  return [
    ["Pocketword", rulesOf(game.game).title, date && dateName(date, true)].filter(Boolean).join(" · "),
    `${game.status === "won" ? "Won" : "Lost"} · ${tally(game)}`,
    rows.join("\n") + (marks.length > MAX_MARKS ? "…" : ""),
    origin + (path ?? ""),
  ].join("\n");
}
