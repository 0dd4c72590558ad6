import { isWonGamble } from "../../../shared/engine/feats.ts";
import type { Game } from "../../../shared/engine/game.ts";
import type { InAndOutResult } from "../../../shared/games/in-and-out/rules.ts";
import { capitals } from "../../../shared/words/alphabets.ts";
import { boardText, play as frame } from "../../text/messages.ts";
import type { Narration } from "../contract.ts";

const text = boardText("in-and-out");

export function narrate({ view, moves, language }: Game<"in-and-out">): Narration {
  const summary = text.summary(frame.spell(view.board), view.guessesLeft, view.mode);
  const last = moves.at(-1);
  if (!last) return { said: "", summary, tip: { id: "in-and-out/start", text: text.firstTip } };
  if (!("letter" in last)) return { said: "", summary };
  const result = last.result as InAndOutResult;
  const letter = capitals(last.letter, language);
  // The tips after a miss and a catch send the letter to the other mode, which may have had it.
  const isSpent =
    result !== "clear" &&
    result !== "repeat" &&
    [view.usedIn, view.usedOut].every((used) => used.includes(last.letter));
  const tip =
    result === "hit" || isSpent
      ? undefined
      : { id: `in-and-out/${result === "miss" ? "gamble" : result}`, text: text.tips[result]() };
  const said = isWonGamble(moves, moves.length - 1) ? text.ruledOut : text.said[result];
  return { said: said(letter), summary, tip };
}
