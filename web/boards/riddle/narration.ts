import type { Game } from "../../../shared/engine/game.ts";
import type { RiddleView } from "../../../shared/games/riddle/rules.ts";
import { boardText } from "../../text/messages.ts";
import type { Narration } from "../contract.ts";
import { narrateGuess, narratePlacement, summarise } from "../row/narration.ts";

const text = boardText("riddle");

export function rowName({ rows }: RiddleView, row: number): string {
  return row === rows.length - 1 ? text.theAnswer : text.word(row + 1);
}

export function narrate(game: Game<"riddle">): Narration {
  const { view, moves } = game;
  const last = moves.at(-1);
  if (!last) return { said: "", summary: "", tip: { id: "riddle/start", text: text.tips.riddle } };
  const row = "row" in last && view.rows[last.row];
  if (!row) return { said: "", summary: "" };
  const summary = summarise(game, row, rowName(view, last.row));
  if ("word" in last) return { said: narrateGuess(game, last), summary };
  if (!("to" in last)) return { said: "", summary };
  if (last.result !== "correct" || !row.slots[last.to]?.circled)
    return { summary, ...narratePlacement(game, row, last) };
  return {
    summary,
    ...narratePlacement(game, row, last, text.fitsAndTravels),
    tip: { id: "riddle/guess", text: text.tips.circled },
  };
}
