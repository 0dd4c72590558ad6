import type { Game } from "../../../shared/game.ts";
import type { InAndOutView } from "../../../shared/games/in-and-out.ts";
import { capitals, count, spell } from "../../ui/wording.ts";
import type { Narration } from "../index.ts";

export function guessesLeft(view: InAndOutView): string {
  return `${count(view.guessesLeft, "guess", "guesses")} left`;
}

export function narrate({ view, moves, language }: Game<"in-and-out">): Narration {
  const summary = `${spell(view.board)}. ${guessesLeft(view)}. ${view.mode.toUpperCase()} mode.`;
  const last = moves.at(-1);
  const tell = (said: string, tip?: string): Narration => ({
    said,
    summary,
    ...(tip && { tip: { id: `in-and-out/${last?.result ?? "start"}`, text: tip } }),
  });
  if (!last) return tell("", "It is Hangman, until a miss flips the game.");
  if (!("letter" in last)) return tell("");
  const letter = capitals(last.letter, language);
  switch (last.result) {
    case "hit":
      return tell(`${letter} is in the word.`);
    case "miss":
      return view.usedOut.includes(last.letter)
        ? tell(`No ${letter}. You are OUT.`)
        : tell(`No ${letter}. You are OUT.`, `So ${letter} is now a free way back IN.`);
    case "clear":
      return tell(`Right, no ${letter}. You are back IN.`, "Keys marked −1 would cost a guess.");
    case "caught":
      return tell(
        `Caught! ${letter} is in the word.`,
        view.usedIn.includes(last.letter) ? undefined : "Play it once you are back IN.",
      );
    default:
      return tell(`${letter} was a repeat, and cost a guess.`, "Each mode takes a letter once.");
  }
}
