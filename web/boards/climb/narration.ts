import type { Game } from "../../../shared/engine/game.ts";
import { currentStep } from "../../../shared/games/climb/steps.ts";
import { capitals } from "../../../shared/words/alphabets.ts";
import { boardText, play as frame, inAndOut as modeText } from "../../text/messages.ts";
import type { Narration } from "../contract.ts";
import * as inAndOut from "../in-and-out/board.tsx";
import * as jumble from "../jumble/board.tsx";
import type { RowHand } from "../row/hand.ts";
import { type ClimbHand, isResting } from "./controls.ts";
import { wonGold } from "./lives-won.ts";

const text = boardText("climb");

function narrateInAndOut(step: Game<"in-and-out">, gold: string[]): Narration {
  const { view, moves, language } = step;
  const last = moves.at(-1);
  const letter = last && "letter" in last ? capitals(last.letter, language) : "";
  const usual = inAndOut.narrate(step);
  const said = wonGold(step)
    ? text.goldWon(letter)
    : last?.result === "repeat"
      ? text.repeat(letter)
      : usual.said;
  const goldLetters = gold.length > 0 ? `. ${text.goldLetters(frame.spell(gold))}` : "";
  const summary = `${frame.spell(view.board)}. ${modeText.youAre(view.mode)}${goldLetters}`;
  if (!last) return { said, summary, tip: { id: "climb/start", text: text.tips.start } };
  // In And Out's other tips speak of guesses, or repeat what the two ways back say.
  return { said, summary, tip: last.result === "caught" ? usual.tip : undefined };
}

function narrateJumble(step: Game<"jumble">, hand: RowHand): Narration {
  return {
    said: jumble.narrate(step, hand).said,
    summary: frame.spell(step.view.slots.map(({ letter }) => letter)),
    tip: step.moves.length === 0 ? { id: "climb/jumble", text: text.tips.jumble } : undefined,
  };
}

export function narrate(game: Game<"climb">, hand: ClimbHand): Narration {
  const { view, language, status } = game;
  const lives = text.livesLeft(view.lives);
  if (isResting(hand) || status === "won")
    return {
      said: text.solved(capitals(view.climbed.at(-1)?.word ?? "", language)),
      summary: `${text.height(view.climbed.length, view.steps)}. ${lives}.`,
    };
  const step = currentStep(game);
  const { summary, ...told } =
    step.game === "jumble"
      ? narrateJumble(step as Game<"jumble">, hand.inner as RowHand)
      : narrateInAndOut(step as Game<"in-and-out">, view.gold);
  const opening = step.moves.length === 0 ? `${text.step(view.step + 1, view.steps)}. ` : "";
  return { ...told, summary: `${opening}${summary}. ${lives}.` };
}
