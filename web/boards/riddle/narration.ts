import type { Game } from "../../../shared/game.ts";
import type { RiddleView } from "../../../shared/games/riddle.ts";
import { spell } from "../../ui/wording.ts";
import type { Narration } from "../index.ts";
import { BOUNCE_TIP, describePlacement, score } from "../row/narration.ts";

export function rowName({ rows }: RiddleView, row: number): string {
  return row === rows.length - 1 ? "The answer" : `Word ${row + 1}`;
}

export function narrate(game: Game<"riddle">): Narration {
  const { view, moves, language } = game;
  const last = moves.at(-1);
  const row = last && "row" in last ? view.rows[last.row] : undefined;
  if (!last)
    return {
      said: "",
      summary: "",
      tip: { id: "riddle/start", text: "Unscramble the words. Their circled letters spell the answer." },
    };
  if (!row || !("row" in last)) return { said: "", summary: "" };
  const summary = `${rowName(view, last.row)}: ${spell(row.slots.map(({ letter }) => letter))}. ${score(game, view.guesses)}.`;
  if (!("to" in last)) return { said: "", summary };
  const said = describePlacement(row, last, language);
  if (last.result !== "correct") return { said, summary, tip: BOUNCE_TIP };
  if (!row.slots[last.to]?.circled) return { said, summary };
  return {
    said: `${said} It joins the answer.`,
    summary,
    tip: { id: "riddle/circled", text: "Try the answer at any time." },
  };
}
