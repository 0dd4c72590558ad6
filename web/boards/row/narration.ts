import { countMistakes, type Game } from "../../../shared/game.ts";
import { count } from "../../ui/wording.ts";
import type { Narration } from "../index.ts";

export function score({ game, moves }: Game, guesses: number): string {
  return `${count(guesses, "guess", "guesses")} · ${count(countMistakes(game, moves), "mistake")}`;
}

export const BOUNCE_TIP: Narration["tip"] = {
  id: "row/incorrect",
  text: "You cannot lose, but fewer mistakes is better.",
};
